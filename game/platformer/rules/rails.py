"""Read moving platforms: a row of `=`, with `~` beside it or `:` above and below it."""

import re

from game.platformer.rules import tiles
from game.platformer.rules.document import Document
from game.platformer.rules.layout import ZONE, Rail
from game.platformer.rules.legend import PLATFORM
from game.platformer.rules.tiles import Cell, Grid

MAX_PLATFORMS = 10_000
MAX_WIDTH = 24  # tiles


def lay_rails(document: Document, grid: Grid) -> list[Rail]:
    """Find each platform's rail. The cells under a platform become rail in the grid."""
    rails: list[Rail] = []
    for row, text in enumerate(document.rows):
        for stretch in re.finditer("[~=]+", text) if PLATFORM in text else ():
            if len(rails) == MAX_PLATFORMS:
                problem = f"the limit is {MAX_PLATFORMS:,} moving platforms."
                raise document.error(stretch.start(), row, problem)
            if PLATFORM in stretch[0]:
                rails.append(_rail(document, grid, stretch, row))
    return rails


def _rail(document: Document, grid: Grid, stretch: re.Match[str], row: int) -> Rail:
    text, left = stretch[0], stretch.start()
    start, width = text.index(PLATFORM), text.count(PLATFORM)
    if tiles.RAIL in text.strip(tiles.RAIL):
        raise document.error(left + text.rindex(PLATFORM), row, "two platforms share one rail.")
    if width > MAX_WIDTH:
        raise document.error(left + start, row, f"a platform is at most {MAX_WIDTH} tiles wide.")
    if width == len(text):
        return _upright_rail(document, grid, range(left, left + width), row)
    for column in range(left + start, left + start + width):
        grid.put(column, row, tiles.RAIL)
    return Rail(left, row, width, len(text) - width, upright=False, start=start)


def _upright_rail(document: Document, grid: Grid, columns: range, row: int) -> Rail:
    for column in columns:
        cells = grid.columns[column]
        below = row - len(cells[:row].rstrip(tiles.UPRIGHT_RAIL))
        above = len(cells) - row - 1 - len(cells[row + 1 :].lstrip(tiles.UPRIGHT_RAIL))
        if below or above:
            grid.put(column, row, tiles.UPRIGHT_RAIL)
            return Rail(columns[0], row - below, len(columns), below + above, True, below)
    problem = 'a moving platform (=) needs a rail: "~" beside it, or ":" above or below it.'
    raise document.error(columns[0], row, problem)


def index_by_zone(rails: list[Rail]) -> dict[Cell, list[int]]:
    zones: dict[Cell, list[int]] = {}
    for index, rail in enumerate(rails):
        right = rail.column + rail.width + (0 if rail.upright else rail.length)
        top = rail.row + (rail.length if rail.upright else 0)
        for column in range(rail.column // ZONE, right // ZONE + 1):
            for row in range(rail.row // ZONE, top // ZONE + 1):
                zones.setdefault((column, row), []).append(index)
    return zones
