"""How fast the run goes, and how far ahead it can be seen."""

from math import sqrt

from game.engine.maths import lerp
from game.engine.rules import TICKS_PER_SECOND

METRE = 40  # px
LEG = 250 * METRE  # from one post gate to the next
SIGHT = 504  # px from the hero's x to the right edge of the picture, whatever its shape

START_SPEED = 5.0  # px a tick
DOUBLED_SPEED = 2 * START_SPEED
TOP_SPEED = 11.5
DOUBLING_TICKS = 120 * TICKS_PER_SECOND
ACCELERATION = START_SPEED / DOUBLING_TICKS
DOUBLED_AT = (START_SPEED + DOUBLED_SPEED) / 2 * DOUBLING_TICKS  # px
TOP_AT = 4000 * METRE


def speed_at(x: float) -> float:
    """Speed depends on distance, not time, so the course knows the speed at each obstacle."""
    if x < DOUBLED_AT:  # steady acceleration
        return sqrt(START_SPEED * START_SPEED + 2 * ACCELERATION * x)
    return lerp(DOUBLED_SPEED, TOP_SPEED, min(1.0, (x - DOUBLED_AT) / (TOP_AT - DOUBLED_AT)))
