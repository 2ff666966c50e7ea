"""A lesson made from a learner's text. Whatever goes wrong in it is raised as a Mistake."""

import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager, nullcontext
from dataclasses import is_dataclass
from pathlib import Path
from types import ModuleType

import pygame

from game.graphics.canvas import Canvas
from game.lab.assets import Sound
from game.lab.compiler import compile_source
from game.lab.keys import Keys
from game.lab.lesson import Lesson, State
from game.lab.mistakes import Mistake, Place, endless, explain
from game.lab.modules import OwnModules
from game.lab.patches import Patches, Waits, patched, refusal
from game.lab.project import check_length
from game.lab.watchdog import CHECK, Watchdog

MODULE = "lesson"
LIMIT_SECONDS = 0.5  # for one call of step or draw, or for running the file
PLAY_LIMIT_SECONDS = 3  # for a finished game, which may be on a far slower machine than its maker's
MOST_SLEEP_SECONDS = 0.05  # in that time
NEEDED = ("WIDTH", "HEIGHT", "TICK_SECONDS", "State", "step", "draw")
SIDE_PX = (16, 2000)
TICK_SECONDS = (0.001, 10)

INSTEAD_OF_WAITING = "To wait, count ticks in the state. To slow the game, raise TICK_SECONDS."
NO_INPUT = refusal('input() would stop the loop. Read keys["Space"] in step instead.')
NO_WINDOW = refusal(
    "The arcade owns the window. Draw on the canvas that draw is given, or write an async main() "
    "with `await asyncio.sleep(0)` in its loop, and end the file with asyncio.run(main())."
)
PATCHES: Patches = {
    # Most pygame tutorials open a window and end with quit(). Here either would end the arcade.
    (pygame, "quit"): NO_WINDOW,
    (pygame.display, "quit"): NO_WINDOW,
    (pygame.display, "set_mode"): NO_WINDOW,
    (pygame.mixer, "Sound"): Sound,
    (pygame, "Sound"): Sound,
}


class Program(Lesson):
    def __init__(
        self,
        source: str,
        file: str,
        path: Path | None = None,
        folder: Path | None = None,
        play_only: bool = False,
    ) -> None:
        """Mistakes call it `file`. Its other modules are beside `path`, which is absolute. It runs
        in `folder`, if that is not the current one."""
        self.file = file
        self._in_folder = chdir(folder) if folder else nullcontext()
        self.module = ModuleType(MODULE)
        self.module.__file__ = str(path or file)
        self._others = OwnModules(path and path.parent, Path(file).parent, self._run_module)
        self._watchdog = Watchdog(PLAY_LIMIT_SECONDS if play_only else LIMIT_SECONDS)
        self._waits = Waits(MOST_SLEEP_SECONDS, INSTEAD_OF_WAITING)
        self._patches = {**PATCHES, **self._waits.patches}
        self._definitions: dict[str, Place] = {}
        with self.running():
            self._run_module(source, file, self.module)
        self._check_names()
        super().__init__(self.module, source)

    def _run_module(self, source: str, file: str, module: ModuleType) -> None:
        check_length(len(source), file)
        vars(module).update({CHECK: self._watchdog.watch(file), "input": NO_INPUT})
        blocks, self._watchdog.loops[file], lines = compile_source(source, file)
        # The main file's come first, and it is the first to be compiled.
        self._definitions = {n: Place(file, at) for n, at in lines.items()} | self._definitions
        for block in blocks:
            exec(block, vars(module))

    @contextmanager
    def running(self, name: str = "") -> Iterator[None]:
        """Run the learner's code. An error with no line of its own is put at `name`'s."""
        sys.modules[MODULE] = self.module  # where dataclasses and pickle look for its classes
        self._watchdog.reset()
        self._waits.slept = 0
        try:
            with patched(self._patches), self._in_folder, self._others.importable():
                yield
        except BaseException as error:  # even exit() must not end the arcade
            if isinstance(error, KeyboardInterrupt) and sys.platform != "emscripten":
                raise
            if not self._watchdog.stopped_at:
                raise explain(error, self._watchdog.loops, *self._place_of(name)) from None
        if self._watchdog.stopped_at:
            raise endless(self._watchdog.stopped_at, self._watchdog.limit_seconds)

    def start(self, seed: int) -> State:
        with self.running("State"):
            return self._checked(super().start(seed), "start")

    def step(self, state: State, keys: Keys) -> State:
        with self.running("step"):
            return self._checked(super().step(state, keys), "step")

    def draw(self, canvas: Canvas, before: State, state: State, blend: float) -> None:
        with self.running("draw"):
            super().draw(canvas, before, state, blend)

    def mistake(self, name: str, cause: str) -> Mistake:
        return Mistake(*self._place_of(name), f"{name} {cause}.")

    def _place_of(self, name: str) -> tuple[str, int | None]:
        return self._definitions.get(name, (self.file, None))

    def _checked(self, state: State, maker: str) -> State:
        if not isinstance(state, self.module.State):
            given = "nothing" if state is None else f"a value of type {type(state).__name__}"
            raise self.mistake(maker, f"must return a State, but it returned {given}")
        return state

    def _check_names(self) -> None:
        names = vars(self.module)
        for name in NEEDED:
            if name not in names:
                raise self.mistake(name, f"is missing. A lesson defines {', '.join(NEEDED)}")
        for name in ("WIDTH", "HEIGHT"):
            if not _within(names[name], *SIDE_PX) or not isinstance(names[name], int):
                raise self.mistake(name, "must be a whole number from {} to {}".format(*SIDE_PX))
        if not _within(names["TICK_SECONDS"], *TICK_SECONDS):
            raise self.mistake("TICK_SECONDS", "must be from {} to {}".format(*TICK_SECONDS))
        if not (isinstance(names["State"], type) and is_dataclass(names["State"])):
            raise self.mistake("State", "must be a class marked with @dataclass")


def _within(value: object, low: float, high: float) -> bool:
    return isinstance(value, int | float) and low <= value <= high
