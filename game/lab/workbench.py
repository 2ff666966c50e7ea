"""A lesson that is edited while it runs.

The workbench owns no timer. The arcade's one loop ticks whichever version is newest, so an edit
cannot double the speed. A version that goes wrong is dropped, and the one before it carries on.
"""

from collections import deque
from collections.abc import Callable, Hashable
from typing import NamedTuple

import pygame

from game.engine.keys import KeysHeld
from game.graphics.canvas import Canvas
from game.lab.console import Console
from game.lab.course import PAGES
from game.lab.course.page import Page
from game.lab.history import History
from game.lab.lesson import Play, State, with_fields
from game.lab.mistakes import Mistake
from game.lab.program import Program
from game.lab.snapshots import carry, freeze, thaw

KEPT_VERSIONS = 8


class Version(NamedTuple):
    program: Program
    start: bytes  # its state before the first tick


class Workbench(Play):
    lesson: Program
    _version: Version

    def __init__(self, name: str, seed: int) -> None:
        self.name, self.seed = name, seed
        self.console = Console()
        self._revision = 0
        self.open(PAGES[name][0])

    def open(self, page: Page) -> None:
        """Run a page's own code, from the start."""
        self.page = page
        self.mistake: Mistake | None = None
        self._original = self._load(page.starter)
        self._edits: deque[Version] = deque(maxlen=KEPT_VERSIONS)
        self._adopt(self._original, self._original.start, restart=True)

    def edit(self, source: str, restart: bool = False) -> None:
        self.mistake = None
        try:
            version = self._load(source)
            snapshot = version.start if restart else self._carried_to(version)
            _rehearse(version.program, snapshot)
            self._edits.append(version)
            self._adopt(version, snapshot, restart)
        except Mistake as mistake:
            self.mistake = mistake.with_traceback(None)
            if restart:
                self.restart()

    def restart(self) -> None:
        self._attempt(lambda: self._adopt(self._version, self._version.start, restart=True))

    def seek(self, tick: int) -> None:
        self.history.seek(tick)
        self._attempt(self._show_now)

    def advance(self, keys: KeysHeld) -> None:
        def work() -> None:
            state = self.lesson.step(self.state, keys)
            self.history.add(freeze(self.lesson, state), self.lesson.tick_seconds)
            self.before, self.state = self.state, state
            self._revision += 1

        self._attempt(work)

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._attempt(lambda: self.lesson.draw(canvas, self.before, self.state, blend))

    def picture(self) -> Hashable:
        return self._revision

    def _load(self, source: str) -> Version:
        with self.console.listening():
            program = Program(source, f"{self.name}.py")
            start = with_fields(program.start(self.seed), self.page.given)
        return Version(program, freeze(program, start))

    def _carried_to(self, version: Version) -> bytes:
        state = carry(
            version.program, self.history.now.snapshot, self._version.start, version.start
        )
        return freeze(version.program, state)

    def _adopt(self, version: Version, snapshot: bytes, restart: bool) -> None:
        if restart:
            self.history = History(snapshot)
        elif version.start == self._version.start:
            self.history.amend(snapshot)
        else:  # earlier states have another shape
            self.history = History(snapshot, self.history.now.tick)
        self._version, self.lesson = version, version.program
        self._show_now()

    def _show_now(self) -> None:
        self.before = self.state = thaw(self.lesson, self.history.now.snapshot)
        self._revision += 1

    def _attempt(self, work: Callable[[], None]) -> None:
        try:
            with self.console.listening():
                work()
        except Mistake as mistake:
            # An older version's line numbers are not those in the editor, so the first one stands.
            self.mistake = self.mistake or mistake.with_traceback(None)
            self._fall_back()

    def _fall_back(self) -> None:
        while self._edits:
            self._edits.pop()
            older = self._edits[-1] if self._edits else self._original
            try:
                return self._adopt(older, self._carried_to(older), restart=False)
            except Mistake:
                continue
        return self._adopt(self._original, self._original.start, restart=True)


def _rehearse(program: Program, snapshot: bytes) -> None:
    """Draw and step a copy out of sight, to find most mistakes before the player sees them."""
    state: State = thaw(program, snapshot)
    with Console().listening():
        program.draw(Canvas(pygame.Surface(program.size)), state, state, 1.0)
        freeze(program, program.step(state, KeysHeld()))
