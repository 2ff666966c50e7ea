"""Moving platforms. Where one is follows from its clock, so neighbours always keep in step."""

from game.platformer.rules.layout import Rail
from game.platformer.rules.mover import move_x, move_y
from game.platformer.rules.state import State
from game.platformer.rules.things import PLATFORM_HEIGHT, Platform, Player, middle
from game.platformer.rules.tiles import TILE

TICKS_PER_TILE = 16
REST_TICKS = 36  # at each end
FERRY_TILES = 13  # on a rail this long, a platform is a ferry: it never leaves Pip behind


def make(state: State, index: int) -> Platform:
    rail = state.layout.rails[index]
    clock = 0 if rail.length >= FERRY_TILES else state.clock
    x, y = _place(rail, clock)
    return Platform(x, y, rail.width * TILE, PLATFORM_HEIGHT, rail=index, clock=clock)


def move(state: State) -> None:
    for platform in state.platforms:
        rail = state.layout.rails[platform.rail]
        platform.remember()
        free = rail.length < FERRY_TILES or _rides(state.player, platform)
        platform.clock += 1 if free else _fetch(state.player, platform, rail)
        platform.x, platform.y = _place(rail, platform.clock)
        platform.vx, platform.vy = platform.x - platform.was_x, platform.y - platform.was_y


def _fetch(player: Player, ferry: Platform, rail: Rail) -> int:
    """An empty ferry's clock runs on, stops, or runs back, whichever keeps it next to Pip."""
    trips, ticks = _progress(rail, ferry.clock)
    way = -1 if trips % 2 else 1
    if rail.upright:
        left_behind = (ferry.y + PLATFORM_HEIGHT - player.y) * way
    else:
        left_behind = (middle(ferry) - middle(player)) * way - ferry.width / 2
    if left_behind < 0:
        return 1
    return -1 if left_behind > TILE and ticks else 0


def carry(state: State) -> None:
    player = state.player
    for platform in state.platforms:
        if _rides(player, platform):
            move_x(state.grid, player, player.x + platform.vx)
            move_y(state.grid, player, platform.y + PLATFORM_HEIGHT)
            return


def catch(state: State) -> bool:
    """Put Pip on a platform whose top his feet have just crossed, and say whether there was one."""
    player = state.player
    for platform in state.platforms:
        top = platform.y + PLATFORM_HEIGHT
        crossed = player.was_y >= platform.was_y + PLATFORM_HEIGHT and player.y <= top
        if crossed and _over(player, platform.x, platform.width):
            return not move_y(state.grid, player, top)
    return False


def _rides(player: Player, platform: Platform) -> bool:
    level = player.y == platform.was_y + PLATFORM_HEIGHT
    return level and player.on_ground and _over(player, platform.was_x, platform.width)


def _over(player: Player, x: float, width: float) -> bool:
    return x - player.width < player.x < x + width


def _progress(rail: Rail, clock: int) -> tuple[int, int]:
    """Trips made from end to end, and ticks into the next, which begins with a rest."""
    head_start = REST_TICKS + rail.start * TICKS_PER_TILE if rail.start else 0
    return divmod(clock + head_start, REST_TICKS + rail.length * TICKS_PER_TILE)


def _place(rail: Rail, clock: int) -> tuple[float, float]:
    travel = rail.length * TICKS_PER_TILE
    trips, ticks = _progress(rail, clock)
    ticks = max(0, ticks - REST_TICKS)
    along = (travel - ticks if trips % 2 else ticks) * TILE / TICKS_PER_TILE
    x, y = rail.column * TILE, (rail.row + 1) * TILE - PLATFORM_HEIGHT
    return (x, y + along) if rail.upright else (x + along, y)
