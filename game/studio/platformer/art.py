"""Draws every sheet of the platformer, and its card for the menu."""

from importlib import import_module
from pkgutil import iter_modules

from game.platformer.art import SHEETS
from game.studio import GAME
from game.studio.kit.pixels import Sheets
from game.studio.kit.sheets import save_sheet, save_sheets
from game.studio.platformer import drawings
from game.studio.platformer.card import card_frames


def make() -> None:
    sheets: Sheets = {}
    for module in iter_modules(drawings.__path__, f"{drawings.__name__}."):
        sheets |= import_module(module.name).sheets()
    save_sheets(SHEETS, sheets)
    save_sheet(GAME / "shell" / "art" / "platformer.png", card_frames(sheets))
