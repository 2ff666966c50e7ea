"""What hits what. Whole paths are tested, so nothing is fast enough to jump over a target."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from game.engine.body import Body

CELL = 64  # px
MAX_REACH = 12  # px: the widest thing that may be swept through a grid

B = TypeVar("B", bound=Body)


def first_touch(x: float, y: float, vx: float, vy: float, reach: float, body: Body) -> float | None:
    """When in this tick (0 to 1) a point that came to x, y was first within `reach` of the body.

    Both have already moved. Seen from the body only the point moves, and it is inside while it is
    both between the left and right sides and between the bottom and top.
    """
    enter, leave = 0.0, 1.0
    for end, step, size in (
        (x - body.x, vx - body.vx, body.width),
        (y - body.y, vy - body.vy, body.height),
    ):
        if step:
            one, other = 1 + (-reach - end) / step, 1 + (size + reach - end) / step
            enter, leave = max(enter, min(one, other)), min(leave, max(one, other))
        elif not -reach <= end <= size + reach:
            return None
    return enter if enter <= leave else None


def _cells(start: float, step: float, before: float = 0, after: float = 0) -> range:
    """The rows or columns that a move ending at `start` has been in."""
    low, high = (start - step, start) if step > 0 else (start, start - step)
    return range(int((low - before) // CELL), int((high + after) // CELL) + 1)


class Grid(Generic[B]):
    """Bodies filed by where they are, so that a shot is tested only against its neighbours."""

    def __init__(self, bodies: Iterable[B]) -> None:
        self._filed: dict[tuple[int, int], list[B]] = {}
        for body in bodies:
            rows = _cells(body.y, body.vy, MAX_REACH, body.height + MAX_REACH)
            for column in _cells(body.x, body.vx, MAX_REACH, body.width + MAX_REACH):
                for row in rows:
                    self._filed.setdefault((column, row), []).append(body)

    def hits(self, x: float, y: float, vx: float, vy: float, reach: float) -> list[tuple[float, B]]:
        """Each (when, body) on the path that ended at x, y. A body may be listed twice."""
        found = []
        for row in _cells(y, vy):
            for column in _cells(x, vx):
                for body in self._filed.get((column, row), ()):
                    if (when := first_touch(x, y, vx, vy, reach, body)) is not None:
                        found.append((when, body))
        return found
