"""Random numbers whose whole state is one integer, so that it can live in a game's state."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

SEEDS = 1 << 32  # a seed is 0 <= seed < SEEDS
_MASK = SEEDS - 1


def roll(state: int) -> tuple[int, float]:
    """Return the next state and a number in [0, 1): a counter, scrambled by an integer hash."""
    state = (state + 0x9E3779B9) & _MASK
    bits = ((state ^ (state >> 16)) * 0x85EBCA6B) & _MASK
    bits = ((bits ^ (bits >> 13)) * 0xC2B2AE35) & _MASK
    return state, (bits ^ (bits >> 16)) / SEEDS


@dataclass(slots=True)
class Rng:
    state: int

    def unit(self) -> float:
        self.state, number = roll(self.state)
        return number

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.unit()

    def below(self, count: int) -> int:
        return int(self.unit() * count)

    def chance(self, share: float) -> bool:
        return self.unit() < share

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]
