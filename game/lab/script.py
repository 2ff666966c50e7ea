"""An ordinary async pygame program, run as a task beside the Lab's own loop."""

import asyncio
import sys
import types
from collections.abc import Coroutine, Generator
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import pygame
from pygame.time import set_timer

from game.lab.compiler import compile_source
from game.lab.console import Console
from game.lab.mistakes import Mistake, explain
from game.lab.patches import Waits, patched, refusal
from game.lab.project import MAIN, check_length
from game.lab.watchdog import CHECK, Watchdog

LIMIT_SECONDS = 3  # between two awaits; such a program may load a lot before its first frame
NO_AWAIT = "This ran for {:g} s and was stopped. A frame loop needs `await asyncio.sleep(0)`."
INSTEAD_OF_WAITING = "Use `await asyncio.sleep(seconds)`."

Main = Coroutine[Any, Any, object]


class Script:
    def __init__(self, source: str, file: str, console: Console) -> None:
        """Only compiles it, so that a syntax error leaves the version before it running."""
        check_length(len(source), file)
        self.source, self.file, self.console = source, file, console
        self.paused = False
        self.running = True
        self.mistake: Mistake | None = None
        self._watchdog = Watchdog(LIMIT_SECONDS)
        self._check = self._watchdog.watch(file)
        self._waits = Waits(LIMIT_SECONDS, INSTEAD_OF_WAITING)
        self._patches = ExitStack()
        self._timers: list[Any] = []
        self._main: Main | None = None
        self._task: asyncio.Task[None] | None = None
        self._other_tasks: set[asyncio.Task[Any]] = set()
        try:
            self._blocks, self._watchdog.loops[file], _ = compile_source(source, file)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise explain(error, [file], file, None) from None

    def _start(self) -> None:
        self._other_tasks = asyncio.all_tasks()  # first, as this makes a page load all of asyncio
        self._patches.enter_context(self.console.capturing())
        self._patches.enter_context(
            patched(
                {
                    **self._waits.patches,
                    (sys.modules["asyncio"], "run"): self._take_main,
                    (pygame, "quit"): lambda: None,  # the next version needs the same window
                    (pygame.display, "quit"): lambda: None,
                    (pygame.time, "set_timer"): self._set_timer,
                    (sys, "argv"): [MAIN],
                }
            )
        )
        self._task = asyncio.create_task(self._run())

    def next_frame(self) -> None:
        """Call from the Lab's loop. Being called shows that the script has awaited."""
        if self.running and not self._task:
            self._start()
        elif self._watchdog.stopped_at:  # in one of its other tasks
            self._fail(self._watchdog.stopped_at.line)
        self._watchdog.reset()
        self._waits.slept = 0

    def stop(self) -> None:
        was_running, self.running = self.running, False
        if not (was_running and self._task):
            return
        for task in asyncio.all_tasks(self._task.get_loop()) - self._other_tasks:
            task.cancel()
        if self._main:
            with suppress(BaseException):  # its `finally` blocks run now, not amid the next version
                self._main.close()
        for event in self._timers:
            set_timer(event, 0)
        self._patches.close()

    async def _run(self) -> None:
        names = {
            "__name__": "__main__",
            "__file__": str(Path(MAIN).absolute()),
            "input": refusal("input() would stop the page."),
            CHECK: self._check,
        }
        try:
            self._watchdog.reset()
            for block in self._blocks:
                exec(block, names)
            if self._main:
                await self._pausable(self._main)
        except (SystemExit, asyncio.CancelledError):
            pass
        except BaseException as error:
            if isinstance(error, KeyboardInterrupt) and sys.platform != "emscripten":
                raise
            self.mistake = explain(error, [self.file], self.file, None)
        if self._watchdog.stopped_at:
            self._fail(self._watchdog.stopped_at.line)
        self.stop()

    @types.coroutine
    def _pausable(self, main: Main) -> Generator[Any, None, None]:
        """`await main`, but it gets no turn while paused."""
        thrown: BaseException | None = None
        while self.running:
            try:
                awaited = main.throw(thrown) if thrown else main.send(None)
            except StopIteration:
                return
            try:
                thrown = None
                yield awaited
                while self.paused:
                    yield from asyncio.sleep(0).__await__()
            except asyncio.CancelledError as error:  # such as from its own asyncio.timeout
                thrown = error

    def _fail(self, line: int) -> None:
        self.mistake = Mistake(self.file, line, NO_AWAIT.format(self._watchdog.limit_seconds))
        self.stop()

    def _take_main(self, main: Main, **options: object) -> None:
        self._main = main

    def _set_timer(self, event: Any, millis: int, loops: int = 0) -> None:
        self._timers.append(event)
        set_timer(event, millis, loops)
