"""The table of games. A new game is one folder and one line here."""

from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from game.graphics.palette import BLUE, MOSS, WINE, Colour

if TYPE_CHECKING:  # not imported at the start, to keep that short
    from game.cabinet import Game


class Entry(NamedTuple):
    """All that the menu knows of a game, which is imported only when it is played."""

    title: str
    colour: Colour  # of its cabinet: dark enough for white text
    levels_label: str = "Levels"


GAMES = {
    "platformer": Entry("Pip's Light", MOSS),
    "runner": Entry("Dune Dash", WINE, "Courses"),
    "shooter": Entry("Star Tide", BLUE, "Difficulty"),
}
MENU = "menu"
EDITOR = "editor"
OPENS_LEVELS = "platformer"  # the game that level files and links are for


def load_game(name: str) -> "Game[Any]":
    game: Game[Any] = import_module(f"game.{name}.game").GAME
    return game
