"""What a game hands to the arcade: its rules, its view and a few facts.

In return the shell gives it pause, results, level select, records, replays, ghosts, touch
buttons, hints, sound and the debug overlay.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from game.engine.body import Box
from game.engine.controls import Pad
from game.engine.rules import Event, Level, Rules, S
from game.graphics.canvas import Canvas
from game.graphics.effects import Effects
from game.scene import WIDE, Size

Seen = TypeVar("Seen", contravariant=True)


class Frame(NamedTuple):
    """What a view may want to know besides the state."""

    blend: float  # 0 draws the tick before last, 1 the last
    ghost: tuple[float, float] | None  # the x, y of the run being raced, now
    best: int  # the best score on this level so far
    button_name: Callable[[str], str]  # "primary" -> "Space", "A" or "Tap", by the device in use
    sets_records: bool = True  # not so a replay, whose score must not pass for the best
    ghost_score: int | None = None  # what the run being raced ended with


class View(Protocol[Seen]):
    """Reads state and never writes to it.

    Keep the top right 56 px clear for the pause button, and the bottom 28 px for hints.
    """

    def update(self, state: Seen, events: Sequence[Event]) -> None:
        """After each tick: move the camera, start particles. Goes on briefly after the end."""

    def draw(self, canvas: Canvas, state: Seen, frame: Frame) -> None: ...

    def hitboxes(self, state: Seen) -> Iterable[Box]:
        """For the debug overlay, in canvas coordinates."""


class Hint(NamedTuple):
    """Shown for a run's first seconds, with the buttons of the device in use."""

    actions: tuple[str, ...]
    text: str
    gesture: str = ""  # what a finger or a mouse does instead, such as "Drag"


@dataclass(frozen=True)
class Game(Generic[S]):
    rules: Rules[S]
    view: Callable[[S, Effects], View[S]]
    levels: Sequence[Level] = (Level("main"),)
    sounds: Path | None = None  # a folder with EVENT.ogg for each event that makes a sound
    tune: Callable[[S], str] = lambda state: "tune"  # which of those to loop; "" is silence
    upright_size: Size = WIDE  # the canvas in an upright window; otherwise it is 800×450
    upright_caption_y: int = 0  # on that canvas, hints and notices stand this far up
    pads: Sequence[Pad] = ()
    pads_for: Callable[[S], Sequence[Pad]] = lambda state: ()  # others, by a run's first state
    hints: Sequence[Hint] = ()
    best_by: Literal["score", "time"] = "score"  # which run is kept to watch and to race
    in_order: bool = False  # the menu starts the first level not yet won, not the last one played
    # Whether leaving now counts as a win. A timed run is first played out with nothing held.
    already_won: Callable[[S], bool] = lambda state: False
    summary: Callable[[S], Sequence[tuple[str, str]]] = lambda state: ()  # for the results screen
    gems: Callable[[S], int] = lambda state: 0  # how many of its level's gems a run holds
    title_of: Callable[[Level], str] = lambda level: ""  # of a player's level, from its text
    has_practice: bool = False  # its rules give endless lives on a level marked `practice`
