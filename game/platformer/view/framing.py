"""Where the camera looks: ahead of Pip, level with his last footing, and down to his next."""

from game.engine.body import Box
from game.engine.maths import approach, clamp
from game.engine.rules import TICKS_PER_SECOND
from game.graphics.camera import Camera
from game.platformer.rules import tiles
from game.platformer.rules.contact import BOUNCE_TICKS
from game.platformer.rules.player import RUN_SPEED
from game.platformer.rules.state import State
from game.platformer.rules.things import middle
from game.platformer.rules.tiles import TILE
from game.scene import WIDE

LEAD = 48  # px ahead of someone who stands still
LEAD_TICKS = 22  # and this many ticks of his speed more, half of which the easing eats up
LEAD_CHANGE = 3.5  # px a tick: a short step back does not swing the picture
FOOTING_SHARE = 0.36  # of the picture's height is below the ground he stands on
HEADROOM_SHARE = 0.34  # a jump up to this much of it leaves the camera alone
FALL_LEAD_TICKS = 20
KEEP_BELOW = KEEP_ABOVE = 3 * TILE  # px between Pip and the edges, at least
KEEP_BESIDE = TILE
LANDING_COLUMNS, LANDING_ROWS = 8, 12  # how far ahead and below to look for where he comes down
WALL_COLUMNS = 3  # a wall this near, and a fall no quicker than this in px a tick, mean a climb
CLIMBING_FALL = 8
BELOW_LANDING = 1.5 * TILE  # px of it to keep in view


class Framing:
    def __init__(self, state: State) -> None:
        self.camera = Camera(0, 0, *WIDE)
        self.snap(state)

    def resize(self, state: State, width: int, height: int) -> None:
        if (width, height) != (self.camera.width, self.camera.height):
            self.camera.width, self.camera.height = width, height
            self.snap(state)

    def snap(self, state: State) -> None:
        """Jump to the target, with no easing or interpolation."""
        self._lead: float = LEAD * state.player.facing
        self.footing = state.player.y
        self.camera.jump_to(*self._target(state))

    def follow(self, state: State) -> None:
        player, camera = state.player, self.camera
        if state.phase == "dying":
            camera.remember()
            return
        if player.wall_coyote or player.pushed:  # to and fro in a shaft: do not swing with him
            self._lead = approach(self._lead, 0, LEAD_CHANGE)
        elif player.vx:
            lead = LEAD * player.facing + clamp(player.vx, -RUN_SPEED, RUN_SPEED) * LEAD_TICKS
            self._lead = approach(self._lead, lead, LEAD_CHANGE)
        thrown = player.launched > BOUNCE_TICKS  # by a spring, an updraft or a wall jump
        if player.on_ground or thrown or player.wall_coyote:
            self.footing = player.y
        self.footing = clamp(self.footing, player.y - camera.height * HEADROOM_SHARE, player.y)
        camera.follow(*self._target(state), 1 / TICKS_PER_SECOND)
        camera.x, camera.y = self._allowed(state, camera.x, camera.y)

    def around_checkpoint(self, state: State) -> Box:
        """Roughly the area that will be in view after a respawn."""
        (column, row), width, height = state.checkpoint, self.camera.width, self.camera.height
        x, y = column * TILE + LEAD - width / 2, row * TILE - height * FOOTING_SHARE
        return Box(max(0, x), max(0, y), width, height)

    def _target(self, state: State) -> tuple[float, float]:
        player, camera, arena = state.player, self.camera, state.layout.arena
        x = middle(player) + self._lead - camera.width / 2
        y = self.footing - camera.height * FOOTING_SHARE
        if player.y == self.footing and player.vy < 0:
            y += player.vy * FALL_LEAD_TICKS
        if not (player.on_ground or _climbing(state)):
            y = min(y, _landing_height(state) - BELOW_LANDING)
        if arena and state.boss and state.fighting:
            # An upright picture is narrower than the arena: keep both of them in it if we can.
            between = (middle(player) + middle(state.boss) - camera.width) / 2
            x = _within(between, camera.width, arena.x - TILE, arena.width + 2 * TILE)
            y = arena.y - KEEP_BELOW
        return self._allowed(state, x, y)

    def _allowed(self, state: State, x: float, y: float) -> tuple[float, float]:
        """The nearest camera place that shows Pip, and stays in the level unless he is above it."""
        player, width, height = state.player, self.camera.width, self.camera.height
        head = player.y + player.height
        x = clamp(x, player.x + player.width + KEEP_BESIDE - width, player.x - KEEP_BESIDE)
        y = clamp(y, head + KEEP_ABOVE - height, player.y - KEEP_BELOW)
        top = max(state.grid.height * TILE, head + TILE)
        return _within(x, width, 0, state.grid.width * TILE), max(0, min(y, top - height))


def _climbing(state: State) -> bool:
    """While Pip climbs, the camera shows what is above him instead of the floor."""
    player, grid = state.player, state.grid
    if "wall_jump" not in state.moves or player.vy < -CLIMBING_FALL:
        return False
    column, row = tiles.cell_of(player)
    beside = range(max(0, column - WALL_COLUMNS), min(grid.width, column + WALL_COLUMNS + 1))
    return any(grid.at(c, row) in tiles.SOLID for c in beside)


def _landing_height(state: State) -> float:
    """The top of the highest floor below and ahead of Pip. Over a chasm, his own height."""
    player, grid = state.player, state.grid
    column, feet = tiles.cell_of(player)[0], int(player.y // TILE)
    ahead = range(column, column + LANDING_COLUMNS * player.facing, player.facing)
    columns = [grid.columns[c] for c in ahead if 0 <= c < grid.width]
    for row in reversed(range(max(0, feet - LANDING_ROWS), min(feet, grid.height))):
        if any(stack[row] in tiles.SUPPORTS for stack in columns):
            return (row + 1) * TILE
    return player.y


def _within(x: float, width: float, left: float, room: float) -> float:
    """Keep a stretch inside the room, or centre it if it does not fit."""
    return clamp(x, left, left + room - width) if room > width else left + (room - width) / 2
