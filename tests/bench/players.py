"""Inputs that no game has been tuned to."""

import random

from game.engine.inputs import Input

ODDS = (0.2, 0.7, 0.2, 0.2, 0.5)  # of holding left, right, up, down, primary
HELD_TICKS = 6


def restless_inputs(ticks):
    """A player who changes keys ten times a second."""
    for _ in range(ticks // HELD_TICKS):
        yield from [Input(*(random.random() < odds for odds in ODDS))] * HELD_TICKS
