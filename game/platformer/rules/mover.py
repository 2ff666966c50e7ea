"""The one way that any body moves among tiles: an axis at a time.

Every column or row on the way is looked at, so no speed is high enough to skip a tile. Only tiles
that a body is about to enter count, which is also all that makes a ledge one-way.
"""

from math import ceil, floor

from game.engine.body import Box
from game.platformer.rules import tiles
from game.platformer.rules.tiles import SOLID, TILE, Cell, Grid, span

BELT_SPEEDS = {tiles.BELT_LEFT: -1.5, tiles.BELT_RIGHT: 1.5}  # px a tick


def move_x(grid: Grid, body: Box, x: float) -> list[Cell]:
    """Move toward x, and return the cells that stopped the body, if any."""
    for column in _entered(body.x, x, body.width):
        hit = [(column, row) for row in span(body.y, body.height) if grid.at(column, row) in SOLID]
        if hit:
            body.x = _against(column, body.width, forward=x > body.x)
            return hit
    body.x = x
    return []


def move_y(grid: Grid, body: Box, y: float, ceilings: frozenset[str] = SOLID) -> list[Cell]:
    """Move toward y, and return the cells that stopped the body, the nearest its middle first."""
    stops = ceilings if y > body.y else grid.floors
    for row in _entered(body.y, y, body.height):
        hit = [(c, row) for c in span(body.x, body.width) if grid.at(c, row) in stops]
        if hit:
            body.y = _against(row, body.height, forward=y > body.y)
            if len(hit) > 1:
                hit.sort(key=lambda cell: abs((cell[0] + 0.5) * TILE - body.x - body.width / 2))
            return hit
    body.y = y
    return []


def fits(grid: Grid, body: Box, x: float, y: float) -> bool:
    """Whether the body would be clear of every solid tile at x, y."""
    return not any(tile in SOLID for _, _, tile in grid.under(Box(x, y, body.width, body.height)))


def ride_belt(grid: Grid, body: Box, underfoot: Cell) -> None:
    if speed := BELT_SPEEDS.get(grid.at(*underfoot)):
        move_x(grid, body, body.x + speed)


def _entered(start: float, end: float, size: float) -> range:
    """The columns or rows that the leading edge enters, in order."""
    if end > start:
        return range(ceil((start + size) / TILE), ceil((end + size) / TILE))
    return range(floor(start / TILE) - 1, floor(end / TILE) - 1, -1)


def _against(index: int, size: float, *, forward: bool) -> float:
    return index * TILE - size if forward else (index + 1) * TILE
