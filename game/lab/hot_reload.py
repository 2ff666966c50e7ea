"""A lesson that is edited while it runs.

It owns no timer. The Lab's one loop ticks whichever version is newest, so an edit
cannot double the speed. A version that goes wrong is dropped, and the one before it carries on.
"""

import random
from collections.abc import Callable, Mapping
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import NamedTuple

from game.graphics.canvas import Canvas
from game.lab.assets import heard_through
from game.lab.console import Console
from game.lab.dry_run import tried
from game.lab.half_typed import Change, UnseenGame
from game.lab.history import History
from game.lab.keys import Keys
from game.lab.lesson import State, with_fields
from game.lab.mistakes import Mistake
from game.lab.program import Program
from game.lab.snapshots import carry, mended, restore, spoilt_fields, take_snapshot

KEPT_VERSIONS = 8

# On show until some version of the code works.
PLACEHOLDER = """
from dataclasses import dataclass
WIDTH, HEIGHT, TICK_SECONDS = 800, 450, 1
@dataclass
class State: pass
def step(state, keys): return state
def draw(canvas, state): canvas.clear()
"""


class Version(NamedTuple):
    program: Program
    start: bytes  # its state before the first tick


class LiveLesson:
    history: History
    lesson: Program
    state: State

    def __init__(
        self,
        file: str,
        path: Path,
        seed: int,
        console: Console,
        original: str | None = None,
        given: Mapping[str, object] | None = None,
        play_only: bool = False,
    ) -> None:
        """`original` is code that is known to work, and `given` the fields that it starts from."""
        self.file, self.seed, self.console, self._given = file, seed, console, given or {}
        self._path, self._play_only = path, play_only
        self.mistake: Mistake | None = None
        self.revision = 0  # goes up whenever the picture may have changed
        self._version = self._load(original or PLACEHOLDER)
        self._original = self._version if original else None
        self._edits: list[Version] = []
        self._unseen: UnseenGame | None = None
        self._inherited = b""  # the state that the last edit went on from
        self._adopt(self._version, self._version.start, restart=True)
        self.halted = not original  # no version can go on from here

    def edit(self, source: str, restart: bool = False, change: Change | None = None) -> None:
        """`change` is what was typed, in the main file or another."""
        self.mistake = None
        restart = restart or not (self._edits or self._original)
        self._follow_typing(None if restart else change)
        try:
            # A sound at the top of the file plays at a start, and not at every keystroke.
            with nullcontext() if restart else heard_through(None):
                version = self._load(source)
            snapshot = version.start if restart else self._carried_to(version, self._unseen)
            snapshot = tried(*version, snapshot, change)
            self._edits = [*self._edits, version][-KEPT_VERSIONS:]
            self._adopt(version, snapshot, restart)
            self._inherited = snapshot
        except Mistake as mistake:
            self.mistake = mistake.with_traceback(None)
            if restart:
                self.restart()

    def _follow_typing(self, change: Change | None) -> None:
        if change and self._unseen and self._unseen.is_continued_by(change):
            return self._unseen.typed(change)
        self._unseen = None
        if change and not self.halted:
            with suppress(Mistake):
                self._unseen = UnseenGame(*self._version, self.history.now.snapshot, change)
        return None

    def restart(self) -> None:
        if self._edits or self._original:
            self._attempt(lambda: self._adopt(self._version, self._version.start, restart=True))

    def seek(self, tick: int) -> None:
        self._unseen = None
        self.history.seek(tick)
        self._attempt(self._show_now)

    def advance(self, keys: Keys) -> None:
        def work() -> None:
            state = self.lesson.step(self.state, keys)
            # With no timeline to scrub, the history only counts the ticks.
            kept = (
                self.history.now.snapshot if self._play_only else take_snapshot(self.lesson, state)
            )
            self.history.add(kept, self.lesson.tick_seconds)
            self.before, self.state = self.state, state
            self.revision += 1

        if not self.halted:
            self._advance_unseen(keys)
            self._attempt(work)

    def _advance_unseen(self, keys: Keys) -> None:
        unseen, self._unseen = self._unseen, None
        with suppress(Mistake):
            if unseen and unseen.advance(keys, bool(self.mistake)):
                self._unseen = unseen

    def draw(self, canvas: Canvas, blend: float) -> None:
        self._attempt(lambda: self.lesson.draw(canvas, self.before, self.state, blend))

    def _load(self, source: str) -> Version:
        # Every version starts with the same random numbers, or each edit would reshuffle the game.
        in_play = random.getstate()
        random.seed(self.seed)
        try:
            with self.console.capturing():
                program = Program(source, self.file, self._path, play_only=self._play_only)
                start = program.start(self.seed)
                with program.running("State"):
                    start = with_fields(start, self._given)
        finally:
            random.setstate(in_play)
        return Version(program, take_snapshot(program, start))

    def _carried_to(self, version: Version, unseen: UnseenGame | None = None) -> bytes:
        now, start = self.history.now.snapshot, self._version.start
        if unseen:
            with suppress(Mistake):
                now, start = unseen.snapshot(), unseen.start
        return take_snapshot(version.program, carry(version.program, now, start, version.start))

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
        self.before = self.state = restore(self.lesson, self.history.now.snapshot)
        self.halted = not (self._edits or self._original)
        self.revision += 1

    def _attempt(self, work: Callable[[], None]) -> None:
        try:
            with self.console.capturing():
                work()
        except Mistake as mistake:
            if self._works_once_mended(work):
                return
            # An older version's line numbers are not those in the editor, so keep the first.
            self.mistake = self.mistake or mistake.with_traceback(None)
            self._fall_back()

    def _works_once_mended(self, work: Callable[[], None]) -> bool:
        """Code that is gone may have spoilt a field that was not used until now."""
        inherited, self._inherited = self._inherited, b""
        (program, start), now = self._version, self.history.now.snapshot
        try:
            names = spoilt_fields(program, inherited, start) if inherited else []
        except Mistake:
            return False
        if not names or self._play_only:
            return False
        try:
            self._adopt(self._version, mended(program, now, start, names), restart=False)
            with self.console.capturing():
                work()
        except Mistake:
            self.history.amend(now)
            return False
        return True

    def _fall_back(self) -> None:
        while len(self._edits) > (0 if self._original else 1):
            self._edits.pop()
            older = self._edits[-1] if self._edits else self._original
            try:
                if older:
                    return self._adopt(older, self._carried_to(older), restart=False)
            except Mistake:
                continue
        if self._original:
            return self._adopt(self._original, self._original.start, restart=True)
        self.halted = True  # the state and its timeline stay, to find the mistake in
        return None
