"""What is drawn over the world: the counters, the level's title, signs and the boss's health."""

import re
from collections.abc import Callable
from functools import lru_cache
from math import sqrt

from game.engine.clock import clock_text
from game.engine.maths import clamp
from game.graphics.canvas import Canvas
from game.graphics.palette import CORAL, DUSK, GOLD, ICE, INK, NIGHT, RED, SAND, TAN, WHITE
from game.graphics.sprites import Sprite, blank, finish
from game.graphics.text import text_width, wrap
from game.platformer.art import sheet
from game.platformer.rules.layout import WORLD_NAMES
from game.platformer.rules.state import State
from game.platformer.rules.things import BOSS_HEALTH, PLAYER_SIZE

HEART, COG, CLOCK, GEM, STAR = range(5)  # the frames of the icon sheet
HINT_STRIP = 38  # px at the bottom that the arcade may cover
PAUSE_BUTTON = 64  # px kept free at the top right
TITLE_TICKS, TITLE_SLIDE_TICKS = 110, 14
ROW = 28  # px from one row of counters to the next
LINE = 22  # px from one line of a sign to the next
IRIS_BAND = 10  # px
BUTTONS = re.compile(r"\{(left|right|up|down|primary|secondary|special)\}")


def draw_counters(canvas: Canvas, state: State) -> None:
    y, gems = canvas.height - 34, state.layout.gems
    _counter(canvas, HEART, "∞" if state.practice else str(state.lives), 10, y)
    _counter(canvas, COG, f"{state.coins:02}", 68, y)
    _counter(
        canvas,
        CLOCK,
        clock_text(state.ticks)[:-1],
        canvas.width // 2 - 56,
        y,
    )
    _counter(canvas, STAR, f"{state.score:05}", canvas.width - PAUSE_BUTTON - 102, y)
    if gems:
        _counter(
            canvas, GEM, f"{state.gems}/{gems}", *((10, y - ROW) if _narrow(canvas) else (144, y))
        )


def _narrow(canvas: Canvas) -> bool:
    """Whether the counters need two rows."""
    return canvas.width < canvas.height


def below_counters(canvas: Canvas) -> int:
    return canvas.height - 44 - ROW * _narrow(canvas)


def _counter(canvas: Canvas, icon: int, text: str, x: float, y: float) -> None:
    canvas.draw_sprite(_plate(icon, text), x, y)


@lru_cache(maxsize=16)
def _plate(icon: int, text: str) -> Sprite:
    """An icon and its number, on a dark plate so that it reads against any sky."""
    width = text_width(text) + 38
    plate = Canvas(blank(width, 26))
    plate.draw_rect(14, 2, width - 16, 22, NIGHT)
    plate.draw_rect(14, 4, width - 14, 18, NIGHT)
    plate.draw_sprite(sheet("icons")[icon], 0, 0)
    plate.draw_text(text, 32, 6, outline=None)
    return finish(plate.surface)


def point_to_ghost(canvas: Canvas, x: float, y: float) -> None:
    """A ghost that is out of the picture is shown as an arrow at the edge."""
    left, right = x < -PLAYER_SIZE[0], x > canvas.width
    below, above = y < -PLAYER_SIZE[1], y > canvas.height
    if left or right or below or above:
        words = "← Ghost" if left else "Ghost →" if right else "Ghost ↓" if below else "Ghost ↑"
        x, y = (
            clamp(x, 46, canvas.width - 46),
            clamp(y + 8, HINT_STRIP, below_counters(canvas) - 20),
        )
        canvas.draw_text(words, x, y, ICE, align="centre")


def draw_panel(canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
    canvas.draw_rect(x, y, width, height, NIGHT)
    canvas.draw_outline(x, y, width, height, TAN)
    canvas.draw_outline(x - 2, y - 2, width + 4, height + 4, INK)


def draw_title(canvas: Canvas, state: State, time: float) -> None:
    """The title slides in from the top, and out again."""
    away = max(0, 1 - min(time, TITLE_TICKS - time) / TITLE_SLIDE_TICKS)
    x, y = canvas.width // 2, below_counters(canvas) - 74 + int(150 * away * away)
    title, world = state.layout.title or "Your level", WORLD_NAMES[state.layout.world].upper()
    scale = 4 if text_width(title, 4) < canvas.width - 60 else 2
    width = max(text_width(title, scale), text_width(world)) + 48
    draw_panel(canvas, x - width // 2, y, width, 74)
    canvas.draw_text(world, x, y + 52, GOLD, align="centre", outline=None)
    canvas.draw_text(title, x, y + 14, WHITE, scale, align="centre", outline=None)


def sign_text(text: str, button_name: Callable[[str], str]) -> str:
    """A level's own words stay as they are, apart from the names of buttons."""
    return BUTTONS.sub(lambda match: button_name(match[1]), text)


@lru_cache(maxsize=8)
def _wrapped(text: str, room: int) -> tuple[list[str], int]:
    lines = wrap(text, room)
    return lines, max(map(text_width, lines))


def draw_sign(canvas: Canvas, text: str, ground: float) -> None:
    """Under the ground that Pip stands on, where it hides nothing, if there is room."""
    lines, longest = _wrapped(text, canvas.width - 90)
    width, height = longest + 62, len(lines) * LINE + 14
    x, top = (canvas.width - width) // 2, HINT_STRIP + height
    if top > ground:
        top = below_counters(canvas)
    draw_panel(canvas, x, top - height, width, height)
    canvas.draw_sprite(sheet("sign")[0], x + 8, top - height // 2 - 14)
    for index, line in enumerate(lines):
        canvas.draw_text(line, x + 48, top - 24 - index * LINE, SAND, outline=None)


def draw_boss_health(canvas: Canvas, health: int) -> None:
    part, y = 72, 16
    width = BOSS_HEALTH * (part + 4) + 8
    x = (canvas.width - width) // 2
    draw_panel(canvas, x, y, width, 22)
    canvas.draw_text("The Rust Baron", canvas.width / 2, y + 32, align="centre")
    for index in range(BOSS_HEALTH):
        left = x + 6 + index * (part + 4)
        if index < health:
            canvas.draw_rect(left, y + 6, part, 10, RED)
            canvas.draw_rect(left, y + 12, part, 4, CORAL)
        else:
            canvas.draw_rect(left, y + 10, part, 2, DUSK)


def draw_iris(canvas: Canvas, x: float, y: float, opening: float) -> None:
    """Darken all but a circle around x, y. At an opening of 1 the circle covers the canvas."""
    radius = opening * opening * (canvas.width + canvas.height)
    for bottom in range(0, canvas.height, IRIS_BAND):
        half = sqrt(max(0, radius * radius - (bottom + IRIS_BAND / 2 - y) ** 2))
        left, right = int(x - half), int(x + half)
        if left > 0:
            canvas.draw_rect(0, bottom, left, IRIS_BAND, INK)
        if right < canvas.width:
            canvas.draw_rect(right, bottom, canvas.width - right, IRIS_BAND, INK)
