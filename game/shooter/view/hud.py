"""The cockpit around the field: beside it on a wide canvas, above and below on an upright one."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.cabinet import Frame
from game.graphics import palette as p
from game.graphics.canvas import Canvas
from game.graphics.sprites import Placed, Sprite
from game.shooter.rules.chain import CHAIN_TICKS, multiplier
from game.shooter.rules.pickups import MAX_POWER
from game.shooter.rules.state import ENDLESS, State
from game.shooter.rules.things import HEIGHT, WIDTH, Prize
from game.shooter.view.banners import stage_title
from game.shooter.view.ship import badge

UPRIGHT_SIZE = (WIDTH, 636)
DIAL_WIDTH, DIAL_HEIGHT = 140, 62
GHOST_DIAL = (16, 38)  # on a wide canvas, in a race
PAD = 8  # px inside a dial
COUNTERS: dict[str, Prize] = {"SHIPS": "life", "BOMBS": "bomb", "POWER": "power"}

Point = tuple[int, int]


class Layout(NamedTuple):
    field: Point  # bottom-left corners, on the canvas
    panels: tuple[tuple[int, int, int, int], ...]
    dials: dict[str, Point]


WIDE_LAYOUT = Layout(
    field=(175, 0),
    panels=((0, 0, 175, 450), (625, 0, 175, 450)),
    dials={
        **{"SCORE": (16, 322), "BEST": (16, 248), "CHAIN": (16, 174)},
        **{"SHIPS": (644, 322), "BOMBS": (644, 248), "POWER": (644, 174)},
    },
)
UPRIGHT_LAYOUT = Layout(
    field=(0, 110),
    panels=((0, 0, 450, 110), (0, 560, 450, 76)),
    dials={
        **{"SCORE": (8, 571), "CHAIN": (155, 571)},
        **{"SHIPS": (8, 36), "BOMBS": (155, 36), "POWER": (302, 36)},
    },
)


def layout_of(width: int, height: int) -> Layout:
    return UPRIGHT_LAYOUT if height > width else WIDE_LAYOUT


@lru_cache(maxsize=2)
def _panels(width: int, height: int) -> list[Placed]:
    """All that never changes, drawn once."""
    layout, whole = layout_of(width, height), Canvas(pygame.Surface((width, height)))
    whole.clear(p.NIGHT)
    x, y = layout.field
    for edge, colour in ((8, p.INK), (6, p.TAN), (4, p.CLAY), (2, p.INK)):
        whole.draw_outline(x - edge, y - edge, WIDTH + 2 * edge, HEIGHT + 2 * edge, colour)
    for label, corner in layout.dials.items():
        _draw_dial(whole, label, *corner)
    if layout is WIDE_LAYOUT:
        whole.draw_text("STAR TIDE", 86, 406, p.GOLD, 3, "centre")
    return [(_cut(whole, *panel), *panel[:2]) for panel in layout.panels]


def _cut(canvas: Canvas, x: int, y: int, width: int, height: int) -> Sprite:
    return canvas.surface.subsurface(x, canvas.height - y - height, width, height)


def _draw_dial(canvas: Canvas, label: str, x: int, y: int) -> None:
    canvas.draw_rect(x, y - 2, DIAL_WIDTH, DIAL_HEIGHT + 2, p.SLATE)
    canvas.draw_rect(x, y, DIAL_WIDTH, DIAL_HEIGHT, p.DUSK)
    canvas.draw_rect(x + 2, y, DIAL_WIDTH - 4, DIAL_HEIGHT - 2, p.INK)
    if label in COUNTERS:
        canvas.draw_sprite(badge(COUNTERS[label]), x + PAD - 2, y + 4)
    canvas.draw_text(label, x + PAD, y + DIAL_HEIGHT - 22, p.ASH, outline=None)


def draw_hud(canvas: Canvas, state: State, frame: Frame) -> None:
    layout = layout_of(canvas.width, canvas.height)
    dials = layout.dials
    canvas.draw_batch(_panels(canvas.width, canvas.height))
    _draw_number(canvas, state.score, *dials["SCORE"], p.WHITE)
    _draw_chain(canvas, state, *dials["CHAIN"])
    _draw_count(canvas, state.lives, *dials["SHIPS"])
    _draw_count(canvas, state.bombs, *dials["BOMBS"])
    _draw_power(canvas, state.player.power, *dials["POWER"])
    where = f"WAVE {max(1, state.wave)}" if state.stage == ENDLESS else stage_title(state.stage)
    best = max(frame.best, state.score) if frame.sets_records else frame.best
    if layout is WIDE_LAYOUT:
        _draw_number(canvas, best, *dials["BEST"], p.MIST)
        canvas.draw_text(where, 24, 136, p.MINT)
        canvas.draw_text(state.level.capitalize(), 24, 112, p.ASH)
        _draw_buttons(canvas, frame, 652, 136)
        if frame.ghost_score is not None:
            _draw_dial(canvas, "GHOST", *GHOST_DIAL)
            _draw_number(canvas, frame.ghost_score, *GHOST_DIAL, _ghost_ink(state, frame))
    else:
        canvas.draw_text(where, 16, 12, p.MINT)
        canvas.draw_text(f"BEST {best}", WIDTH - 16, 12, p.MIST, align="right")
        if frame.ghost_score is not None:
            ink = _ghost_ink(state, frame)
            canvas.draw_text(f"GHOST {frame.ghost_score}", WIDTH // 2 - 12, 12, ink, 2, "centre")


def _ghost_ink(state: State, frame: Frame) -> p.Colour:
    """Its score dims once it is beaten."""
    return p.ASH if state.score > (frame.ghost_score or 0) else p.ICE


def _draw_buttons(canvas: Canvas, frame: Frame, x: int, y: int) -> None:
    for row, (action, deed) in enumerate((("secondary", "Focus"), ("special", "Bomb"))):
        if (button := frame.button_name(action)) not in ("", deed):
            canvas.draw_text(f"{deed}: {button}", x, y - 24 * row, p.ASH)


def _draw_number(canvas: Canvas, number: int, x: int, y: int, colour: p.Colour) -> None:
    scale = 3 if number < 10_000_000 else 2
    canvas.draw_text(str(number), x + DIAL_WIDTH - PAD, y + PAD, colour, scale, "right", None)


def _draw_count(canvas: Canvas, count: int, x: int, y: int) -> None:
    canvas.draw_text(f"×{count}", x + 46, y + 10, p.WHITE if count else p.ASH, 3)


def _draw_power(canvas: Canvas, power: int, x: int, y: int) -> None:
    for bar in range(MAX_POWER):
        colour = p.MINT if bar < power else p.DUSK
        canvas.draw_rect(x + 46 + bar * 18, y + PAD, 14, 10 + bar * 4 if bar < power else 4, colour)


def _draw_chain(canvas: Canvas, state: State, x: int, y: int) -> None:
    times, right = multiplier(state), x + DIAL_WIDTH - PAD
    canvas.draw_text(str(state.chain), x + PAD, y + 18)
    canvas.draw_text(f"×{times}", right, y + 22, p.GOLD if times > 1 else p.ASH, 4, "right")
    length = DIAL_WIDTH - 2 * PAD
    canvas.draw_rect(x + PAD, y + 6, length, 6, p.DUSK)
    canvas.draw_rect(x + PAD, y + 6, length * state.chain_ticks / CHAIN_TICKS, 6, p.GOLD)
