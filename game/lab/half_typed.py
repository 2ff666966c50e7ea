"""Keeps a half-typed line from leaving harm behind.

On its way to `state.x -= 100 * TICK_SECONDS` a line is `state.x -= 100`, and that runs too. So
while a line is being typed, the code from before it also plays on, unseen. Each keystroke goes on
from that game's state, and what the last one did is forgotten.
"""

import random
from itertools import takewhile
from typing import NamedTuple

from game.lab.assets import heard_through
from game.lab.console import Console
from game.lab.keys import Keys
from game.lab.program import Program
from game.lab.snapshots import restore, take_snapshot

FINISHED_SECONDS = 5  # A line that has run so long with no mistake was meant.


class Change(NamedTuple):
    """The lines that an edit replaced, and those that took their place. They count from 1."""

    file: str
    old: range
    new: range


def change_between(file: str, before: str, after: str) -> Change:
    old, new = before.split("\n"), after.split("\n")
    first = _lines_alike(old, new)
    last = _lines_alike(old[first:][::-1], new[first:][::-1])
    return Change(file, *(range(first + 1, len(lines) - last + 1) for lines in (old, new)))


def _lines_alike(old: list[str], new: list[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, old, new)))


class UnseenGame:
    def __init__(self, program: Program, start: bytes, snapshot: bytes, change: Change) -> None:
        """`start` is that program's state before its first tick, and `snapshot` its state now."""
        self.start, self.change = start, change
        self._program, self._state = program, restore(program, snapshot)
        self._idle_seconds = 0.0

    def is_continued_by(self, change: Change) -> bool:
        """Whether that is more typing on a line of the last change. Enter finishes a line."""
        is_small = len(change.old) <= 1 and len(change.new) <= len(change.old)
        return is_small and change.file == self.change.file and {*change.old} <= {*self.change.new}

    def typed(self, change: Change) -> None:
        self._idle_seconds = 0
        if change.old:
            self.change = change

    def advance(self, keys: Keys, has_mistake: bool) -> bool:
        """Returns whether the line may still be half-typed. Playing the game finishes it."""
        self._idle_seconds += 0 if has_mistake else self._program.tick_seconds
        if any(keys.values()) or self._idle_seconds > FINISHED_SECONDS:
            return False
        numbers = random.getstate()  # Put back below, so that both games get the same ones.
        try:
            with Console().capturing(), heard_through(None):
                self._state = self._program.step(self._state, keys)
        finally:
            random.setstate(numbers)
        return True

    def snapshot(self) -> bytes:
        return take_snapshot(self._program, self._state)
