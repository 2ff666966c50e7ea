"""A player with human limits: it sees only the picture, and its hands are late and uneven."""

from collections import deque
from collections.abc import Callable
from typing import Literal

from game.engine.body import Box
from game.engine.inputs import IDLE, Input
from game.engine.rng import Rng
from game.runner.rules import State
from game.runner.rules.hero import HEIGHT, WIDTH
from game.runner.rules.pace import SIGHT

DELAY_TICKS = 12  # 200 ms
JITTER_TICKS = 3  # 50 ms either way

# What practice has taught it: ticks from the press to the middle of the obstacle, and to hold on.
HOP_LEAD, HOP_HOLD = 14, 1
LEAP_LEAD, LEAP_HOLD = 23, 26
DUCK_LEAD, SWIPE_LEAD = 12, 20  # to the obstacle's front
TALL_PX, LONG_PX = 50, 100  # too much for a hop

JUMP, DUCK = Input(primary=True), Input(down=True)
# A thumb lands, and only then begins to move.
SWIPE = [JUMP] * 3 + [Input(primary=True, drag_y=-px) for px in (4, 9, 14, 14)]

Device = Literal["keys", "thumb"]


def on_screen(state: State) -> list[Box]:
    """The obstacles' outlines, measured from the hero and cut off at the picture's edge."""
    x = state.player.x
    return [
        Box(o.x - x, o.y, min(o.width, x + SIGHT - o.x), o.height)
        for o in state.course.obstacles
        if x < o.x < x + SIGHT
    ]


class Hands:
    """Each change of input lands after its own delay, and in the order it was meant."""

    def __init__(self, delay: Callable[[], int]) -> None:
        self._delay = delay
        self._tick = 0
        self._on_the_way: deque[tuple[int, Input]] = deque()
        self._meant = self._held = IDLE

    def do(self, meant: Input) -> Input:
        self._tick += 1
        if meant != self._meant:
            self._meant = meant
            self._on_the_way.append((self._tick + self._delay(), meant))
        if self._on_the_way and self._on_the_way[0][0] <= self._tick:
            self._held = self._on_the_way.popleft()[1]
        return self._held


class Planner:
    """Knows nothing of patterns, kinds or the seed: only outlines and how fast they slide."""

    def __init__(self, device: Device) -> None:
        self._device = device
        self._plan: deque[Input] = deque()
        self._answered = 0.0  # px ahead, up to which everything has been dealt with

    def decide(self, outlines: list[Box], scrolled: float) -> Input:
        self._answered -= scrolled
        waiting = (box for box in outlines if box.x > self._answered and box.y < HEIGHT)
        box = next(waiting, None)
        if box and scrolled and (plan := self._show(box, scrolled)):
            self._plan = deque([IDLE] * bool(self._plan) + plan)
            self._answered = box.x + box.width
        return self._plan.popleft() if self._plan else IDLE

    def _show(self, box: Box, speed: float) -> list[Input]:
        """The inputs that pass this obstacle, or none if it is too soon to begin them."""
        to_front = (box.x - WIDTH) / speed - DELAY_TICKS
        crossing = (box.width + WIDTH) / speed
        if box.y > HEIGHT / 2:
            if self._device == "thumb":
                return SWIPE if to_front <= SWIPE_LEAD else []
            return [DUCK] * (DUCK_LEAD + int(crossing)) if to_front <= DUCK_LEAD else []
        big = box.height > TALL_PX or box.width > LONG_PX
        lead, hold = (LEAP_LEAD, LEAP_HOLD) if big else (HOP_LEAD, HOP_HOLD)
        return [JUMP] * hold if to_front + crossing / 2 <= lead + 0.5 else []


class Bot:
    def __init__(self, seed: int, device: Device = "keys", jitter: int = JITTER_TICKS) -> None:
        rng = Rng(seed)
        self._planner = Planner(device)
        self.hands = Hands(lambda: DELAY_TICKS - jitter + rng.below(2 * jitter + 1))

    def play(self, state: State) -> Input:
        scrolled = state.player.x - state.player.was_x
        return self.hands.do(self._planner.decide(on_screen(state), scrolled))
