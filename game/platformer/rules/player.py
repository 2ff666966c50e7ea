"""How Pip moves. Speeds are in px a tick, and accelerations in px a tick each tick."""

from dataclasses import replace

from game.engine.inputs import Input
from game.engine.maths import approach, clamp, lerp
from game.platformer.rules import blocks, dash, platforms, tiles, wall_jump
from game.platformer.rules.mover import fits, move_x, move_y, ride_belt
from game.platformer.rules.state import State
from game.platformer.rules.tiles import TILE, Cell

WALK_SPEED = 3.6
RUN_SPEED = 5.8
RUN_START_TICKS = 50  # of walking one way before it starts to become a run
FULL_RUN_TICKS = 85  # and until it is one
ACCELERATION = 0.36
RUN_ACCELERATION = 0.16  # above walking speed
FRICTION = 0.48
SKID = 0.7
AIR_CONTROL = 0.32
AIR_TURN = 0.5
AIR_DRAG = 0.2

JUMP_SPEED = 11.8  # 4.3 tiles
RUNNING_JUMP_SPEED = 13.1  # 5.3 tiles
RISING_GRAVITY = 0.5
RELEASED_GRAVITY = 1.5  # letting go cuts a jump short
APEX_GRAVITY = 0.26  # a held jump hangs at the top, which gives time to aim
APEX_SPEED = 1.5
FALLING_GRAVITY = 0.7
FALL_SPEED = 11.0
COYOTE_TICKS = 6
BUFFER_TICKS = 6
CORNER_NUDGE = 9  # px sideways, around a ceiling's corner
LEDGE_NUDGE = 7  # px up, onto a ledge that a jump just missed

WHIRL_SPEED = 9.6  # the battery's second jump: 3 tiles
GLIDE_SPEED = 2.0
SPRING_SPEED = 17.2  # 9 tiles, held or not
SPRING_TICKS = 34
UPDRAFT_SPEED = 6.5
UPDRAFT_LIFT = 1.4
UPDRAFT_TICKS = 14  # how long its push lasts after leaving it
HARD_LANDING = 3.0  # slower than this makes no sound

CEILINGS = tiles.SOLID | tiles.HIDDEN


def move(state: State, held: Input) -> None:
    player, way = state.player, held.right - held.left
    platforms.carry(state)
    if "dash" in state.moves:
        dash.start_if_asked(state, held.special)
    if "wall_jump" in state.moves:
        wall_jump.feel_for_wall(state, way)
    player.pushed = max(0, player.pushed - 1)
    if player.pushed:
        _steer(state, -player.wall, running=False)
    elif not player.dashing:
        _steer(state, way, running=held.secondary)
    _jump(state, held.primary or held.up)
    if player.dashing:
        dash.fly(state, way)
        player.on_ground &= _has_footing(state)
        return
    _fall(state)
    _move_across(state)
    if player.vy > 0:
        _rise(state)
    else:
        _descend(state)


def bounce(state: State, speed: float, ticks: int) -> None:
    """A spring, a stomp or an updraft throws Pip upward, and gives him his dash back."""
    player = state.player
    if player.dashing:
        player.vx = clamp(player.vx, -dash.END_SPEED, dash.END_SPEED)
    player.launch(speed, ticks)
    dash.refill(state)


def _has_footing(state: State) -> bool:
    return bool(move_y(state.grid, replace(state.player), state.player.y - 1))


def _steer(state: State, way: int, *, running: bool) -> None:
    player = state.player
    _run_up(state, way, running=running)
    player.facing = way or player.facing
    turning = way * player.vx < 0
    was_skidding = player.skidding
    player.skidding = player.on_ground and turning and (was_skidding or abs(player.vx) > 2.5)
    if player.skidding and not was_skidding:
        state.emit("skid", player)

    pace = (player.run_up_ticks - RUN_START_TICKS) / (FULL_RUN_TICKS - RUN_START_TICKS)
    top_speed = RUN_SPEED if running else lerp(WALK_SPEED, RUN_SPEED, clamp(pace, 0, 1))
    if not way:
        rate = FRICTION if player.on_ground else AIR_DRAG
    elif turning:
        rate = SKID if player.on_ground else AIR_TURN
    elif abs(player.vx) >= WALK_SPEED:
        rate = RUN_ACCELERATION
    else:
        rate = ACCELERATION if player.on_ground else AIR_CONTROL
    player.vx = approach(player.vx, way * top_speed, rate)


def _run_up(state: State, way: int, *, running: bool) -> None:
    """Holding one way becomes a run by itself, so two thumbs are enough for every jump."""
    player = state.player
    if way != player.facing:
        player.run_up_ticks = 0
    elif player.on_ground and player.run_up_ticks < FULL_RUN_TICKS:
        at_speed = running and abs(player.vx) == RUN_SPEED
        player.run_up_ticks = FULL_RUN_TICKS if at_speed else player.run_up_ticks + 1
        if player.run_up_ticks == FULL_RUN_TICKS:
            state.emit("run", player)


def _jump(state: State, held: bool) -> None:
    player = state.player
    pressed, player.jump_held = held and not player.jump_held, held
    player.buffer = BUFFER_TICKS + 1 if pressed else max(0, player.buffer - 1)
    player.coyote = COYOTE_TICKS + 1 if player.on_ground else max(0, player.coyote - 1)
    player.whirling &= held and player.powered
    if player.buffer and player.coyote:
        player.vx = clamp(player.vx, -dash.JUMP_SPEED, dash.JUMP_SPEED)
        if player.dashing:
            dash.refill(state)
        pace = clamp((abs(player.vx) - WALK_SPEED) / (RUN_SPEED - WALK_SPEED), 0, 1)
        player.launch(lerp(JUMP_SPEED, RUNNING_JUMP_SPEED, pace), 0)
        state.emit("jump", player)
    elif player.buffer and player.wall_coyote and not _about_to_land(state):
        wall_jump.jump(state)
    elif pressed and player.powered and not player.dashing and not _about_to_land(state):
        if player.can_whirl:
            player.vy, player.buffer = max(player.vy, WHIRL_SPEED), 0
            state.emit("whirl", player)
        player.whirling, player.can_whirl = True, False


def _about_to_land(state: State) -> bool:
    """If so, a press of jump is kept for the ground, and not used on a wall or a whirl."""
    player = state.player
    return player.vy < 0 and bool(move_y(state.grid, replace(player), player.y + 3 * player.vy))


def _fall(state: State) -> None:
    player = state.player
    player.launched = max(0, player.launched - 1)
    if any(tile == tiles.UPDRAFT for _, _, tile in state.grid.under(player)):
        bounce(state, approach(player.vy, UPDRAFT_SPEED, UPDRAFT_LIFT), UPDRAFT_TICKS)
        return
    if player.jump_held and abs(player.vy) < APEX_SPEED and not player.coyote:
        gravity = APEX_GRAVITY
    elif player.vy > 0:
        gravity = RISING_GRAVITY if player.jump_held or player.launched else RELEASED_GRAVITY
    else:
        gravity = FALLING_GRAVITY
    fastest = wall_jump.SLIDE_SPEED if player.wall_sliding else FALL_SPEED
    player.vy = max(player.vy - gravity, -GLIDE_SPEED if player.whirling else -fastest)


def _move_across(state: State) -> None:
    player, grid = state.player, state.grid
    x = player.x + player.vx
    walls = move_x(grid, player, x)
    if not walls:
        return
    top = (walls[0][1] + 1) * TILE
    # A walk drops into a gap of one tile; a run skims over it.
    may_climb = not player.coyote or abs(player.vx) > WALK_SPEED
    if may_climb and top - player.y <= LEDGE_NUDGE and fits(grid, player, x, top):
        player.x, player.y = x, top
        return
    player.vx = 0.0
    if player.on_ground:
        player.run_up_ticks = 0


def _rise(state: State) -> None:
    player = state.player
    y = player.y + player.vy
    ceiling = move_y(state.grid, player, y, CEILINGS)
    if ceiling and _nudge_around(state, ceiling[0]):
        ceiling = move_y(state.grid, player, y, CEILINGS)
    if ceiling:
        player.vy = 0.0
        blocks.strike(state, ceiling[0], hard=player.powered)
    elif platforms.catch(state):
        _land(state)


def _nudge_around(state: State, corner: Cell) -> bool:
    player = state.player
    for x in (corner[0] * TILE - player.width, (corner[0] + 1) * TILE):
        if abs(x - player.x) <= CORNER_NUDGE and fits(state.grid, player, x, player.y + 1):
            player.x = x
            return True
    return False


def _descend(state: State) -> None:
    player, grid = state.player, state.grid
    floor = move_y(grid, player, player.y + player.vy)
    if platforms.catch(state):
        _land(state)
    elif not floor:
        player.on_ground = False
    elif springs := [cell for cell in floor if grid.at(*cell) == tiles.SPRING]:
        bounce(state, SPRING_SPEED, SPRING_TICKS)
        state.emit("spring", tiles.cell_box(*springs[0]))
    else:
        _land(state)
        blocks.tread(state, floor)
        ride_belt(grid, player, floor[0])


def _land(state: State) -> None:
    player = state.player
    if player.vy < -HARD_LANDING:
        state.emit("land", player)
    player.vy, player.combo = 0.0, 0
    player.on_ground = player.can_whirl = True
    player.whirling = player.wall_sliding = False
    dash.refill(state)
