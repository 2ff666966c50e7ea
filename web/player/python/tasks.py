"""`asyncio.run` and `asyncio.sleep` for a page.

Most games use no more of asyncio than those two, and it is slow to import. So main() is stepped
by hand until something else is asked for, and from then on it is a task in a real event loop.
"""

import sys
import time

from . import pacing
from .lazy import lazy_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine, Generator
    from typing import Any

    from .event_loop import Adopted

    Main = Coroutine[Any, Any, object]

_main: "Main | None" = None
_task: "Adopted | None" = None
_result: object = None
_real: "Any" = None  # event_loop.py, once asyncio has been loaded
_skipped_seconds = 0.0


def install() -> None:
    lazy_module("asyncio", {"run": run, "sleep": sleep}, _use_real_loops)


def run(main: "Main", **options: "Any") -> object:
    """Outside a fiber this cannot wait: it returns at once, and the page calls `turn`."""
    global _main, _task
    if _main is not None:
        whole = sys.modules["asyncio"]  # Under its own name, the build would ship it to every game.
        if whole._get_running_loop():
            return whole.create_task(main)  # as under pygbag
        return whole.runners.run(main, **options)  # in a thread
    _main = main
    _task = _real and _real.Adopted(main)
    if not pacing.fibers.can_wait():
        return None
    try:
        while turn():
            pacing.wait_for_step()
        return _result
    finally:
        # Otherwise the player cancels, later: a file that closed now would seem cut short.
        if not isinstance(sys.exception(), pacing.Closed):
            cancel()


def run_forgotten_tasks() -> None:
    """Under pygbag a game may create its tasks, and leave the loop to the page."""
    if _main is None and _real and (waiting := _real.forgotten_tasks()):
        run(waiting)


async def sleep(delay: float, result: object = None) -> object:
    if _real and delay > 0:
        return await _real.sleep(delay, result)
    wake = now() + delay
    await _NextFrame()
    while delay > 0 and now() < wake:
        await _NextFrame()
    return result


def now() -> float:
    return time.monotonic() + _skipped_seconds


def skip(seconds: float) -> None:
    """Bring the end of every sleep this much nearer."""
    global _skipped_seconds
    _skipped_seconds += seconds


class _NextFrame:
    def __await__(self) -> "Generator[Any, None, None]":
        if _real:
            yield from _real.next_frame()
        else:
            yield


def started() -> bool:
    return _main is not None


def turn() -> bool:
    """Run main() to its next `await`. Returns whether there is more. Raises whatever it does."""
    global _result
    if _main is None:
        return False
    pacing.begin_step()
    try:
        if _task:
            _task.turn()
        else:
            awaited = _main.send(None)
            if _task:  # asyncio was loaded during that step.
                _task.finish_adoption(awaited)
    except StopIteration as end:
        _result = end.value
        return False
    finally:
        pacing.end_step()
    return True


def cancel() -> None:
    """Unwind whatever has not ended, as `asyncio.run` does, so that `finally` blocks run."""
    global _main, _task
    try:
        if _task:
            _task.cancel()
        elif _main:
            _main.close()
    except SystemExit:
        pass
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
    _main = _task = None


def _use_real_loops() -> None:
    global _real, _task
    from . import event_loop

    _real = event_loop
    event_loop.install(now)
    if _main is not None:
        _task = event_loop.Adopted(_main)
