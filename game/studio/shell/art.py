"""Draws the font and the menu's pictures."""

from game.graphics.text import FONT_FILE
from game.studio.pixels import save_sheet
from game.studio.shell.font import glyph_cells


def make() -> None:
    save_sheet(FONT_FILE, glyph_cells())
