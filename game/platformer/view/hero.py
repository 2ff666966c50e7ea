"""Pip's poses, and the ghost of his best run."""

from collections.abc import Sequence

from game.engine.rules import Event
from game.graphics.canvas import Canvas
from game.graphics.effects import Effects
from game.graphics.palette import ICE, SKY, WHITE
from game.graphics.sprites import Sprite, animate, faded, flipped, midbottom, silhouette
from game.platformer.art import sheet
from game.platformer.rules.player import WALK_SPEED
from game.platformer.rules.state import State
from game.platformer.rules.things import PLAYER_SIZE

STRIDE_PX = 13  # walked for each frame of the walk, so that the feet keep pace with the ground
SPRINT_PX = 18
RUNNING = WALK_SPEED + 0.8  # px a tick
LANDING_TICKS = 3  # for each frame of the squash
HURT_TICKS = 18
BURST_TICKS = 12  # of dying, after which he is in pieces
CHARGES = ("battery", "magnet", "rocket", "refill", "orb")  # events at which he lights up
SINK = 2  # px: his outline overlaps the ground's


class Hero:
    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self._tick = 0
        self._walked = 0.0
        self._last: dict[str, int] = {}  # the tick of each kind of event
        self._ghost_was = (0.0, 0.0)
        self._ghost_facing = 1

    def update(self, state: State, events: Sequence[Event]) -> None:
        self._tick += 1
        self._walked += abs(state.player.vx)
        for event in events:
            self._last[event.name] = self._tick

    def _since(self, name: str) -> int:
        return self._tick - self._last.get(name, -1000)

    def pose(self, state: State) -> tuple[str, float]:
        """The name of a sheet and a frame of it, which wraps round."""
        player, speed = state.player, abs(state.player.vx)
        if state.phase == "dying" or self._since("hurt") < HURT_TICKS:
            return "hurt", 0
        if player.dashing:
            return "dash", 0
        if player.wall_sliding:
            return "cling", self._tick / 5
        if player.whirling:
            return "whirl", self._tick / 3
        if not player.on_ground:
            if player.vy < -3:
                return "fall", self._tick / 5
            return "jump", (player.vy < 9) + (player.vy < 3)
        if state.phase == "winning":
            return "win", self._tick / 7
        if self._since("land") < 3 * LANDING_TICKS:
            return "land", self._since("land") / LANDING_TICKS
        if player.skidding:
            return "skid", 0
        if speed > RUNNING:
            return "run", self._walked / SPRINT_PX
        return ("walk", self._walked / STRIDE_PX) if speed else ("idle", self._tick / 9)

    def draw(self, canvas: Canvas, state: State, blend: float) -> None:
        player = state.player
        if state.phase == "dying" and state.phase_ticks >= BURST_TICKS:
            return
        name, frame = self.pose(state)
        sprite = animate(sheet(f"{'powered' if player.powered else 'pip'}/{name}"), frame, 1)
        spent = "dash" in state.moves and not player.can_dash
        tint = faded(silhouette(sprite, SKY), 140) if spent else None
        if min(map(self._since, CHARGES)) < 5:
            sprite = silhouette(sprite, WHITE)
        elif player.safe and state.phase == "alive" and not player.waiting:
            sprite = faded(sprite, 110 if self._effects.blink(self._tick) else 190)
        x, y = player.blended(blend)
        facing = -player.wall if player.wall_sliding else player.facing
        if "dash" in state.moves:
            pack = sheet("rocket_pack")[2 if spent else self._tick // 8 % 2]
            draw_pip(canvas, pack, x - facing * 17, y + 4, facing)
        draw_pip(canvas, sprite, x, y, facing)
        if tint:
            draw_pip(canvas, tint, x, y, facing)
        if player.waiting:
            draw_pip(canvas, animate(sheet("bubble"), self._tick, 30), x, y - 8, 1)

    def draw_ghost(self, canvas: Canvas, x: float, y: float) -> None:
        """A ghost records only positions, so its pose is guessed from how it moves."""
        across, up = x - self._ghost_was[0], y - self._ghost_was[1]
        self._ghost_was = x, y
        if across:
            self._ghost_facing = 1 if across > 0 else -1
        name = "fall" if up else "run" if across else "idle"
        sprite = animate(sheet(f"pip/{name}"), self._tick, 4)
        for ghostly in (faded(silhouette(sprite, ICE), 90), faded(sprite, 90)):
            draw_pip(canvas, ghostly, x, y, self._ghost_facing)


def draw_pip(canvas: Canvas, sprite: Sprite, x: float, y: float, facing: int) -> None:
    sprite = flipped(sprite) if facing < 0 else sprite
    canvas.draw_sprite(*midbottom(sprite, x + PLAYER_SIZE[0] / 2, y - SINK))
