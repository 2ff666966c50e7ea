"""A real asyncio event loop that is turned by animation frames, and never blocks."""

import asyncio
from collections.abc import Callable, Coroutine, Generator
from typing import Any

PASSES = 50  # in a frame. Tasks that wake each other for ever must not freeze the page.


class FrameLoop(asyncio.BaseEventLoop):
    _ready: list[asyncio.Handle]

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        super().__init__()
        self._selector = self
        self._sleepers: list[asyncio.Future[None]] = []
        self._mains: list[asyncio.Future[Any]] = []
        asyncio.set_event_loop(self)
        asyncio.events._set_running_loop(self)

    def time(self) -> float:
        return self._clock()

    async def sleep(self, delay: float, result: object) -> object:
        return await asyncio.tasks.sleep(delay, result)

    def next_frame(self) -> "asyncio.Future[None]":
        self._sleepers.append(self.create_future())
        return self._sleepers[-1]

    def turn(self) -> bool:
        sleepers, self._sleepers = self._sleepers, []
        for sleeper in sleepers:
            if not sleeper.done():
                sleeper.set_result(None)
        for _ in range(PASSES):
            self._run_once()  # type: ignore[attr-defined]
            if not self._ready:
                break
        for main in self._mains:
            if main.done():
                main.result()
        return self.has_work()

    def cancel(self) -> None:
        self._mains.clear()
        for task in asyncio.all_tasks(self):
            task.cancel()
        self.turn()

    def has_work(self) -> bool:
        """As natively, the program is over when main() is, whatever tasks it leaves."""
        return any(not task.done() for task in self._mains or asyncio.all_tasks(self))

    def adopt(self, main: Coroutine[Any, Any, object]) -> None:
        """Make a task of main(), which may be in the middle of a step."""
        self._adopted = _Adopted(main)
        task = self.create_task(self._adopted)
        self._mains.append(task)
        if getattr(main, "cr_running", False):
            asyncio.tasks._enter_task(self, task)

    def finish_adoption(self, awaited: object) -> None:
        """That step has ended by waiting for `awaited`."""
        asyncio.tasks._leave_task(self, asyncio.current_task())  # type: ignore[arg-type]
        self._adopted.unreported.append(awaited)

    def run_until_complete(self, future: Any) -> Any:
        self._mains.append(asyncio.ensure_future(future, loop=self))

    def run_forever(self) -> None:
        """It runs already."""

    def is_running(self) -> bool:
        return True

    def close(self) -> None:
        """The page closes it."""

    # A page has no sockets to wait on.

    def select(self, timeout: float | None) -> list[object]:
        return []

    def _process_events(self, events: list[object]) -> None: ...

    def _write_to_self(self) -> None: ...


class _Adopted(Coroutine[Any, Any, object]):
    """A coroutine, which first tells its new task what it was already waiting for."""

    def __init__(self, main: Coroutine[Any, Any, object]) -> None:
        self._main = main
        self.unreported: list[object] = []

    def send(self, value: object) -> object:
        return self.unreported.pop() if self.unreported else self._main.send(value)

    def throw(self, *error: Any) -> object:
        self.unreported.clear()
        return self._main.throw(*error)

    def close(self) -> None:
        self._main.close()

    def __await__(self) -> Generator[Any, Any, object]:
        return self._main.__await__()
