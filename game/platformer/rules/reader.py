"""Turn the text of a level into a Layout. This is where top-down rows become y-up columns.

Work on whole rows is left to string methods and regular expressions, and creatures stay symbols
until Pip comes near, so that even a very long level opens at once.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from game.engine.body import Box
from game.engine.errors import BadInput
from game.engine.rules import MAX_TITLE
from game.platformer.rules import legend, tiles
from game.platformer.rules.document import Document, read_document
from game.platformer.rules.layout import Layout
from game.platformer.rules.rails import index_by_zone, lay_rails
from game.platformer.rules.signs import read_signs
from game.platformer.rules.tiles import SOLID, TILE, Cell, Grid

ARENA_COLUMNS, ARENA_ROWS = 23, 11
BOSS_ROOM = 3  # tiles each way that the boss needs free
WALL_ROWS = 8  # the top of something this much above its neighbour is a wall, not a place to start
BEAM_ABOVE = 12  # rows above the level, so that no jump clears the finish
FOOTING = (SOLID | {tiles.LEDGE}) - {tiles.SPRING}
UNSAFE = SOLID | tiles.ALL_SPIKES
PLACE_TO_STAND = re.compile(
    f"(?<=[{re.escape(''.join(sorted(FOOTING)))}])[^{re.escape(''.join(sorted(UNSAFE)))}]"
)


@lru_cache(maxsize=1)  # so that even a very long level restarts at once
def read_level(text: str, *, shared: bool = False) -> Layout:
    document = read_document(text, shared=shared)
    columns = _columns(tile_rows(document.rows))
    grid = Grid(columns, len(columns), len(document.rows))
    rails = lay_rails(document, grid)
    start, finish = _start_and_finish(document, grid)
    return Layout(
        title=document.title[:MAX_TITLE].strip(),
        world=document.world,
        sky=document.sky,
        symbols=_columns(document.rows),
        tiles=grid.columns,
        start=start,
        goal=_goal(grid, finish),
        arena=_arena(document, grid),
        signs=read_signs(document),
        rails=rails,
        rails_by_zone=index_by_zone(rails),
        gems=sum(row.count(tiles.GEM) for row in document.rows),
    )


def _columns(rows: list[str]) -> list[str]:
    joined, width = "".join(rows), len(rows[0])
    return [joined[column::width] for column in range(width)]


def tile_rows(rows: list[str]) -> list[str]:
    """Give each pipe and cannon its parts: `tt` is a left and a right, and the top is a mouth."""
    plain = [row.translate(legend.TO_TILES).replace("tt", "[]") for row in rows]
    return list(map(_with_tops, plain, [*plain[1:], tiles.EMPTY * len(plain[0])]))


def _with_tops(row: str, above: str) -> str:
    def part(match: re.Match[str]) -> str:
        tile, over = match[0], above[match.start()]
        if tile == "*":
            return tiles.CANNON_BASE if over == "*" else tiles.CANNON
        # A pipe that goes on into a ceiling has no mouth there.
        return tile if over in SOLID else {"[": "<", "]": ">", "t": "T"}[tile]

    return re.sub(r"[][t*]", part, row)


def _start_and_finish(document: Document, grid: Grid) -> tuple[Cell, Cell]:
    starts, finishes = document.find(legend.START), document.find(legend.FINISH)
    columns = range(grid.width)
    start = _out_of_floor(grid, starts[0]) if starts else _first_place(grid, columns)
    finish = _out_of_floor(grid, finishes[-1]) if finishes else _first_place(grid, columns[::-1])
    if start == finish:
        raise document.error(*start, "it would start at its finish. Mark the two with M and F.")
    return start, finish


def _out_of_floor(grid: Grid, mark: Cell) -> Cell:
    """Some generators write the mark into the floor itself: mend the hole and stand on it."""
    column, row = mark
    beside = [grid.at(c, row) for c in (column - 1, column + 1) if 0 <= c < grid.width]
    sunk = beside and all(tile in FOOTING for tile in beside)
    over_a_pit = FOOTING.isdisjoint(grid.columns[column][:row])
    if sunk and over_a_pit and grid.at(column, row + 1) not in SOLID:
        grid.put(column, row, tiles.LEDGE if beside[0] == tiles.LEDGE else tiles.GROUND)
        return column, row + 1
    return mark


def _first_place(grid: Grid, columns: range) -> Cell:
    places = _places(grid, columns)
    first = next(places, None)
    if first is None:
        raise BadInput("This level has nowhere to stand: it needs ground (X) with room above it.")
    second = next(places, first)
    on_a_wall = abs(second[0] - first[0]) == 1 and first[1] - second[1] >= WALL_ROWS
    return second if on_a_wall else first


def _places(grid: Grid, columns: range) -> Iterator[Cell]:
    """The lowest place to stand in each column that has one."""
    for column in columns:
        if place := PLACE_TO_STAND.search(grid.columns[column]):
            yield column, place.start()


def _ground_below(grid: Grid, cell: Cell) -> int:
    """The row in which something dropped from this cell would stand; its own over a pit."""
    column, row = cell
    return next((r for r in range(row, 0, -1) if grid.at(column, r - 1) in FOOTING), row)


def _goal(grid: Grid, finish: Cell) -> Box:
    column, foot = finish[0], _ground_below(grid, finish)
    ceilings = (row for row in range(finish[1] + 1, grid.height) if grid.at(column, row) in SOLID)
    top = next(ceilings, grid.height + BEAM_ABOVE)
    return Box(column * TILE, foot * TILE, TILE, (top - foot) * TILE)


def _arena(document: Document, grid: Grid) -> Box | None:
    bosses = document.find(legend.BOSS)
    if not bosses:
        return None
    if len(bosses) > 1:
        raise document.error(*bosses[1], "a level can have only one boss (O).")
    column, row = bosses[0][0], _ground_below(grid, bosses[0])
    room = Box((column - BOSS_ROOM // 2) * TILE, row * TILE, BOSS_ROOM * TILE, BOSS_ROOM * TILE)
    if any(tile in SOLID for _, _, tile in grid.under(room)):
        raise document.error(
            *bosses[0], f"the boss (O) needs {BOSS_ROOM} by {BOSS_ROOM} free tiles."
        )
    left = column - ARENA_COLUMNS // 2
    return Box(left * TILE, row * TILE, ARENA_COLUMNS * TILE, ARENA_ROWS * TILE)
