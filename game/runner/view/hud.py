"""Score, streak, the dash meter, announcements, and the balloon that marks the best score."""

from collections.abc import Sequence
from math import sin

from game.cabinet import Frame
from game.engine.maths import lerp
from game.engine.rules import Event
from game.graphics.canvas import Canvas
from game.graphics.palette import DUSK, GOLD, ICE, INK, LEMON, MINT, WHITE
from game.runner.art import sheet
from game.runner.rules import State
from game.runner.rules.dash import DASH_TICKS
from game.runner.rules.pace import LEG, SIGHT
from game.runner.rules.rewards import FULL_CHARGE
from game.runner.view.backdrop import REGIONS, layout_of

MARGIN = 16
METER_SIZE = (132, 12)
BANNER_TICKS = 130
BALLOON_PX = 3.0  # ahead of the hero, for each point still needed
BALLOON_HEIGHT = 204  # above the road: out of the way of any jump


class Hud:
    def __init__(self) -> None:
        self._tick = 0
        self._score = 0.0  # eased, so that the balloon glides when a bonus comes
        self._banner = (REGIONS[0], "")
        self._banner_until = BANNER_TICKS
        self._best_to_beat: int | None = None

    def update(self, state: State, events: Sequence[Event]) -> None:
        self._tick += 1
        self._score = lerp(self._score, state.score, 0.12)
        for event in events:
            if event.name == "gate":
                region = REGIONS[int(event.x // LEG) % len(REGIONS)]
                self._announce(region, f"Post delivered +{event.value}" if event.value else "")
        if self._best_to_beat and state.score > self._best_to_beat:
            self._best_to_beat = 0
            self._announce("★ New best! ★", "")

    def _announce(self, title: str, detail: str) -> None:
        self._banner, self._banner_until = (title, detail), self._tick + BANNER_TICKS

    def draw_balloon(self, canvas: Canvas, frame: Frame) -> None:
        """The balloon marks the best score: the hero passes it just as the score does."""
        x = canvas.width - SIGHT + (frame.best - self._score) * BALLOON_PX
        if frame.best and -MARGIN * 4 < x < canvas.width + MARGIN * 4:
            sprite = sheet("balloon")[0]
            y = layout_of(canvas).road + BALLOON_HEIGHT + 4 * sin(self._tick / 24)
            canvas.draw_sprite(sprite, x - sprite.width / 2, y)
            canvas.draw_text("Best", x, y - 14, LEMON, align="centre")

    def draw(self, canvas: Canvas, state: State, frame: Frame) -> None:
        best = frame.best
        if self._best_to_beat is None or not frame.sets_records:
            self._best_to_beat = best if frame.sets_records else 0
        top, middle = canvas.height - MARGIN, canvas.width / 2
        _draw_number(canvas, state.score, middle, top - 35)
        if best:
            canvas.draw_text(f"Best {best}", middle, top - 60, LEMON, align="centre")
        if frame.ghost_score not in (None, best):
            canvas.draw_text(f"Ghost {frame.ghost_score}", MARGIN, top - 92, ICE)
        canvas.draw_sprite(sheet("letter")[0], MARGIN - 2, top - 27)
        canvas.draw_text(str(state.satchel), MARGIN + 36, top - 21, scale=3)
        if state.multiplier > 1:
            right = MARGIN + METER_SIZE[0]
            canvas.draw_text(f"×{state.multiplier}", right, top - 21, GOLD, 3, "right")
        _draw_meter(canvas, state, top - 46)
        if self._tick < self._banner_until and not state.crashed_ticks:
            self._draw_banner(canvas)

    def _draw_banner(self, canvas: Canvas) -> None:
        title, detail = self._banner
        age = self._tick - self._banner_until + BANNER_TICKS
        y = canvas.height * 0.72 + max(0, 8 - age) ** 2 / 2
        canvas.draw_text(title, canvas.width / 2, y, WHITE, 4, "centre")
        if detail:
            canvas.draw_text(detail, canvas.width / 2, y - 32, LEMON, 3, "centre")


def _draw_number(canvas: Canvas, number: int, middle: float, y: float) -> None:
    """A digit at a time: it changes so often that whole lines would never be reused."""
    digits, scale = str(number), 5
    for place, digit in enumerate(digits):
        canvas.draw_text(digit, middle + (place - len(digits) / 2) * 6 * scale, y, WHITE, scale)


def _draw_meter(canvas: Canvas, state: State, y: float) -> None:
    width, height = METER_SIZE
    dashing = state.dash_ticks > 0
    share = state.dash_ticks / DASH_TICKS if dashing else state.charge / FULL_CHARGE
    canvas.draw_rect(MARGIN - 2, y - 2, width + 4, height + 4, INK)
    canvas.draw_rect(MARGIN, y, width, height, DUSK)
    canvas.draw_rect(MARGIN, y, width * share, height, GOLD if dashing else MINT)
    canvas.draw_rect(MARGIN, y + height - 4, width * share, 2, WHITE)
    canvas.draw_text("DASH!" if dashing else "Dash", MARGIN, y - 22, GOLD if dashing else WHITE)
