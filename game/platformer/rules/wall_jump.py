"""The magnet's moves: slide down a wall, and jump off it. Speeds are in px a tick."""

from game.platformer.rules.state import State
from game.platformer.rules.tiles import SOLID, TILE, span

SLIDE_SPEED = 2.4
JUMP_SPEED = 10.8  # 3.6 tiles
PUSH_SPEED = 4.8  # away from the wall
PUSH_TICKS = 9  # in which steering back is ignored, so a thumb has time to change sides
LEEWAY = 8  # px from a wall at which a jump still finds it
COYOTE_TICKS = 7  # after leaving a wall, in which a jump still counts as from it


def feel_for_wall(state: State, way: int) -> None:
    """`way` is where the player steers: Pip slides only while he is pressed against the wall."""
    player = state.player
    was_sliding, player.wall_sliding = player.wall_sliding, False
    player.wall_coyote = max(0, player.wall_coyote - 1)
    if player.on_ground:
        player.wall_coyote = player.pushed = 0
        return
    for side in (player.facing, -player.facing):
        leaving = player.pushed and side == player.wall
        if not leaving and _wall_within(state, side, LEEWAY):
            player.wall, player.wall_coyote = side, COYOTE_TICKS + 1
            player.wall_sliding = way == side and player.vy < 0 and _wall_within(state, side, 1)
            break
    if player.wall_sliding and not was_sliding:
        state.emit("cling", player)


def _wall_within(state: State, side: int, reach: int) -> bool:
    """The level's own sides do not count as walls, or Pip could climb them for ever."""
    player, grid = state.player, state.grid
    x = player.x + player.width + reach - 0.5 if side > 0 else player.x - reach + 0.5
    column = int(x // TILE)
    rows = span(player.y, player.height)
    return 0 <= column < grid.width and any(grid.at(column, row) in SOLID for row in rows)


def jump(state: State) -> None:
    player = state.player
    player.launch(JUMP_SPEED, PUSH_TICKS)
    player.facing, player.run_up_ticks = -player.wall, 0
    player.vx, player.pushed = player.facing * PUSH_SPEED, PUSH_TICKS
    state.emit("wall_jump", player)
