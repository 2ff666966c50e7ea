"""The last 30 seconds of states, to step back through."""

from collections import deque
from typing import NamedTuple

KEPT_SECONDS = 30
MOST_BYTES = 32_000_000  # of a very large state, fewer seconds are kept


class Moment(NamedTuple):
    tick: int
    seconds: float
    snapshot: bytes


class History:
    def __init__(self, snapshot: bytes, tick: int = 0) -> None:
        self.moments = deque([Moment(tick, 0.0, snapshot)])
        self._at = 0  # which of them is on show
        self._bytes = len(snapshot)

    @property
    def now(self) -> Moment:
        return self.moments[self._at]

    def at(self, tick: int) -> Moment:
        """The kept moment nearest to that tick."""
        return self.moments[self._place(tick)]

    def seek(self, tick: int) -> None:
        self._at = self._place(tick)

    def add(self, snapshot: bytes, tick_seconds: float) -> None:
        """One tick after now. Ticks that had been stepped back over are forgotten."""
        self._keep(
            self._at + 1, Moment(self.now.tick + 1, self.now.seconds + tick_seconds, snapshot)
        )

    def amend(self, snapshot: bytes) -> None:
        """Replace the present state after an edit, and forget the ticks that followed it."""
        self._keep(self._at, self.now._replace(snapshot=snapshot))

    def _place(self, tick: int) -> int:
        return max(0, min(tick - self.moments[0].tick, len(self.moments) - 1))

    def _keep(self, place: int, moment: Moment) -> None:
        moments = self.moments
        while len(moments) > place:
            self._bytes -= len(moments.pop().snapshot)
        moments.append(moment)
        self._bytes += len(moment.snapshot)
        while len(moments) > 2 and (
            self._bytes > MOST_BYTES
            or round(moment.seconds - moments[1].seconds, 6) >= KEPT_SECONDS
        ):
            self._bytes -= len(moments.popleft().snapshot)
        self._at = len(moments) - 1
