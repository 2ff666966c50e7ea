import pytest

from game.engine.inputs import IDLE
from game.engine.rng import Rng
from game.runner import rules
from game.runner.rules.course import Course
from game.runner.rules.hero import WIDTH, Hero


class Track:
    """A road that holds only the given words, starting `ahead` px in front of a hero at x."""

    def __init__(self, words="", x=400.0, ahead=0.0):
        course = Course(Rng(0), end=x + WIDTH / 2 + ahead)
        for word in words.split():
            course.lay(word)
        self.end, course.end = course.end, float("inf")
        self.state = rules.State(course, Hero(x))
        self.hero = self.state.player
        self.events = []
        self.heights = []

    def play(self, ticks, held=IDLE):
        for _ in range(ticks):
            self.events += rules.step(self.state, held)
            self.heights.append(self.hero.y)
        return self

    def finish(self):
        while self.hero.x < self.end + 200 and not self.crashed:
            self.play(1)
        return self

    @property
    def crashed(self):
        return self.state.crashed_ticks > 0

    @property
    def names(self):
        return [event.name for event in self.events]


@pytest.fixture
def track():
    return Track
