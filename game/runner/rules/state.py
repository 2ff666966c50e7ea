"""Everything there is to know about a run."""

from dataclasses import dataclass, field

from game.engine.rules import Outcome
from game.runner.rules.controls import Controls
from game.runner.rules.course import Course
from game.runner.rules.hero import Hero
from game.runner.rules.pace import METRE

STREAK_STEP = 9  # letters in a row for each step of the multiplier
TOP_MULTIPLIER = 5


@dataclass(slots=True)
class State:
    course: Course
    player: Hero = field(default_factory=Hero)
    controls: Controls = field(default_factory=Controls)
    score: int = 0  # metres and bonus
    outcome: Outcome = "playing"
    bonus: int = 0
    streak: int = 0
    satchel: int = 0  # letters to deliver at the next gate
    letters: int = 0
    gems: int = 0
    close_calls: int = 0
    charge: int = 0  # toward the next dash
    dash_ticks: int = 0  # left
    crashed_ticks: int = 0  # since the crash, counting from 1

    @property
    def metres(self) -> int:
        return int(self.player.x // METRE)

    @property
    def multiplier(self) -> int:
        return 1 + self.streak // STREAK_STEP
