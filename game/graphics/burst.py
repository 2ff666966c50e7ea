"""A recipe for a spray of particles, so that a view can keep its sprays in a table."""

from typing import NamedTuple

from game.graphics.palette import Colour
from game.graphics.particles import Particles


class Burst(NamedTuple):
    colours: tuple[Colour, ...]
    pieces: int
    speed: float  # px a tick
    gravity: float = 0.0
    degrees: tuple[float, float] = (0, 360)
    size: int = 6  # px

    def throw(self, particles: Particles, x: float, y: float, life: int = 24) -> None:
        colours, pieces, speed, gravity, degrees, size = self
        particles.burst(x, y, colours, pieces, speed, life, size, gravity, degrees)
