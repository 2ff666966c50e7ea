"""Which part of the level is in view, and how large."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil, floor

from game.editor.model.area import Area
from game.engine.body import Box
from game.engine.maths import clamp
from game.platformer.rules.tiles import TILE, Cell

ZOOMS = (8, 16, 32, 48, 64)  # px to a tile: the art keeps whole pixels at all but the first
BEYOND = 4  # tiles that can be seen, and painted, left of the level and under it
KEEP_IN_VIEW = 4  # tiles of the level, when looking past its right or its top
FOLLOW_MARGIN = 64  # px between the cursor and the edge


class Viewport:
    def __init__(self, box: Box) -> None:
        self.box = box  # on the canvas
        self.x = self.y = 0.0  # in tiles, at its bottom-left corner
        self.tile = TILE

    @property
    def size(self) -> tuple[float, float]:
        """In tiles."""
        return self.box.width / self.tile, self.box.height / self.tile

    @property
    def corner(self) -> tuple[int, int]:
        """In px of the level at this zoom."""
        return round(self.x * self.tile), round(self.y * self.tile)

    @property
    def seen(self) -> Area:
        (width, height), left, bottom = self.size, floor(self.x), floor(self.y)
        return Area(left, bottom, ceil(self.x + width) - left, ceil(self.y + height) - bottom)

    def cell_at(self, x: float, y: float) -> Cell:
        """For a point of the canvas. One outside the view counts as on its edge."""
        box, (left, bottom) = self.box, self.corner
        x, y = clamp(x - box.x, 0, box.width - 1), clamp(y - box.y, 0, box.height - 1)
        return floor((left + x) / self.tile), floor((bottom + y) / self.tile)

    def box_of(self, area: Area) -> Box:
        """On the canvas."""
        tile, (left, bottom) = self.tile, self.corner
        x, y = self.box.x + area.left * tile - left, self.box.y + area.bottom * tile - bottom
        return Box(x, y, area.width * tile, area.height * tile)

    def pan(self, across_px: float, up_px: float) -> None:
        self.x += across_px / self.tile
        self.y += up_px / self.tile

    def zoom(self, steps: int, x: float, y: float) -> None:
        """Zoom about the canvas point x, y."""
        across, up = x - self.box.x, y - self.box.y
        self.pan(across, up)
        self.tile = ZOOMS[int(clamp(ZOOMS.index(self.tile) + steps, 0, len(ZOOMS) - 1))]
        self.pan(-across, -up)

    @contextmanager
    def no_farther_out(self, level: Area) -> Iterator[None]:
        """Limits the moves in a `with` block: they go no farther past the left or bottom edge."""
        least_x, least_y = min(self.x, level.left), min(self.y, level.bottom)
        yield
        self.x, self.y = max(self.x, least_x), max(self.y, least_y)

    def centre_on(self, column: float, row: float, level: Area) -> None:
        width, height = self.size
        self.x = max(level.left, min(column + 0.5 - width / 2, level.right + 2 - width))
        self.y = max(level.bottom, min(row + 0.5 - height / 2, level.top - height))

    def follow(self, cell: Cell, level: Area, share: float) -> None:
        """Go this share of the way to having the cell well in view."""
        (width, height), margin = self.size, FOLLOW_MARGIN / self.tile
        column, row = cell
        x = clamp(
            self.x, column + 1 + margin - width, max(column - margin, min(column, level.left))
        )
        y = clamp(self.y, row + 1 + margin - height, max(row - margin, min(row, level.bottom)))
        self.x += (x - self.x) * share
        self.y += (y - self.y) * share

    def keep_near(self, level: Area) -> None:
        left, bottom = level.left - BEYOND, level.bottom - BEYOND
        self.x = clamp(self.x, left, max(level.left, level.right - KEEP_IN_VIEW))
        self.y = clamp(self.y, bottom, max(level.bottom, level.top - KEEP_IN_VIEW))

    def reach(self, level: Area) -> Area:
        """Where the cursor may go."""
        width, height = (int(side) - KEEP_IN_VIEW + BEYOND for side in self.size)
        return Area(
            level.left - BEYOND, level.bottom - BEYOND, level.width + width, level.height + height
        )
