"""Real asyncio event loops that are turned by animation frames."""

import asyncio
from collections.abc import Callable, Coroutine, Generator
from typing import Any

from . import pacing

PASSES = 50  # in a frame. Tasks that wake each other for ever must not keep it from ending.

sleep = asyncio.tasks.sleep


class FrameLoop(asyncio.BaseEventLoop):
    clock: Callable[[], float]
    _ready: list[asyncio.Handle]
    _stopping: bool

    def __init__(self) -> None:
        super().__init__()
        self._selector = self
        self.sleepers: list[asyncio.Future[None]] = []
        self.has_run = False

    def time(self) -> float:
        return FrameLoop.clock()

    def turn(self) -> None:
        sleepers, self.sleepers, self.has_run = self.sleepers, [], True
        for sleeper in sleepers:
            if not sleeper.done():
                sleeper.set_result(None)
        for _ in range(PASSES):
            super()._run_once()  # type: ignore[misc]
            if self._stopping or not self._ready:
                break

    def _run_once(self) -> None:
        """What `run_forever` repeats."""
        pacing.begin_step()
        try:
            self.turn()
        finally:
            pacing.end_step()
        if not self._stopping:
            pacing.wait_for_step()

    # A page has no sockets to wait on.

    def select(self, timeout: float | None) -> list[object]:
        return []

    def _process_events(self, events: list[object]) -> None: ...

    def _write_to_self(self) -> None: ...


class FramePolicy(asyncio.events.BaseDefaultEventLoopPolicy):
    _loop_factory = FrameLoop
    _local: Any

    def current(self) -> FrameLoop:
        if not self._local._loop or self._local._loop.is_closed():
            self.set_event_loop(FrameLoop())
        return self._local._loop  # type: ignore[no-any-return]


_policy = FramePolicy()  # type: ignore[abstract]


def install(clock: Callable[[], float]) -> None:
    FrameLoop.clock = clock
    asyncio.set_event_loop_policy(_policy)
    vars(asyncio).update(create_task=_create_task)


def _create_task(coroutine: Any, **options: Any) -> "asyncio.Task[Any]":
    """Under pygbag a loop is running from the start."""
    return (asyncio._get_running_loop() or _policy.current()).create_task(coroutine, **options)


def forgotten_tasks() -> Coroutine[Any, Any, object] | None:
    loop = _policy.current()
    tasks = asyncio.all_tasks(loop)

    async def all_of_them() -> None:
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            await asyncio.gather(*others)

    return all_of_them() if tasks and not loop.has_run else None


def next_frame() -> "asyncio.Future[None]":
    loop: Any = asyncio.get_running_loop()
    loop.sleepers.append(sleeper := loop.create_future())
    return sleeper  # type: ignore[no-any-return]


class Adopted(Coroutine[Any, Any, object]):
    """`asyncio.run`'s main() as a task, though it may be in the middle of a step."""

    def __init__(self, main: Coroutine[Any, Any, object]) -> None:
        self._main = main
        self._unreported: list[object] = []
        self._loop = _policy.current()
        self._loop._run_forever_setup()  # type: ignore[attr-defined]
        self._task = self._loop.create_task(self)
        if getattr(main, "cr_running", False):
            asyncio.tasks._enter_task(self._loop, self._task)

    def finish_adoption(self, awaited: object) -> None:
        """That step has ended by waiting for `awaited`, which the task has yet to hear."""
        asyncio.tasks._leave_task(self._loop, self._task)
        self._unreported.append(awaited)

    def turn(self) -> None:
        """Ends as a coroutine's `send` does."""
        self._loop.turn()
        if self._task.done():
            raise StopIteration(self._task.result())

    def cancel(self) -> None:
        if asyncio.current_task(self._loop) is self._task:  # It ended in its first step.
            self.finish_adoption(None)
        for task in asyncio.all_tasks(self._loop):
            task.cancel()
        try:
            self._loop.turn()
        finally:
            self._loop._run_forever_cleanup()  # type: ignore[attr-defined]
            self._loop.close()

    def send(self, value: object) -> object:
        return self._unreported.pop() if self._unreported else self._main.send(value)

    def throw(self, *error: Any) -> object:
        self._unreported.clear()
        if getattr(self._main, "cr_frame", True) is None:
            raise error[0]
        return self._main.throw(*error)

    def close(self) -> None:
        self._main.close()

    def __await__(self) -> Generator[Any, Any, object]:
        return self._main.__await__()
