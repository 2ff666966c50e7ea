"""Star Tide's rules. Start reading at tick.py."""

from game.shooter.rules.tick import start, step

VERSION = 1

__all__ = ["VERSION", "start", "step"]
