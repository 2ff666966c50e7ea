"""Tiles that spin, bump, shake or vanish. Each frame reads them from the rules' own grid."""

from collections.abc import Iterable, Sequence
from math import hypot

from game.engine.body import Box
from game.engine.rules import Event
from game.graphics.sprites import Placed, Sprite, animate, faded, flipped
from game.platformer.art import sheet
from game.platformer.rules import tiles
from game.platformer.rules.state import PULSE_TICKS, State
from game.platformer.rules.tiles import TILE, Cell

LOOPS = {  # tile: sheet, and ticks for each frame
    tiles.COIN: ("coin", 6),
    tiles.GEM: ("gem", 8),
    tiles.MAGNET: ("magnet", 6),
    tiles.ROCKET: ("rocket", 6),
    tiles.ORB: ("orb", 10),
    tiles.USED_ORB: ("used_orb", 10),
    tiles.COIN_BLOCK: ("coin_block", 10),
    tiles.BATTERY_BLOCK: ("battery_block", 10),
    tiles.BELT_RIGHT: ("belt", 1.5),
    tiles.UPDRAFT: ("updraft", 3),  # any quicker, and a wall of arrows would flicker
}
BRICKS = (tiles.BRICK, tiles.COIN_BRICK, tiles.BATTERY_BRICK, tiles.LIFE_BRICK)
PULSES = {tiles.PULSE_A: "pulse_a", tiles.PULSE_B: "pulse_b"}
STATIC_UNTIL_TOUCHED = {tiles.SPENT: "spent", tiles.SPRING: "spring", tiles.CRUMBLING: "crumbling"}
ANIMATED = frozenset(
    [*LOOPS, *BRICKS, *PULSES, *STATIC_UNTIL_TOUCHED, *tiles.HIDDEN, tiles.BELT_LEFT, tiles.LAMP]
)
BUMP = (4, 8, 11, 13, 14, 13, 11, 8, 4, 0, -2, -2)  # px up, tick by tick
SPRING_FRAMES = (1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 5, 5)  # as many ticks as a bump
WARNING_TICKS = 26  # before the pulse ledges swap
SEE_THROUGH_PX = 72  # a false wall this near Pip turns see-through


class AnimatedTiles:
    def __init__(self) -> None:
        self._touched: dict[Cell, int] = {}  # ticks since a block was bumped or a spring sprung

    def update(self, events: Sequence[Event]) -> None:
        self._touched = {c: age + 1 for c, age in self._touched.items() if age + 1 < len(BUMP)}
        for name, x, y, _ in events:
            if name in ("bump", "spring"):
                self._touched[int(x // TILE), int(y // TILE)] = 0

    def sprites(self, state: State, cells: Iterable[Cell], time: float) -> list[Placed]:
        current, columns, batch = _current_sprites(state, time), state.grid.columns, list[Placed]()
        shaking = {(ledge.column, ledge.row): ledge.age for ledge in state.crumbles}
        coins, turn = sheet("coin"), int(time / LOOPS[tiles.COIN][1])
        for cell in cells:
            column, row = cell
            tile = columns[column][row]
            if sprite := current.get(tile):
                x, y = (column + 0.5) * TILE, row * TILE
                if tile == tiles.COIN:  # a row of them turns in a wave
                    sprite = coins[(turn - column) % len(coins)]
                elif cell in shaking:
                    x += (-2, 2)[shaking[cell] // 3 % 2]
                    y -= shaking[cell] // 12 * 2
                elif cell in self._touched and tile == tiles.SPRING:
                    sprite = sheet("spring")[SPRING_FRAMES[self._touched[cell]]]
                elif cell in self._touched:
                    y += BUMP[self._touched[cell]]
                batch.append((sprite, x - sprite.width / 2, y))
        return batch


def _current_sprites(state: State, time: float) -> dict[str, Sprite]:
    """How each kind of tile looks just now."""
    current = {tile: sheet(name)[0] for tile, name in STATIC_UNTIL_TOUCHED.items()}
    current |= dict.fromkeys(BRICKS, sheet(f"{state.layout.world}/brick")[0])
    for tile, (name, ticks) in LOOPS.items():
        current[tile] = animate(sheet(name), time / ticks, 1)
    current[tiles.BELT_LEFT] = flipped(current[tiles.BELT_RIGHT])
    current[tiles.LAMP] = sheet("lamp")[0]
    current[tiles.LIT_LAMP] = animate(sheet("lamp")[1:], time, 14)
    soon = tiles.FLOORS[(state.clock + WARNING_TICKS) // PULSE_TICKS % 2]
    for tile, name in PULSES.items():
        there = tile in state.grid.floors
        current[tile] = sheet(name)[2 * (not there) + (there != (tile in soon))]
    return current


def false_wall_sprites(walls: Iterable[Placed], player: Box) -> list[Placed]:
    batch, crack = [], sheet("crack")[0]
    for sprite, x, y in walls:
        if hypot(x - player.x, y - player.y) < SEE_THROUGH_PX:
            batch.append((faded(sprite, 90), x, y))
        else:
            batch += [(sprite, x, y), (crack, x, y)]
    return batch
