"""One page of the course: some text, and the code that goes with it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from game.lab.course.simulation import Simulation
from game.lab.lesson import Size, State

PLAYER_SIZE = (40, 50)


@dataclass(frozen=True)
class Page:
    kind: Literal["read", "change", "predict", "bug", "step"]
    id: str  # part of the address, and of the name that its draft is kept under
    title: str
    text: str  # paragraphs, with `code` between backticks
    starter: str
    solution: str = ""
    check: Callable[[Simulation], None] | None = None  # raises Wrong
    outcome: Callable[[Simulation], float] | None = None  # the number to predict
    given: Mapping[str, object] = field(default_factory=dict)  # fields that it starts from
    follows: "Page | None" = None  # the step whose answer this one goes on from
    prepare: Callable[[str], str] = str  # makes that answer into this step's starter

    def is_out_of_sight(self, state: State, size: Size) -> bool:
        """Whether the player of an exercise has left the picture, as wrong code often makes it."""
        places = zip((getattr(state, name, 0) for name in "xy"), PLAYER_SIZE, size, strict=True)
        return self.check is not None and any(
            isinstance(place, int | float) and not -side < place < edge
            for place, side, edge in places
        )

    @property
    def line(self) -> int:
        """Where the editor opens: near the work, but not on a bug."""
        lines = self.starter.split("\n")
        if self.kind in ("change", "step"):
            same = [old == new for old, new in zip(lines, self.solution.split("\n"), strict=False)]
            return same.index(False) + 1
        if self.kind == "read":
            return 1
        return next(number for number, text in enumerate(lines, 1) if text.startswith("def "))


reading_page = partial(Page, "read", "lesson")
predict_page = partial(Page, "predict", "predict", "Predict")
change_page = partial(Page, "change")
step_page = partial(Page, "step")
bug_page = partial(Page, "bug", "bug", "Find the bug")


def edited(source: str, *changes: tuple[str, str]) -> str:
    """Make each (old, new) change. Exercises are written so, to follow their lesson's file."""
    for old, new in changes:
        if source.count(old) != 1:
            raise ValueError(f"{old!r} must be in the lesson exactly once.")
        source = source.replace(old, new)
    return source
