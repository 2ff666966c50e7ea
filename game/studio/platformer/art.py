"""Draws every sheet of the platformer, and its card for the menu."""

import json
from pathlib import Path

from game.studio.pixels import save_sheet
from game.studio.platformer.card import card_frames
from game.studio.platformer.drawings import (
    baron,
    blocks,
    caves,
    creatures,
    decor,
    ground,
    hills,
    machines,
    pip,
    treasures,
    works,
)  # fmt: skip
from game.studio.platformer.drawings.brushes import Sheets

GAME = Path(__file__).parents[2]
ART = GAME / "platformer" / "art"
DRAWINGS = (hills, caves, works, ground, decor, blocks, machines, treasures, pip, creatures, baron)


def make() -> None:
    sheets: Sheets = {}
    for drawing in DRAWINGS:
        sheets |= drawing.sheets()
    for name, frames in sheets.items():
        save_sheet(ART / f"{name}.png", frames)
    save_sheet(GAME / "shell" / "art" / "platformer.png", card_frames(sheets))
    widths = {name: frames[0].width for name, frames in sorted(sheets.items())}
    (ART / "frame_widths.json").write_text(json.dumps(widths, indent=2) + "\n", encoding="utf-8")
