"""Dune Dash's rules. The hero moves through a world that stands still, so `player.x` is distance."""

from game.runner.rules.state import State
from game.runner.rules.tick import start, step

VERSION = 1

__all__ = ["VERSION", "State", "start", "step"]
