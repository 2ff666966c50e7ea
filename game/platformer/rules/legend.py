"""What each symbol of a level file means. docs/levels.md has the same as a table."""

from typing import Literal, NamedTuple

from game.platformer.rules.things import Kind

START, FINISH, BOSS, PLATFORM = "M", "F", "O", "="


class Piece(NamedTuple):
    symbol: str
    name: str
    group: Literal["terrain", "blocks", "pickups", "dangers", "machines", "marks"]
    synonyms: str = ""  # other symbols for the same piece


PIECES = (
    Piece("X", "Ground", "terrain"),
    Piece("#", "Stone", "terrain"),
    Piece("%", "Ledge", "terrain"),
    Piece("|", "Scenery", "terrain"),
    Piece("H", "False wall", "terrain"),
    Piece("t", "Pipe", "terrain"),
    Piece("<", "Pipe mouth, left", "terrain"),
    Piece(">", "Pipe mouth, right", "terrain"),
    Piece("[", "Pipe body, left", "terrain"),
    Piece("]", "Pipe body, right", "terrain"),
    Piece("-", "Empty", "terrain"),
    Piece("S", "Brick", "blocks"),
    Piece("Q", "Cog block", "blocks", "!"),
    Piece("?", "Battery block", "blocks", "@"),
    Piece("C", "Brick with a cog", "blocks"),
    Piece("U", "Brick with a battery", "blocks"),
    Piece("L", "Brick with a life", "blocks"),
    Piece("2", "Hidden cog block", "blocks"),
    Piece("1", "Hidden life block", "blocks"),
    Piece("D", "Spent block", "blocks"),
    Piece("o", "Cog", "pickups"),
    Piece("+", "Gem", "pickups"),
    Piece("&", "Magnet (wall jump)", "pickups"),
    Piece("$", "Rocket (dash)", "pickups"),
    Piece(";", "Fuel orb (another dash)", "pickups"),
    Piece("g", "Acorn", "dangers", "E"),
    Piece("G", "Hopping acorn", "dangers"),
    Piece("k", "Snail", "dangers"),
    Piece("K", "Hopping snail", "dangers"),
    Piece("r", "Beetle", "dangers"),
    Piece("R", "Hopping beetle", "dangers"),
    Piece("y", "Burr", "dangers"),
    Piece("Y", "Hopping burr", "dangers"),
    Piece("m", "Moth", "dangers"),
    Piece("T", "Pipe with an eel", "dangers"),
    Piece("^", "Floor spikes", "dangers"),
    Piece("v", "Ceiling spikes", "dangers"),
    Piece("(", "Spikes pointing left", "dangers"),
    Piece(")", "Spikes pointing right", "dangers"),
    Piece(BOSS, "The Rust Baron", "dangers"),
    Piece("J", "Spring", "machines"),
    Piece("c", "Crumbling ledge", "machines"),
    Piece("a", "Pulse ledge, first turn", "machines"),
    Piece("n", "Pulse ledge, second turn", "machines"),
    Piece("{", "Belt to the left", "machines"),
    Piece("}", "Belt to the right", "machines"),
    Piece("u", "Updraft", "machines"),
    Piece(PLATFORM, "Moving platform", "machines"),
    Piece("~", "Rail", "machines"),
    Piece(":", "Upright rail", "machines"),
    Piece("*", "Cannon", "machines"),
    Piece("B", "Cannon barrel", "machines"),
    Piece("b", "Cannon base", "machines"),
    Piece(START, "Start", "marks"),
    Piece(FINISH, "Finish", "marks"),
    Piece("P", "Lamp (checkpoint)", "marks"),
    Piece("i", "Sign", "marks"),
)
SYMBOLS = "".join(piece.symbol + piece.synonyms for piece in PIECES)
NAMES = {piece.symbol: piece.name for piece in PIECES}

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

_NOT_TILES = "EgGkKrRyYm" + START + FINISH + BOSS + PLATFORM
TO_TILES = str.maketrans("@!T" + _NOT_TILES, "?Qt" + "-" * len(_NOT_TILES))
