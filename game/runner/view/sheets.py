"""The runner's sprite sheets, loaded when first drawn."""

from functools import cache
from pathlib import Path

from game.graphics.sprites import PIXEL, Sprite, load_sheet

ART = Path(__file__).parents[1] / "art"


@cache
def sheet(name: str, width: int = 0, height: int = 0) -> list[Sprite]:
    """The size of one frame is in canvas px, like the sizes in the rules."""
    return load_sheet(ART / f"{name}.png", width // PIXEL, height // PIXEL)
