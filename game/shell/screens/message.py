"""Something to read, and a button to go on."""

from game.shell.arcade import Arcade
from game.shell.screens.sheet import Contents, Sheet


def build(arcade: Arcade, title: str, words: str) -> Sheet:
    return Sheet(arcade, title, lambda: Contents([], words, width=640, back="OK"))
