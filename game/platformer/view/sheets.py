"""The platformer's sprite sheets, by name. Each PNG file is one row of frames."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from game.graphics.sprites import Sprite, load_sheet

ART = Path(__file__).parents[1] / "art"

Placed = tuple[Sprite, float, float]  # what `Canvas.draw_batch` takes


@cache
def frame_widths() -> dict[str, int]:
    widths: dict[str, int] = json.loads((ART / "frame_widths.json").read_bytes())
    return widths


@cache
def sheet(name: str) -> list[Sprite]:
    return load_sheet(ART / f"{name}.png", frame_widths()[name])


def load_gradually(*folders: str) -> Iterator[list[Sprite]]:
    """Each step loads one more sheet, so that no frame has to load many at once."""
    return (sheet(name) for name in frame_widths() if name.rpartition("/")[0] in folders)


def centred(sprite: Sprite, middle: float, y: float) -> Placed:
    return sprite, middle - sprite.width / 2, y
