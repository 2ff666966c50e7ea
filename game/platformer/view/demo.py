"""A small film of a move that was just granted, with its buttons. It ends when Pip has done it."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.engine.maths import lerp
from game.engine.rules import Event
from game.graphics.canvas import Canvas
from game.graphics.palette import DUSK, GOLD, ICE, INK, SKY, WHITE
from game.graphics.text import text_width
from game.platformer.art import sheet
from game.platformer.rules.state import State
from game.platformer.rules.things import Move
from game.platformer.view.hero import draw_pip
from game.platformer.view.hud import below_counters, draw_panel

WIDTH, HEIGHT = 200, 136  # px; the bottom of it holds the buttons
BUTTON_ROW = 32
ENOUGH = 2  # times that the player makes a move before its film stops


class Shot(NamedTuple):
    """Pip goes from where the last shot left him to x, y, in an arc that is `hop` px high."""

    ticks: int
    x: int
    y: int
    pose: str
    facing: int = 1
    pressed: str = ""
    hop: int = 0


class Film(NamedTuple):
    buttons: tuple[str, ...]
    scenery: tuple[tuple[int, int, int, int], ...]  # rectangles
    shots: tuple[Shot, ...]  # the first only sets his place


FILMS: dict[Move, Film] = {
    "wall_jump": Film(
        ("primary",),
        ((34, 0, 14, 100), (140, 0, 52, 62), (48, 0, 92, 6)),
        (
            Shot(0, 70, 6, "idle"),
            Shot(24, 70, 6, "idle"),
            Shot(22, 118, 28, "jump", pressed="primary", hop=12),
            Shot(22, 118, 20, "cling", -1),
            Shot(26, 48, 52, "jump", -1, "primary", 12),
            Shot(22, 48, 44, "cling"),
            Shot(32, 150, 62, "jump", 1, "primary", 14),
            Shot(30, 150, 62, "win"),
        ),
    ),
    "dash": Film(
        ("primary", "special"),
        ((8, 0, 36, 14), (152, 0, 40, 14)),
        (
            Shot(0, 14, 14, "idle"),
            Shot(28, 14, 14, "idle"),
            Shot(26, 50, 58, "jump", pressed="primary", hop=12),
            Shot(18, 144, 58, "dash", pressed="special"),
            Shot(20, 162, 14, "fall", hop=10),
            Shot(30, 162, 14, "win"),
        ),
    ),
}


class MoveDemo:
    def __init__(self) -> None:
        self.showing: Move | None = None
        self._made: Counter[str] = Counter()
        self._tick = 0

    def update(self, state: State, events: Sequence[Event]) -> None:
        if state.moves:
            self._made.update(event.name for event in events)
            newest = state.moves[-1]
            learning = self._made[newest] < ENOUGH and state.phase != "winning"
            self._tick = self._tick + 1 if newest == self.showing else 0
            self.showing = newest if learning else None

    def draw(self, canvas: Canvas, button_name: Callable[[str], str]) -> None:
        if not self.showing:
            return
        film, left, bottom = FILMS[self.showing], 12, below_counters(canvas) - HEIGHT
        draw_panel(canvas, left, bottom, WIDTH, HEIGHT)
        for x, y, width, height in film.scenery:
            canvas.draw_rect(left + x, bottom + BUTTON_ROW + y, width, height, SKY)
            canvas.draw_outline(left + x, bottom + BUTTON_ROW + y, width, height, ICE)
        shot, pip_x, pip_y = _moment(film, self._tick)
        sprite = sheet(f"pip/{shot.pose}")[0]
        draw_pip(canvas, sprite, left + pip_x, bottom + BUTTON_ROW + pip_y, shot.facing)
        for index, action in enumerate(film.buttons):
            centre = left + WIDTH * (index + 0.5) / len(film.buttons)
            _draw_button(canvas, button_name(action), centre, bottom + 5, action == shot.pressed)


def _moment(film: Film, tick: int) -> tuple[Shot, float, float]:
    """The shot that is on at a tick of the looping film, and where Pip is."""
    shots = film.shots
    tick, index = tick % sum(shot.ticks for shot in shots), 0
    while tick >= shots[index].ticks:
        tick, index = tick - shots[index].ticks, index + 1
    before, shot, share = shots[index - 1], shots[index], tick / shots[index].ticks
    arc = 4 * share * (1 - share) * shot.hop
    return shot, lerp(before.x, shot.x, share), lerp(before.y, shot.y, share) + arc


def _draw_button(canvas: Canvas, name: str, x: float, y: float, pressed: bool) -> None:
    width = text_width(name) + 16
    canvas.draw_rect(x - width / 2, y, width, 22, GOLD if pressed else DUSK)
    canvas.draw_text(name, x, y + 4, INK if pressed else WHITE, align="centre", outline=None)
