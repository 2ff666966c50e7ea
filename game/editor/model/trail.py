"""Where Pip went in the last run, to build against."""

from collections import deque
from typing import NamedTuple

from game.editor.model.area import Area
from game.platformer.rules.state import State
from game.platformer.rules.things import middle
from game.platformer.rules.tiles import TILE

STEP_TICKS = 4
MOST_STEPS = 1800  # the last two minutes of moving
MOST_DRAWN = 240  # the latest of those in view
MOST_DEATHS = 10


class Step(NamedTuple):
    """The place of Pip's feet, in px of the draft."""

    x: float
    y: float
    facing: int
    number: int


class Trail:
    def __init__(self, level: Area) -> None:
        self._left, self.floor = level.left * TILE, level.bottom * TILE
        self.steps: deque[Step] = deque(maxlen=MOST_STEPS)
        self.deaths: deque[tuple[float, float]] = deque(maxlen=MOST_DEATHS)
        self._found: tuple[Area | None, list[Step]] = None, []

    def record(self, state: State) -> None:
        pip, last = state.player, self.steps[-1] if self.steps else None
        place = self._left + middle(pip), self.floor + pip.y
        if any(event.name == "die" for event in state.events):
            self.deaths.append(place)
        moved = last is None or last[:2] != place
        if moved and state.phase == "alive" and state.ticks % STEP_TICKS == 0:
            self.steps.append(Step(*place, pip.facing, last.number + 1 if last else 0))

    def steps_in(self, area: Area) -> list[Step]:
        """The result is cached, so call this only once the run is over."""
        if area != self._found[0]:
            left, right = (area.left - 1) * TILE, (area.right + 1) * TILE
            low, high = (area.bottom - 2) * TILE, area.top * TILE
            steps = [s for s in self.steps if left < s[0] < right and low < s[1] < high]
            self._found = area, steps[-MOST_DRAWN:]
        return self._found[1]
