"""What each symbol of a level file means. docs/levels.md has the same as a table."""

from game.platformer.rules.things import Kind

START, FINISH, BOSS, PLATFORM = "M", "F", "O", "="

# The kind of each creature, and whether it hops.
CREATURES: dict[str, tuple[Kind, bool]] = {
    "E": ("acorn", False),
    "g": ("acorn", False),
    "G": ("acorn", True),
    "k": ("snail", False),
    "K": ("snail", True),
    "r": ("beetle", False),
    "R": ("beetle", True),
    "y": ("burr", False),
    "Y": ("burr", True),
    "m": ("moth", False),
    "T": ("eel", False),
}
SHARED_SYMBOLS = "-X#DSCUL?@Q!12o%|<>[]tTBb*EgkryGKRYMF"
OWN_SYMBOLS = "H+^vJcan{}u~:=PimO"
SYMBOLS = SHARED_SYMBOLS + OWN_SYMBOLS

_NOT_TILES = "EgGkKrRyYm" + START + FINISH + BOSS + PLATFORM
TO_TILES = str.maketrans("@!T" + _NOT_TILES, "?Qt" + "-" * len(_NOT_TILES))
