"""Threads for a page, as fibers: they take turns, and never run at the same moment.

`threading` imports this, which replaces the parts of `_thread` that would block. A fiber gives way
only when it waits or at the end of a loop's pass, so code with neither needs no lock of its own.
"""

import _thread
import sys
from time import monotonic

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

LONGEST_WAIT_SECONDS = 1000

_fibers: "Any" = __import__("_fibers")
_MAIN = _thread.get_ident()
_started: "dict[int, Handle]" = {}


def get_ident() -> int:
    fiber: int = _fibers.current()
    return fiber if fiber in _started else _MAIN


def _wait_until(done: "Callable[[], object]", waiters: list[int], timeout: float | None) -> bool:
    """Whoever makes `done` true wakes the waiters."""
    end = monotonic() + (float("inf") if timeout is None else timeout)
    waiters.append(fiber := _fibers.current())
    try:
        while not done() and (left := end - monotonic()) > 0:
            _fibers.wait(min(left, LONGEST_WAIT_SECONDS) * 1000)
    finally:
        waiters.remove(fiber)
    return bool(done())


class Lock:
    def __init__(self) -> None:
        self._locked = False
        self._waiters: list[int] = []

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        limit = None if timeout == -1 else timeout
        if self._locked and not (blocking and _wait_until(self._is_free, self._waiters, limit)):
            return False
        self._locked = True
        return True

    __enter__ = acquire

    def release(self) -> None:
        if not self._locked:
            raise RuntimeError("release unlocked lock")
        self._locked = False
        if self._waiters:
            _fibers.wake(self._waiters[0])

    def __exit__(self, *_: object) -> None:
        self.release()

    def locked(self) -> bool:
        return self._locked

    def _is_free(self) -> bool:
        return not self._locked


class Handle:
    def __init__(self, ident: int = 0) -> None:
        self.ident = ident
        self.is_daemon = True
        self._done = False
        self._waiters: list[int] = []

    def is_done(self) -> bool:
        return self._done

    def join(self, timeout: float | None = None) -> None:
        _wait_until(self.is_done, self._waiters, timeout)

    def _set_done(self) -> None:
        self._done = True
        for fiber in [*self._waiters]:
            _fibers.wake(fiber)


def start_joinable_thread(
    function: "Callable[[], object]", handle: Handle | None = None, daemon: bool = True
) -> Handle:
    own = handle or Handle()

    def run() -> None:
        try:
            function()
        except SystemExit:
            pass
        finally:
            del _started[own.ident]
            own._set_done()

    own.ident, own.is_daemon = _fibers.start(run), daemon
    _started[own.ident] = own
    return own


def start_new_thread(
    function: "Callable[..., object]", arguments: "Any", options: "Any" = None
) -> int:
    return start_joinable_thread(lambda: function(*arguments, **(options or {}))).ident


def _shutdown() -> None:
    while handle := next((each for each in [*_started.values()] if not each.is_daemon), None):
        handle.join()


vars(sys.modules["_thread"]).update(
    get_ident=get_ident,
    allocate_lock=Lock,
    LockType=Lock,
    _ThreadHandle=Handle,
    _make_thread_handle=Handle,
    start_joinable_thread=start_joinable_thread,
    start_new_thread=start_new_thread,
    _shutdown=_shutdown,
)
