"""The sprite sheets, each loaded when it is first needed."""

from functools import cache
from pathlib import Path

from game.graphics.sprites import Sprite, load_sheet

ART = Path(__file__).parent.parent / "art"

FRAME_SIZES = {  # px in the file
    "ship": (22, 28),
    "pod": (8, 10),
    "bubble": (32, 32),
    "shots": (14, 20),
    "bullets": (16, 16),
    "needles": (16, 16),
    "pickups": (16, 16),
    "star": (9, 9),
    "pop": (28, 28),
    "blast": (56, 56),
    "twinkle": (9, 9),
    "jelly": (20, 26),
    "stinger": (20, 26),
    "fish": (18, 18),
    "ray": (30, 26),
    "squid": (28, 28),
    "clam": (22, 20),
    "angler": (30, 30),
    "hunter": (30, 30),
    "urchin": (28, 28),
    "nautilus": (40, 42),
    "queen": (80, 80),
    "crab": (112, 72),
    "lantern": (108, 84),
}

Placed = tuple[Sprite, float, float]  # what `Canvas.draw_batch` takes


@cache
def sheet(name: str) -> list[Sprite]:
    """One that is not listed is a single picture."""
    return load_sheet(ART / f"{name}.png", *FRAME_SIZES.get(name, ()))


@cache
def by_degrees(name: str) -> list[Sprite]:
    """For a sheet of one thing turned full circle: the nearest frame to each whole degree."""
    frames = sheet(name)
    return [frames[round(degrees * len(frames) / 360) % len(frames)] for degrees in range(360)]


def centred(sprite: Sprite, x: float, y: float) -> Placed:
    return sprite, x - sprite.width / 2, y - sprite.height / 2
