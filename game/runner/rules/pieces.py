"""The words that patterns are written in. Each piece asks for one move."""

from typing import Literal, NamedTuple

from game.runner.rules.things import CARPET, COBRA, COLUMN, SCARAB, SCORPION, THORNS, URN, Group

Move = Literal["hop", "leap", "duck", "run"]

HEAD_HIGH = 28  # px: a slide passes under
OVERHEAD = 152  # a hop passes under, and a leap does not


class Piece(NamedTuple):
    move: Move  # the safe way past
    groups: tuple[Group, ...] = ()
    gem: tuple[int, int] = (0, 200)  # off the safe way: ticks after the middle, and px up


_ABOVE = (0, 196)  # leap where less would do, and land late for whatever comes next
_BEHIND = (10, 14)  # clear the top, then dive
_IN_FRONT = (-17, 120)  # hop for it, then dive under

PIECES = {
    ".": Piece("run"),
    "hop": Piece("hop"),
    "leap": Piece("leap"),
    "urn": Piece("hop", (Group(URN),), _ABOVE),
    "urn2": Piece("hop", (Group(URN, 2),), _ABOVE),
    "urn3": Piece("hop", (Group(URN, 3),), _ABOVE),
    "scorpion": Piece("hop", (Group(SCORPION),), _ABOVE),
    "scorpion2": Piece("hop", (Group(SCORPION, 2),), _ABOVE),
    "column": Piece("leap", (Group(COLUMN),), _BEHIND),
    "column2": Piece("leap", (Group(COLUMN, 2),), _BEHIND),
    "cobra": Piece("leap", (Group(COBRA),), _BEHIND),
    "thorns": Piece("leap", (Group(THORNS, 4),)),
    "thicket": Piece("leap", (Group(THORNS, 7),)),
    "carpet": Piece("duck", (Group(CARPET, y=HEAD_HIGH),), (0, 150)),
    "carpet2": Piece("duck", (Group(CARPET, 2, y=HEAD_HIGH),), (0, 150)),
    "swarm": Piece("duck", (Group(SCARAB, 1, 5, HEAD_HIGH),), _IN_FRONT),
    "tunnel": Piece("duck", (Group(SCARAB, 4, 5, HEAD_HIGH),)),
    "bluff": Piece("run", (Group(CARPET, y=82),), (0, 176)),
    "gap": Piece("hop", (Group(URN), Group(SCARAB, 2, 2, OVERHEAD))),
}
