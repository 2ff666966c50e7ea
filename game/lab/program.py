"""A lesson made from a learner's text. Whatever goes wrong in it is raised as a Mistake."""

import ast
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import is_dataclass
from importlib.util import decode_source
from pathlib import Path
from types import ModuleType

import pygame

from game.engine.keys import KeysHeld
from game.graphics.canvas import Canvas
from game.lab.guard import LIMIT_SECONDS, LOOK, Guard, add_looks
from game.lab.lesson import Lesson, State
from game.lab.mistakes import Mistake, explain

MODULE = "lesson"
LONGEST_SOURCE = 100_000  # characters; the longest lesson has under 5,000
TOO_LONG = f"A lesson can be at most {LONGEST_SOURCE:,} characters long."
ENDLESS = f"This was still running after {LIMIT_SECONDS} s, so it was stopped. Is it endless?"
NEEDED = ("WIDTH", "HEIGHT", "TICK_SECONDS", "State", "step", "draw")
SIDE_PX = (16, 2000)
TICK_SECONDS = (0.001, 10)
TAKE_THE_DISPLAY = ((pygame, "quit"), (pygame.display, "quit"), (pygame.display, "set_mode"))


class Program(Lesson):
    def __init__(self, source: str, file: str) -> None:
        self.file = file
        self.module = ModuleType(MODULE)
        self._guard = Guard()
        self._lines: dict[str, int] = {}
        if len(source) > LONGEST_SOURCE:
            raise Mistake(file, None, TOO_LONG)
        vars(self.module).update({LOOK: self._guard.look, "input": _no_input})
        with self.running():
            tree = ast.parse(source, file)
            self._lines = dict(_definitions(tree))
            exec(compile(add_looks(tree), file, "exec"), vars(self.module))
        self._check_names()
        super().__init__(self.module, source)

    @contextmanager
    def running(self, name: str = "") -> Iterator[None]:
        """Guard some work. An error with no line of its own is put where `name` is defined."""
        sys.modules[MODULE] = self.module  # where dataclasses and pickle look for its classes
        self._guard.wind()
        try:
            with _display_kept():
                yield
        except BaseException as error:  # even exit() must not end the arcade
            if isinstance(error, KeyboardInterrupt) and sys.platform != "emscripten":
                raise
            if not self._guard.stopped_at:
                raise explain(error, self.file, self._lines.get(name)) from None
        if self._guard.stopped_at:
            raise Mistake(self.file, self._guard.stopped_at, ENDLESS)

    def start(self, seed: int) -> State:
        with self.running("State"):
            state = super().start(seed)
        return self._checked(state, "start")

    def step(self, state: State, keys: KeysHeld) -> State:
        with self.running("step"):
            state = super().step(state, keys)
        return self._checked(state, "step")

    def draw(self, canvas: Canvas, before: State, state: State, blend: float) -> None:
        with self.running("draw"):
            super().draw(canvas, before, state, blend)

    def mistake(self, name: str, cause: str) -> Mistake:
        return Mistake(self.file, self._lines.get(name), f"{name} {cause}.")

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


def read_program(path: Path) -> Program:
    try:
        if path.stat().st_size > 4 * LONGEST_SOURCE:  # a character is at most four bytes
            raise Mistake(str(path), None, TOO_LONG)
        source = decode_source(path.read_bytes())
    except OSError as error:
        raise Mistake(str(path), None, f"It cannot be read: {error.strerror}.") from None
    except (SyntaxError, UnicodeError):
        raise Mistake(str(path), None, "It is not UTF-8 text. Save it as UTF-8.") from None
    return Program(source, str(path))


def _definitions(tree: ast.Module) -> Iterator[tuple[str, int]]:
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            yield statement.name, statement.lineno
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            for node in ast.walk(statement):
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                    yield node.id, node.lineno


def _within(value: object, low: float, high: float) -> bool:
    return isinstance(value, int | float) and low <= value <= high


@contextmanager
def _display_kept() -> Iterator[None]:
    """Most pygame tutorials open a window and end with quit(). Here either would end the arcade."""

    def refuse(*arguments: object, **options: object) -> None:
        raise RuntimeError("The arcade owns the window. Draw on the canvas that draw is given.")

    real = [(module, name, getattr(module, name)) for module, name in TAKE_THE_DISPLAY]
    for module, name, _ in real:
        setattr(module, name, refuse)
    try:
        yield
    finally:
        for module, name, function in real:
            setattr(module, name, function)


def _no_input(prompt: str = "") -> str:
    raise RuntimeError('input() would stop the loop. Read keys["Space"] in step instead.')
