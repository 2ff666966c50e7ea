"""The fennec, its shadow, the after-images of a dash, and the ghost."""

from collections import deque
from collections.abc import Sequence

from game.engine.rules import Event
from game.graphics.canvas import Canvas
from game.graphics.palette import CLAY, CORAL, GOLD, ICE, LEMON, ORANGE
from game.graphics.sprites import faded, silhouette
from game.runner.art import sheet
from game.runner.rules import State
from game.runner.rules.hero import WIDTH

RUN_FRAMES = 8
RISING, HANGING, FALLING, DIVING, LANDING, SLIDING, DAZED = 8, 9, 10, 11, 12, 13, 15
STRIDE_PX = 20  # of road for each frame of the run
HANGING_BELOW = 4  # px a tick
LANDING_TICKS = 4
LEFT, BELOW = 46, 2  # px from the sprite's corner to the hitbox's
KNOCKED_BACK_PX = 16
LABEL_HEIGHT = 88  # px: over the ghost's ears. Below the road, the hint strip would cover it.
TRAIL = ((12, CORAL), (8, ORANGE), (4, GOLD))  # ticks ago
GLOW = ((-2, 0), (2, 0), (0, 2), (0, -2))


def _stride(x: float) -> int:
    return int(x / STRIDE_PX) % RUN_FRAMES


class HeroView:
    def __init__(self) -> None:
        self._landing_ticks = 0
        self._trail: deque[tuple[int, float, float]] = deque(maxlen=TRAIL[0][0])

    def update(self, state: State, events: Sequence[Event]) -> None:
        landed = any(event.name == "land" for event in events)
        self._landing_ticks = LANDING_TICKS if landed else self._landing_ticks - 1
        self._trail.appendleft((self._pose(state), state.player.x, state.player.y))

    def draw(self, canvas: Canvas, state: State, blend: float) -> None:
        x, y = state.player.blended(blend)
        x -= min(KNOCKED_BACK_PX, 2 * state.crashed_ticks)
        shadow = 40 - y // 12 * 2
        canvas.draw_rect(x + (WIDTH - shadow) / 2, -6, shadow, 4, CLAY)
        sprite = sheet("fennec")[self._pose(state)]
        if state.dash_ticks:
            self._draw_trail(canvas, state.dash_ticks, x - state.player.x)
            glow = silhouette(sprite, LEMON)
            canvas.draw_batch((glow, x - LEFT + dx, y - BELOW + dy) for dx, dy in GLOW)
        canvas.draw_sprite(sprite, x - LEFT, y - BELOW)

    def _draw_trail(self, canvas: Canvas, ticks_left: int, lag: float) -> None:
        """The images drop away one by one as the dash runs out."""
        for ago, colour in TRAIL:
            if ago <= min(len(self._trail), ticks_left / 5):
                pose, x, y = self._trail[ago - 1]
                canvas.draw_sprite(
                    silhouette(sheet("fennec")[pose], colour), x + lag - LEFT, y - BELOW
                )

    def _pose(self, state: State) -> int:
        hero = state.player
        if state.crashed_ticks:
            return DAZED
        if hero.diving:
            return DIVING
        if hero.ducked:
            return SLIDING + _stride(hero.x / 2) % 2
        if hero.y > 0:
            return HANGING if abs(hero.vy) < HANGING_BELOW else RISING if hero.vy > 0 else FALLING
        return LANDING if self._landing_ticks > 0 else _stride(hero.x)


def draw_ghost(canvas: Canvas, x: float, y: float, left: float) -> None:
    """A ghost that is out of the picture is shown as an arrow at the edge."""
    if x + LEFT < left:
        canvas.draw_text("← Ghost", left + 8, LABEL_HEIGHT, ICE)
    elif x - LEFT > left + canvas.width:
        canvas.draw_text("Ghost →", left + canvas.width - 8, LABEL_HEIGHT, ICE, align="right")
    else:
        sprite = sheet("fennec")[HANGING if y > 0 else _stride(x)]
        for layer in (faded(sprite, 170), faded(silhouette(sprite, ICE), 110)):
            canvas.draw_sprite(layer, x - LEFT, y - BELOW)
        canvas.draw_text("Ghost", x + WIDTH / 2, y + LABEL_HEIGHT, ICE, align="centre")
