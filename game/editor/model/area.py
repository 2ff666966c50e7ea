"""Rectangles and lines of cells."""

from collections.abc import Iterator
from typing import NamedTuple

from game.platformer.rules.tiles import Cell


class Area(NamedTuple):
    left: int
    bottom: int
    width: int = 1
    height: int = 1

    @classmethod
    def around(cls, *cells: Cell) -> "Area":
        columns, rows = zip(*cells, strict=True)
        left, bottom = min(columns), min(rows)
        return cls(left, bottom, max(columns) + 1 - left, max(rows) + 1 - bottom)

    @property
    def right(self) -> int:
        """The first column beyond it."""
        return self.left + self.width

    @property
    def top(self) -> int:
        return self.bottom + self.height

    def contains(self, cell: Cell) -> bool:
        return self.left <= cell[0] < self.right and self.bottom <= cell[1] < self.top

    def nearest(self, cell: Cell) -> Cell:
        column, row = cell
        return max(self.left, min(column, self.right - 1)), max(self.bottom, min(row, self.top - 1))

    def union(self, other: "Area") -> "Area":
        corners = [(a.left, a.bottom) for a in (self, other)]
        return Area.around(*corners, *((a.right - 1, a.top - 1) for a in (self, other)))

    def overlap(self, other: "Area") -> "Area | None":
        left, bottom = max(self.left, other.left), max(self.bottom, other.bottom)
        right, top = min(self.right, other.right), min(self.top, other.top)
        return (
            Area(left, bottom, right - left, top - bottom)
            if right > left and top > bottom
            else None
        )


def line(start: Cell, end: Cell) -> Iterator[Cell]:
    """The cells after `start`, up to `end`: so that a quick stroke leaves no gaps."""
    across, up = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(up))
    for step in range(1, steps + 1):
        yield start[0] + round(across * step / steps), start[1] + round(up * step / steps)
