"""Stops endless loops in a learner's code.

compiler.py makes it check the clock at the top of every loop and function. Once time is up,
every check raises. So a bare `except` cannot keep a loop alive: the next is outside its `try`.
"""

import sys
from collections.abc import Callable
from time import perf_counter
from traceback import walk_stack

from game.lab.mistakes import Place, repeated_call

CHECK = "__check_clock__"


class EndlessLoop(BaseException):
    """Not an Exception, so that `except Exception` lets it through."""


class Watchdog:
    def __init__(self, limit_seconds: float) -> None:
        self.limit_seconds = limit_seconds
        self.loops: dict[str, dict[int, int]] = {}  # by file: each one's first line, and its last
        self._checked_at: dict[str, dict[int, float]] = {}  # by file: when each line last checked
        self.reset()

    def reset(self) -> None:
        """Give the code its whole time again."""
        self.stopped_at: Place | None = None
        self._longest_gap = 0.0
        self._began = self._last_check = perf_counter()

    def watch(self, file: str) -> Callable[[int], bool]:
        """The check that this file's code calls."""
        self.loops[file] = {}
        checked_at = self._checked_at[file] = {}

        def check(line: int) -> bool:
            now = checked_at[line] = perf_counter()
            if now - self._last_check > self._longest_gap:
                self._longest_gap = now - self._last_check
            self._last_check = now
            # One long wait, for an import or a sleeping laptop, is not a loop.
            if now - self._began - self._longest_gap > self.limit_seconds:
                self.stopped_at = self.stopped_at or self._culprit() or Place(file, line)
                raise EndlessLoop
            return True

        return check

    def _culprit(self) -> Place | None:
        """The outermost loop that is still going round. Those inside it do end, again and again,
        and any around it have been waiting since it began. With no such loop, a recursive call."""
        lately = self._last_check - self._longest_gap - self.limit_seconds / 2
        stack = (Place(frame.f_code.co_filename, at) for frame, at in walk_stack(sys._getframe()))
        running = [place for place in stack if place.file in self.loops][::-1]
        for file, line in running:
            for first, last in sorted(self.loops[file].items()):
                if first <= line <= last and self._checked_at[file].get(first, 0) >= lately:
                    return Place(file, first)
        return repeated_call(running)
