"""The draft, cut into square chunks that are each drawn once, and again when edited.

Only so much is drawn in a frame. Meanwhile a chunk keeps its old picture, or has flat colours.
"""

from collections.abc import Iterable
from itertools import product
from math import inf
from time import perf_counter
from typing import NamedTuple

import pygame

from game.editor.model.area import Area
from game.editor.model.draft import Draft
from game.editor.view.overview import overview
from game.editor.view.pieces import LARGE, Window, cell_sprites, large_sprite, scaled
from game.graphics.canvas import Canvas
from game.graphics.palette import CORAL
from game.graphics.sprites import Placed, blank, finish, silhouette
from game.platformer.rules.tiles import ALL_SPIKES, EMPTY, GROUND, TILE, Cell

CHUNK = 4  # tiles each way
SIDE, BELOW, ABOVE = 16, 8, 32  # px around a chunk, for sprites that are larger than a tile
LARGEST = 3  # tiles that the boss reaches beyond his own
LONGEST_PIPE_ROW = 24  # columns to look back for the first pipe of a row, as they pair off from it
SECONDS_A_FRAME = 0.002
MOST_CHUNKS = 600
FAINT_ZOOM = 0.5  # below this, grey spikes would be lost against the backdrop


class Chunk(NamedTuple):
    strip: object  # the draft's columns when it was last checked: a quick test for change
    symbols: object  # its own cells and their neighbours
    sprites: list[Placed]  # in px of the level, at the zoom


class Chunks:
    def __init__(self) -> None:
        self._chunks: dict[Cell, Chunk] = {}
        self._drawn_for: object = None
        self._batch: tuple[Draft, range, range, list[Placed]] | None = None  # cached sprites
        self._first = 0  # the leftmost chunk in the last frame
        self.unfinished = 0  # how many frames in a row have left work to do

    def sprites(self, draft: Draft, seen: Area, tile: int) -> list[Placed]:
        """In px from the level's own bottom-left corner."""
        level = draft.area
        seconds = inf if self._drawn_for is None else SECONDS_A_FRAME  # no limit on the first frame
        if self._drawn_for != (drawn_for := (level[:2], draft.world, tile)):
            self._drawn_for, self._chunks, self._batch = drawn_for, {}, None
        left, bottom = seen.left - level.left, seen.bottom - level.bottom
        across = _chunks(left - LARGEST, left + seen.width + LARGEST, level.width)
        up = _chunks(bottom - LARGEST, bottom + seen.height + 1, level.height + 1)
        if self._batch and self._batch[0] is draft and self._batch[1:3] == (across, up):
            return self._batch[3]
        if len(self._chunks) > MOST_CHUNKS:
            self._chunks = {c: v for c, v in self._chunks.items() if c[0] in across and c[1] in up}
        # While the view flies along a level, whatever was drawn would be gone in the next frame.
        flying = seconds < inf and abs(across.start - self._first) > len(across) // 2
        self._first, until = across.start, perf_counter() + seconds
        done = not flying and self._refresh(draft, across, up, tile / TILE, until)
        places = list(product(across, up))
        drawn = [place for place in places if place in self._chunks]
        batch = [sprite for place in drawn for sprite in self._chunks[place].sprites]
        if len(drawn) < len(places):
            block = Area.around(*(place for place in places if place not in self._chunks))
            batch.append(_flat(draft, block, drawn, tile))
        self._batch = (draft, across, up, batch) if done else None
        self.unfinished = 0 if done else self.unfinished + 1
        return batch

    def _refresh(self, draft: Draft, across: range, up: range, zoom: float, until: float) -> bool:
        """Returns whether there was time for them all. There is always time for one."""
        late = False
        for x in across:
            first = _first_to_read(draft, x * CHUNK)
            strip = draft.columns[max(0, first) : (x + 1) * CHUNK + 1]
            for y in up:
                chunk = self._chunks.get((x, y))
                if chunk is None or chunk.strip != strip:
                    if late:
                        return False
                    corner = x * CHUNK, y * CHUNK
                    self._chunks[x, y] = _refreshed(chunk, strip, draft, first, corner, zoom)
                    late = perf_counter() > until
        return True


def _chunks(start: int, stop: int, size: int) -> range:
    return range(max(0, start) // CHUNK, -(-min(stop, size) // CHUNK))


def _first_to_read(draft: Draft, left: int) -> int:
    first = left - 1
    while first > max(0, left - LONGEST_PIPE_ROW) and "t" in draft.columns[first].lower():
        first -= 1
    return first


def _flat(draft: Draft, block: Area, drawn: Iterable[Cell], tile: int) -> Placed:
    """A stand-in for this block of chunks, with holes for those that have been drawn."""
    level, side = draft.area, CHUNK * tile
    left, bottom, width, height = (CHUNK * each for each in block)
    columns = draft.symbols(Area(level.left + left, level.bottom + bottom, width, height))
    picture = overview(columns, draft.world, (width * tile, height * tile))
    for x, y in filter(block.contains, drawn):
        picture.fill(ord(EMPTY), ((x - block.left) * side, (block.top - 1 - y) * side, side, side))
    return picture, block.left * side, block.bottom * side


def _refreshed(
    old: Chunk | None, strip: object, draft: Draft, first: int, corner: Cell, zoom: float
) -> Chunk:
    (left, bottom), level = corner, draft.area
    around = Area(
        level.left + first, level.bottom + bottom - 1, left + CHUNK + 1 - first, CHUNK + 2
    )
    columns = draft.symbols(around)
    own = range(left, min(left + CHUNK, level.width))
    symbols = columns, min(level.width, left + CHUNK + 1)  # ground at the level's end goes on
    if old and old.symbols == symbols:
        return old._replace(strip=strip)
    joined = "".join(columns)
    if not joined.strip(EMPTY):
        return Chunk(strip, symbols, [])
    window, bare = Window(columns, (first, bottom - 1), level.width), GROUND not in joined
    small: list[Placed] = []
    large: list[Placed] = []
    for column in own:
        for row in range(bottom, bottom + CHUNK):
            if (symbol := window.symbol(column, row)) in LARGE:
                sprite, x, y = large_sprite(symbol, column, row)
                large.append((scaled(sprite, zoom), x * zoom, y * zoom))
            elif symbol in ALL_SPIKES and zoom < FAINT_ZOOM:
                spikes = cell_sprites(window, draft.world, column, row)
                small += [(silhouette(sprite, CORAL), x, y) for sprite, x, y in spikes]
            elif symbol != EMPTY or not bare:  # plants grow in the empty cells beside ground
                small += cell_sprites(window, draft.world, column, row)
    return Chunk(strip, symbols, [_flattened(small, corner, zoom), *large] if small else large)


def _flattened(sprites: list[Placed], corner: Cell, zoom: float) -> Placed:
    canvas = Canvas(blank(CHUNK * TILE + 2 * SIDE, CHUNK * TILE + BELOW + ABOVE))
    x, y = corner[0] * TILE - SIDE, corner[1] * TILE - BELOW
    canvas.look_at(x, y)
    canvas.draw_batch(sprites)
    picture = canvas.surface if zoom == 1 else pygame.transform.scale_by(canvas.surface, zoom)
    return finish(picture), x * zoom, y * zoom
