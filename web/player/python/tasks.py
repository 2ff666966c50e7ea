"""`asyncio.run` and `asyncio.sleep` for a page.

Most games use no more of asyncio than those two, and it is slow to import. So main() is stepped
by hand until something else is asked for, and from then on it is a task in a real event loop.
"""

import sys
import time

from .lazy import lazy_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Coroutine, Generator
    from typing import Any

    from .event_loop import FrameLoop

    Main = Coroutine[Any, Any, object]

_main: "Main | None" = None
_loop: "FrameLoop | None" = None
_skipped_seconds = 0.0


def install() -> None:
    lazy_module("asyncio", {"run": run, "sleep": sleep}, _start_loop)


def run(main: "Main", **_: object) -> None:
    global _main
    if _main is None and _loop is None:
        _main = main
    else:
        sys.modules["asyncio"].get_event_loop().run_until_complete(main)


async def sleep(delay: float, result: object = None) -> object:
    if _loop and delay > 0:
        return await _loop.sleep(delay, result)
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
        if _loop:
            yield from _loop.next_frame()
        else:
            yield


def started() -> bool:
    return _main is not None or (_loop is not None and _loop.has_work())


def turn() -> bool:
    """Returns whether there is more to run. Raises whatever main() does."""
    if _loop:
        return _loop.turn()
    if _main is None:
        return False
    try:
        awaited = _main.send(None)
    except StopIteration:
        return False
    if _loop:  # It was started during that step.
        _loop.finish_adoption(awaited)
    return True


def cancel() -> None:
    """Unwind whatever has not ended, as `asyncio.run` does, so that `finally` blocks run."""
    global _main
    try:
        if _loop:
            _loop.cancel()
        elif _main:
            _main.close()
    except SystemExit:
        pass
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
    _main = None


def _start_loop() -> None:
    global _loop
    from .event_loop import FrameLoop

    _loop = FrameLoop(now)
    if _main is not None:
        _loop.adopt(_main)
