"""The player's Python. It runs any pygame project's main.py in a page, as pygbag does.

A page may not block. So `asyncio.run` only takes the coroutine and returns, frames.js calls `turn`
inside each animation frame, and `await asyncio.sleep(0)` is where a turn ends.
"""

# pathlib is slow to import.
# ruff: noqa: PTH109, PTH118

import atexit
import os

import pygame

from . import devices, ending, entry, files, pygbag_names, tasks, timing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

ENDED = "{}"  # what `turn` reports of a quiet end
# After QUIT, a game may need a few turns to leave its loops. One that ignores it gets no more.
LAST_TURNS = 10
FAR_OFF_MS = 1e12

_quit_pygame = pygame.quit
_main = ""  # the file to run, until the first turn has run it


def start(main: str) -> None:
    global _main
    _main = os.path.join(os.getcwd(), main)
    for module in (devices, files, tasks, pygbag_names, timing):
        module.install()
    pygame.quit = _quit
    atexit.unregister(_quit_pygame)  # The last picture stays, behind "Play again".


def turn(now_ms: float) -> str:
    """A frame has come. Returns "" while there is more to run, then how the game ended."""
    return _run(lambda: not timing.begin_frame(now_ms) or _step())


def step() -> str:
    """Like `turn`, whatever the game's clock says."""
    return _run(_step)


def close() -> str:
    """The tab is closing, which is the window closing. Returns how the game ended."""
    return _run(_last_turns)


def _run(work: "Callable[[], bool]") -> str:
    """`work` returns whether the game goes on."""
    try:
        if work():
            return ""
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


def _step() -> bool:
    """Run the game to its next `await`."""
    files.begin_turn()
    if _main:
        _run_main()
    goes_on = tasks.turn()
    timing.end_frame()
    return goes_on


def _last_turns() -> bool:
    ending.post_quit()
    for number in range(1, LAST_TURNS + 1):
        # The browser will not wait, for a sleep or for the game's clock.
        tasks.skip(1)
        timing.begin_frame(FAR_OFF_MS * number)
        if not _step():
            break
    return False


def _run_main() -> None:
    global _main
    try:
        entry.run_main(_main)
    except SystemExit:
        if not tasks.started():
            raise
    finally:
        _main = ""


def _quit() -> None:
    """What follows `asyncio.run(main())` is meant for after the game, which has yet to begin."""
    if not (_main and tasks.started()):
        timing.stop_timers()
        _quit_pygame()


def redraw() -> None:
    """The browser has lost the canvas's pixels. The game's surface still has them."""
    if pygame.display.get_surface():
        pygame.display.flip()
