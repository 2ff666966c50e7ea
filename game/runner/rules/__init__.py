"""Dune Dash's rules. The world stands still and the hero moves, so `player.x` is distance."""

from game.runner.rules.state import State
from game.runner.rules.tick import start, step

VERSION = 1

__all__ = ["VERSION", "State", "start", "step"]
