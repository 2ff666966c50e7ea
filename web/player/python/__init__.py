"""The player's Python. It runs any pygame project in a page, which may not block.

Where Python can be suspended, the whole game runs in a fiber and waits as it would on a desktop:
see pacing.py. Elsewhere `asyncio.run` only takes the coroutine and returns, frames.js calls `turn`
inside each animation frame, and `await asyncio.sleep(0)` is where a turn ends.
"""

# pathlib is slow to import.
# ruff: noqa: PTH109, PTH118

import atexit
import os
import sys

import pygame

from . import devices, ending, entry, files, pacing, pygbag_names, stdin, tasks, timing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

ENDED = "{}"  # what `turn` reports of a quiet end
# After QUIT, a game may need a few turns to leave its loops. One that ignores it gets no more.
LAST_TURNS = 10

_quit_pygame = pygame.quit
_fiber = 0  # the one that the game runs in, if any
_main = ""  # the file to run, until the first turn has run it


def start(main: str) -> None:
    global _main
    _main = os.path.join(os.getcwd(), main)
    for module in (devices, files, tasks, pygbag_names, pacing, stdin, timing):
        module.install()
    pygame.quit = _quit
    atexit.unregister(_quit_pygame)  # The last picture stays, behind "Play again".


def run_in_fiber(ended: "Callable[[str], None]") -> None:
    global _fiber
    _fiber = pacing.fibers.start(lambda: ended(_run(_whole_game)))


def hurry(is_closing: bool, is_last_turn: bool) -> None:
    """The fiber is about to be resumed, before its time."""
    pacing.hurry(_fiber if is_closing else 0, is_last_turn)
    tasks.skip(is_closing)


def post_quit() -> None:
    ending.post_quit()


def abandon() -> str:
    """The fiber has not ended after QUIT, and will not be resumed."""
    files.crashed()
    ending.finish_interpreter()
    return ENDED


def turn(now_ms: float) -> str:
    """A frame has come. Returns "" while there is more to run, then how the game ended."""
    return _run(lambda: not pacing.is_step_due(now_ms) or _step(now_ms))


def step() -> str:
    """Like `turn`, whatever the game's clock says."""
    return _run(lambda: _step(pacing.now_ms()))


def close() -> str:
    """The tab is closing, which is the window closing. Returns how the game ended."""
    return _run(_last_turns)


def _run(work: "Callable[[], bool]") -> str:
    """`work` returns whether the game goes on."""
    try:
        if work():
            return ""
        outcome = ENDED
    except pacing.Closed:
        outcome = ENDED
    except BaseException as error:
        if not isinstance(error, SystemExit):
            files.crashed()
        if isinstance(error, SystemExit) and not isinstance(error.code, str):
            outcome = ENDED
        else:
            from .errors import report

            outcome = report(error)
    tasks.cancel()
    ending.finish_interpreter()
    devices.silence()
    return outcome


def _whole_game() -> bool:
    pacing.end_turn()
    pacing.begin_turn(pacing.now_ms())
    _run_main()
    tasks.run_forgotten_tasks()
    if threading := sys.modules.get("threading"):
        threading._shutdown()  # Python waits for them as it exits.
    return False


def _step(now_ms: float) -> bool:
    """Run the game to its next `await`."""
    pacing.begin_turn(now_ms)
    if _main:
        _run_main()
        tasks.run_forgotten_tasks()
    goes_on = tasks.turn()
    pacing.end_turn()
    return goes_on


def _last_turns() -> bool:
    ending.post_quit()
    for _ in range(LAST_TURNS):
        tasks.skip(1)  # The browser will not wait for a sleep.
        if not _step(pacing.now_ms()):
            break
    return False


def _run_main() -> None:
    global _main
    try:
        entry.run_main(_main)
    except SystemExit:
        if _fiber or not tasks.started():
            raise
    finally:
        _main = ""


def _quit() -> None:
    """Outside a fiber, what follows `asyncio.run(main())` comes before the game has begun."""
    if _fiber or not (_main and tasks.started()):
        timing.stop_timers()
        _quit_pygame()


def redraw() -> None:
    """The browser has lost the canvas's pixels. The game's surface still has them."""
    if pygame.display.get_surface():
        pygame.display.flip()
