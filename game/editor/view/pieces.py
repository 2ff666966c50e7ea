"""How each symbol looks while it stands still: the game's own sprites, with its secrets shown."""

from collections.abc import Iterator, Sequence
from functools import cache

import pygame

from game.graphics.canvas import Canvas
from game.graphics.palette import WHITE
from game.graphics.sprites import (
    Placed,
    Sprite,
    blank,
    faded,
    finish,
    flipped,
    midbottom,
    silhouette,
)
from game.platformer.art import sheet
from game.platformer.rules import tiles
from game.platformer.rules.layout import World
from game.platformer.rules.legend import BOSS, CREATURES, FINISH, PLATFORM, START
from game.platformer.rules.reader import tile_rows
from game.platformer.rules.things import ENEMY_SIZES, Enemy, standing
from game.platformer.rules.tiles import EMPTY, TILE, Cell, Grid
from game.platformer.view.animated_tiles import BRICKS, LOOPS, PULSES, STATIC_UNTIL_TOUCHED
from game.platformer.view.static_tiles import ground_sprite, static_sprites
from game.platformer.view.things import enemy_sprites

LARGE = {FINISH: "beacon", BOSS: "baron/asleep"}  # these reach beyond the cells next to theirs
SHEETS = {tile: name for tile, (name, _) in LOOPS.items()} | STATIC_UNTIL_TOUCHED | PULSES
SHEETS |= dict.fromkeys(BRICKS, "{world}/brick") | {tiles.LAMP: "lamp", START: "pip/idle"}
INSIDE = {
    tiles.COIN_BRICK: "coin",
    tiles.BATTERY_BRICK: "battery",
    tiles.LIFE_BRICK: "life",
    tiles.HIDDEN_COIN: "coin",
    tiles.HIDDEN_LIFE: "life",
}
ICON = 44  # px, at most


class Window(Grid):
    """A few columns and rows of a level, indexed by their places in the whole level."""

    def __init__(self, columns: Sequence[str], corner: Cell, level_width: int) -> None:
        super().__init__([], level_width, 0)
        self._left, self._bottom = corner
        self._symbols = columns
        self._tiles = tile_rows(["".join(row) for row in zip(*columns, strict=True)])

    def at(self, column: int, row: int) -> str:
        return self._tiles[row - self._bottom][column - self._left]

    def symbol(self, column: int, row: int) -> str:
        return self._symbols[column - self._left][row - self._bottom]


def cell_sprites(window: Window, world: World, column: int, row: int) -> Iterator[Placed]:
    """From the back to the front, in px of the level."""
    symbol, tile = window.symbol(column, row), window.at(column, row)
    x, y = (column + 0.5) * TILE, row * TILE
    if symbol in CREATURES:
        yield from _creature(symbol, tile, (column, row))
    for sprite in static_sprites(window, world, column, row):
        yield midbottom(sprite, x, y)
    if symbol == PLATFORM:
        left, right = (window.symbol(column + side, row) == PLATFORM for side in (-1, 1))
        yield midbottom(sheet("deck")[1 if left == right else 2 * left], x, y + TILE / 2)
    elif tile == tiles.FALSE_WALL:
        yield midbottom(_dotted(ground_sprite(window, world, column, row)), x, y)
    elif tile in tiles.HIDDEN:
        yield midbottom(_dotted(sheet("spent")[0]), x, y)
    elif tile == tiles.BELT_LEFT:
        yield midbottom(flipped(sheet(SHEETS[tiles.BELT_RIGHT])[0]), x, y)
    elif name := SHEETS.get(tile) or SHEETS.get(symbol):
        yield midbottom(sheet(name.format(world=world))[0], x, y)
    if tile in INSIDE:
        yield midbottom(scaled(sheet(INSIDE[tile])[0], 0.75), x, y + 4)


def large_sprite(symbol: str, column: int, row: int) -> Placed:
    return midbottom(sheet(LARGE[symbol])[0], (column + 0.5) * TILE, row * TILE - 2)


def _creature(symbol: str, tile: str, cell: Cell) -> Iterator[Placed]:
    kind, hops = CREATURES[symbol]
    x, y, width, height = standing(cell, ENEMY_SIZES[kind])
    if kind == "eel":  # looking out of its pipe
        if tile not in (tiles.PIPE_TOP_LEFT, tiles.THIN_PIPE_TOP):
            return
        x, y = x + TILE / 2 * (tile == tiles.PIPE_TOP_LEFT), y + 8
    enemy = Enemy(x, y, width, height, kind=kind, hops=hops, home=cell)
    enemy.facing = -1
    yield from enemy_sprites(enemy, 1.0)


@cache
def _dotted(sprite: Sprite) -> Sprite:
    """Every other pixel is left out, to mark a piece that is unseen in play."""
    copy = blank(*sprite.size)
    for y in range(0, sprite.height, 2):
        for x in range(y % 4, sprite.width, 4):
            copy.blit(sprite, (x, y), (x, y, 2, 2))
    return finish(copy)


@cache
def scaled(sprite: Sprite, factor: float) -> Sprite:
    return sprite if factor == 1 else finish(pygame.transform.scale_by(sprite, factor))


@cache
def piece_picture(symbol: str, world: World) -> Placed:
    """The piece by itself, placed for cell 0, 0."""
    if symbol in LARGE:
        return large_sprite(symbol, 0, 0)
    body = symbol in (tiles.PIPE_LEFT, tiles.PIPE_RIGHT)  # with nothing on top, it would be a mouth
    columns = [EMPTY * 3, EMPTY + symbol + (tiles.STONE if body else EMPTY), EMPTY * 3]
    canvas = Canvas(blank(3 * TILE, 3 * TILE))
    canvas.draw_batch(cell_sprites(Window(columns, (0, 0), 3), world, 1, 1))
    used = canvas.surface.get_bounding_rect()
    sprite = finish(canvas.surface.subsurface(used).copy())
    return sprite, used.left - TILE, 2 * TILE - used.bottom


@cache
def piece_icon(symbol: str, world: World) -> Sprite:
    sprite = piece_picture(symbol, world)[0]
    sprite = sprite.subsurface(sprite.get_bounding_rect()).copy() if symbol in LARGE else sprite
    if symbol in (tiles.RAIL, tiles.UPRIGHT_RAIL):  # too faint on a button
        sprite = silhouette(sprite, WHITE)
    return scaled(sprite, min(1, ICON / max(sprite.size)))


def ghostly(sprite: Sprite, zoom: float) -> Sprite:
    return faded(scaled(sprite, zoom), 150)
