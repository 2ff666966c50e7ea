"""The rocket's move: one level dash, which the ground, a bounce or a fuel orb gives back."""

from game.engine.body import Box
from game.platformer.rules import blocks, tiles
from game.platformer.rules.mover import fits, move_x
from game.platformer.rules.state import State
from game.platformer.rules.things import Regrowth
from game.platformer.rules.tiles import TILE, Cell, cell_box

SPEED = 11.0  # px a tick
END_SPEED = 5.8  # he comes out of it at a run
JUMP_SPEED = 8.0  # what a jump out of a dash keeps of its speed
AIM_TICKS = 3  # he hangs still at first, and can still be turned round
TICKS = 12  # of flight: a little over 4 tiles
REST_TICKS = 8  # between two dashes along the ground
BUFFER_TICKS = 6
CORNER_NUDGE = 14  # px up or down, around a corner that the dash only clips
ORB_REACH = 6  # px beyond its tile
ORB_TICKS = 120  # until a used orb is back


def start_if_asked(state: State, held: bool) -> None:
    player = state.player
    pressed, player.dash_held = held and not player.dash_held, held
    player.dash_buffer = BUFFER_TICKS + 1 if pressed else max(0, player.dash_buffer - 1)
    player.dash_rest = max(0, player.dash_rest - 1) if player.on_ground else 0
    if player.dash_buffer and player.can_dash and not player.dashing and not player.dash_rest:
        player.dashing, player.can_dash = AIM_TICKS + TICKS, False
        player.dash_buffer = player.pushed = player.launched = 0
        player.whirling = player.wall_sliding = player.skidding = False
        state.emit("dash", player)


def fly(state: State, way: int) -> None:
    """One tick of a dash. There is no gravity, and bricks break."""
    player = state.player
    player.dashing -= 1
    player.vx = player.vy = 0.0
    if player.dashing >= TICKS:
        player.facing = way or player.facing
        return
    player.vx = player.facing * (SPEED if player.dashing else END_SPEED)
    player.dash_rest = REST_TICKS
    x = player.x + player.facing * SPEED
    for cell in move_x(state.grid, player, x):
        blocks.strike(state, cell, hard=True)
    walls = move_x(state.grid, player, x)
    if walls and not _nudge_around(state, walls, x):
        player.vx, player.dashing = 0.0, 0


def _nudge_around(state: State, walls: list[Cell], x: float) -> bool:
    player = state.player
    for y in ((walls[-1][1] + 1) * TILE, walls[0][1] * TILE - player.height):
        if abs(y - player.y) <= CORNER_NUDGE and fits(state.grid, player, x, y):
            player.x, player.y = x, y
            return True
    return False


def refill(state: State, where: Box | None = None) -> None:
    if "dash" in state.moves and not state.player.can_dash:
        state.player.can_dash = True
        state.emit("orb" if where else "refill", where or state.player)


def touch_orbs(state: State) -> None:
    """An orb is used up only if Pip's dash is spent."""
    if state.player.can_dash:
        return
    for column, row, tile in state.grid.under(state.player.inset(-ORB_REACH, -ORB_REACH)):
        if tile == tiles.ORB:
            state.grid.put(column, row, tiles.USED_ORB)
            state.used_orbs.append(Regrowth(column, row))
            refill(state, cell_box(column, row))
            return


def regrow_orbs(state: State, ticks: int = 1) -> None:
    for orb in state.used_orbs:
        orb.age += ticks
    while state.used_orbs and state.used_orbs[0].age >= ORB_TICKS:
        orb = state.used_orbs.pop(0)
        state.grid.put(orb.column, orb.row, tiles.ORB)
