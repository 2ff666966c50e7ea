"""Tiles that change: blocks that are struck, ledges that crumble and ledges that pulse."""

from game.engine.body import Box
from game.platformer.rules import rewards, tiles
from game.platformer.rules.state import (
    CRUMBLE_TICKS,
    LINGER_TICKS,
    PULSE_TICKS,
    REGROW_TICKS,
    State,
)
from game.platformer.rules.things import ITEM_SIZE, Item, Regrowth, standing
from game.platformer.rules.tiles import TILE, Cell, cell_box

BRICK_POINTS = 20
COIN_PRIZES = (tiles.COIN_BLOCK, tiles.COIN_BRICK, tiles.HIDDEN_COIN)
LIFE_PRIZES = (tiles.LIFE_BRICK, tiles.HIDDEN_LIFE)


def strike(state: State, cell: Cell, *, hard: bool) -> None:
    """A head or a shell has hit this cell. A hard blow breaks a brick."""
    tile, box = state.grid.at(*cell), cell_box(*cell)
    if tile == tiles.BRICK and hard:
        state.grid.put(*cell, tiles.EMPTY)
        rewards.award(state, "break", box, BRICK_POINTS)
    elif tile == tiles.BRICK:
        state.emit("bump", box)
    elif tile in tiles.PRIZES:
        state.grid.put(*cell, tiles.SPENT)
        state.emit("bump", box)
        _give_prize(state, cell, tile)
    else:
        return
    _jolt(state, cell)


def _give_prize(state: State, cell: Cell, tile: str) -> None:
    column, row = cell
    if tile in COIN_PRIZES:
        rewards.gain_coin(state, cell_box(column, row + 1))
        return
    if tile not in LIFE_PRIZES:
        state.opened.append(cell)
    row += -1 if state.grid.at(column, row + 1) in tiles.SOLID else 1
    item = Item(*standing((column, row), ITEM_SIZE), "life" if tile in LIFE_PRIZES else "battery")
    state.items.append(item)
    state.emit("prize", item)


def _jolt(state: State, cell: Cell) -> None:
    """Collect the coin on a struck block, and knock over the enemies on it or inside it."""
    column, row = cell
    rewards.collect(state, column, row + 1)
    reach = Box(column * TILE, row * TILE, TILE, TILE + 4)
    for enemy in state.enemies:
        if enemy.active and enemy.overlaps(reach):
            rewards.knock_over(state, enemy, combo=0)


def tread(state: State, floor: list[Cell]) -> None:
    for cell in floor:
        crumbling = state.grid.at(*cell) == tiles.CRUMBLING
        if crumbling and all((c.column, c.row) != cell for c in state.crumbles):
            state.crumbles.append(Regrowth(*cell))
            state.emit("crumble", cell_box(*cell))


def crumble(state: State) -> None:
    for ledge in state.crumbles:
        ledge.age += 1
        if ledge.age == CRUMBLE_TICKS:
            state.grid.put(ledge.column, ledge.row, tiles.EMPTY)
            state.emit("collapse", cell_box(ledge.column, ledge.row))
    while state.crumbles and state.crumbles[0].age >= REGROW_TICKS:
        _regrow_oldest(state)


def _regrow_oldest(state: State) -> None:
    ledge = state.crumbles.pop(0)
    state.grid.put(ledge.column, ledge.row, tiles.CRUMBLING)


def restore(state: State) -> None:
    """For a new life: ledges are whole, and a battery can be had again where there was one."""
    while state.crumbles:
        _regrow_oldest(state)
    for column, row in state.opened:
        state.grid.put(column, row, state.layout.tiles[column][row])
    state.opened = []
    state.items = [item for item in state.items if item.kind != "battery"]


def pulse(state: State) -> None:
    beats, ticks = divmod(state.clock, PULSE_TICKS)
    both = beats and ticks < LINGER_TICKS
    state.grid.floors = tiles.ANY_FLOOR if both else tiles.FLOORS[beats % 2]
    if ticks == 0:
        columns = state.awake[0]
        near = "".join(state.grid.columns[columns.start : columns.stop])
        if tiles.PULSE_A in near or tiles.PULSE_B in near:
            state.emit("pulse", state.player)
