"""Stops endless loops in a learner's code.

compiler.py makes it check the clock at the top of every loop and function. Once time is up,
every check raises. So a bare `except` cannot keep a loop alive: the next is outside its `try`.
"""

import sys
from time import perf_counter
from traceback import walk_stack

CHECK = "__check_clock__"


class EndlessLoop(BaseException):
    """Not an Exception, so that `except Exception` lets it through."""


class Watchdog:
    def __init__(self, file: str, limit_seconds: float) -> None:
        self.file, self.limit_seconds = file, limit_seconds
        self.loops: dict[int, int] = {}  # each one's first line, and its last
        self.reset()

    def reset(self) -> None:
        """Give the code its whole time again."""
        self.stopped_at: int | None = None
        self._checked_at: dict[int, float] = {}  # when each line last checked
        self._longest_gap = 0.0
        self._began = self._last_check = perf_counter()

    def check(self, line: int) -> bool:
        now = self._checked_at[line] = perf_counter()
        if now - self._last_check > self._longest_gap:
            self._longest_gap = now - self._last_check
        self._last_check = now
        # One long wait, for an import or a sleeping laptop, is not a loop.
        if now - self._began - self._longest_gap > self.limit_seconds:
            self.stopped_at = self.stopped_at or self._endless_loop() or line
            raise EndlessLoop
        return True

    def _endless_loop(self) -> int | None:
        """The outermost loop that is still going round. Those inside it do end, again and again,
        and any around it have been waiting since it began."""
        lately = self._last_check - self._longest_gap - self.limit_seconds / 2
        stack = walk_stack(sys._getframe())
        running = [line for frame, line in stack if frame.f_code.co_filename == self.file]
        for line in reversed(running):
            for first, last in sorted(self.loops.items()):
                if first <= line <= last and self._checked_at.get(first, 0) >= lately:
                    return first
        return None
