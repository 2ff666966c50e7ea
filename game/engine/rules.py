"""What a game's rules look like to the rest of the arcade.

Rules import no pygame, read no clock and play no sound. The same seed and inputs must give the
same state, bit for bit, natively and in WebAssembly. So they use no `math.sin`, `**` or other libm
call (`math.sqrt` and `math.floor` are exact, and allowed), no float `sum()`, no `hash()` and no
set order.
"""

import zlib
from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol, TypeVar

from game.engine.body import Box
from game.engine.inputs import Input

TICKS_PER_SECOND = 60
CUSTOM = "custom"  # the id of a level that a player brought
MAX_SCORE = 10**12  # far above any real one; no number in a replay or a record is greater
MAX_TITLE = 40  # characters of a level's title that are shown
PRACTICE = " practice"  # follows the id of a level played with endless lives

Outcome = Literal["playing", "won", "lost"]


class Event(NamedTuple):
    """Something that happened in a tick. The sound of the same name plays, if there is one."""

    name: str
    x: float = 0.0
    y: float = 0.0
    value: int = 0


class Level(NamedTuple):
    """One way to start a game: a platformer level, a runner's course, a difficulty."""

    id: str
    title: str = ""
    text: str = ""  # the layout, in games that have one
    seed: Literal["fixed", "random", "daily"] = "random"  # fixed and daily runs race a ghost
    after: str = ""  # the id of a level to win first
    group: str = ""  # the heading that it is listed under, such as its world
    medals: tuple[int, ...] = ()  # the most ticks that a win may take for gold, silver and bronze
    gems: int = 0  # how many it holds
    ending: str = ""  # words shown after winning it, with the player's totals
    practice: bool = False  # played with endless lives
    shared: bool = False  # its text came in a link or a replay, so it is read as its maker saw it


def layout_sum(level: Level) -> int:
    return zlib.crc32(level.text.lstrip("\n").encode())


class GameState(Protocol):
    """A dataclass with at least these fields. Those with `repr=False` are left out of reports."""

    @property
    def player(self) -> Box: ...
    @property
    def score(self) -> int: ...
    @property
    def outcome(self) -> Outcome: ...


S = TypeVar("S", bound=GameState)


class Rules(Protocol[S]):
    """A module fits this. One that sets `USES_POINTER = True` is told where the pointer is."""

    @property
    def VERSION(self) -> int:
        """Raised whenever the same seed and inputs would play out differently."""

    def start(self, seed: int, level: Level) -> S:
        """The state before the first tick. Raises BadInput if the level's text is wrong."""

    def step(self, state: S, held: Input) -> Sequence[Event]:
        """Advance the state by one tick, in place. Not called once the outcome is decided."""
