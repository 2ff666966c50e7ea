"""Lays the road ahead, fairly by construction.

Each piece has a stretch of road to itself, measured in ticks at the speed it will be met:

    | slack | take-off ... the obstacle's middle ... landing | slack | breath |

1. Stretches never overlap, so a move begun up to SLACK_TICKS early or late finds the hero on the
   ground, and ends before the next can be due.
2. Such a move also clears its obstacle, at any speed at which a pattern can deal it.
3. At top speed an obstacle shows more than a reaction time before its move is due.

Jump lengths come from the hero's own physics. The tests check 2 and 3 for every piece. The course
depends on the seed alone, never on the play, so a daily course is the same for everyone.
"""

from dataclasses import dataclass, field

from game.engine.maths import lerp
from game.engine.rng import Rng
from game.engine.rules import TICKS_PER_SECOND
from game.runner.rules.hero import HEIGHT, WIDTH, flight
from game.runner.rules.pace import LEG, METRE, SIGHT, speed_at
from game.runner.rules.patterns import PATTERNS
from game.runner.rules.pieces import PIECES, Piece
from game.runner.rules.things import Obstacle, Pickup

CLEAR_TICKS = 3 * TICKS_PER_SECOND  # at the start
SLACK_TICKS = 4
SWIPE_TICKS = 12  # a swipe begins as a jump, so a duck needs this much more room
BEAT_TICKS = 12  # stretches are whole beats, which gives a pattern its rhythm
PIECE_GAP_TICKS = (14, 0)  # after each piece: at first, and at the hardest
PATTERN_GAP_TICKS = (26, 12)  # after each pattern
HARDEST_AT = 2000 * METRE
GATE_ROOM = 130  # px kept empty on both sides of a post gate
NO_REPEAT = 3  # patterns
LETTER_TICKS = (-8, 0, 8)  # from a piece's middle
BEHIND = 400  # px: what is further back is out of the picture

FLIGHTS = {"hop": flight(held=False), "leap": flight(held=True)}


def timing(piece: Piece, speed: float) -> tuple[int, int]:
    """Ticks from the start of the move to the piece's middle, and from there to its end."""
    if path := FLIGHTS.get(piece.move):
        high = [tick for tick, y in enumerate(path, 1) if y > max(path) / 2]
        lead = (high[0] + high[-1]) // 2
        return lead, len(path) - lead
    half = max((int((group.width + WIDTH) / 2 / speed) + 1 for group in piece.groups), default=8)
    return half + SWIPE_TICKS * (piece.move == "duck"), half


@dataclass(slots=True)
class Course:
    rng: Rng
    end: float = 0.0  # the x up to which the course has been laid
    obstacles: list[Obstacle] = field(default_factory=list)  # nearest first
    pickups: list[Pickup] = field(default_factory=list)
    recent: list[int] = field(default_factory=list)  # places in PATTERNS

    def open(self) -> None:
        """The clear start, with a few letters to run through."""
        clear = CLEAR_TICKS * speed_at(2 * SIGHT)
        self.pickups += [Pickup.centred("letter", clear / 2 + 56 * i, HEIGHT / 2) for i in range(5)]
        self.end = clear + WIDTH

    def generate_ahead(self, x: float) -> None:
        """Lay what will soon be in sight of a hero at x, and forget what is long past."""
        while self.end < x + 2 * SIGHT:
            for word in self._pick_pattern().split():
                self.lay(word)
            self._wait(PATTERN_GAP_TICKS)
        for things in (self.obstacles, self.pickups):
            while things and things[0].x + things[0].width < x - BEHIND:
                del things[0]

    def lay(self, word: str) -> None:
        piece = PIECES[word.rstrip("+!")]
        speed = speed_at(self.end + SIGHT)  # the fastest that this stretch is run
        lead, tail = timing(piece, speed)
        beats = -(-(lead + tail + 2 * SLACK_TICKS) // BEAT_TICKS)
        start = self._reserve(beats * BEAT_TICKS * speed)
        middle = start + (SLACK_TICKS + lead) * speed
        self.obstacles += [Obstacle.centred(group, middle) for group in piece.groups]
        if "+" in word:
            self._lay_letters(piece, middle, lead, speed)
        if "!" in word:
            ticks, y = piece.gem
            self.pickups.append(Pickup.centred("gem", middle + ticks * speed, y))
        self._wait(PIECE_GAP_TICKS)

    def _pick_pattern(self) -> str:
        choices = [
            place
            for place, (_, first, last) in enumerate(PATTERNS)
            if first <= self.end / METRE < last and place not in self.recent
        ]
        self.recent = [self.rng.pick(choices), *self.recent][:NO_REPEAT]
        return PATTERNS[self.recent[0]].words

    def _reserve(self, length: float) -> float:
        """Take the next stretch of road that no gate stands on, and return where it starts."""
        start = self.end
        gate = ((start - GATE_ROOM) // LEG + 1) * LEG
        if start + length > gate - GATE_ROOM:
            start = gate + GATE_ROOM
        self.end = start + length
        return start

    def _wait(self, ticks: tuple[int, int]) -> None:
        self.end += lerp(*ticks, min(1.0, self.end / HARDEST_AT)) * speed_at(self.end)

    def _lay_letters(self, piece: Piece, middle: float, lead: int, speed: float) -> None:
        path = FLIGHTS.get(piece.move)
        for ticks in LETTER_TICKS:
            y = path[lead + ticks - 1] + HEIGHT / 2 if path else 14
            self.pickups.append(Pickup.centred("letter", middle + ticks * speed, y))
