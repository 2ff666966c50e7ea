"""Dust, sparks and floating scores. They have their own random stream, apart from the rules'."""

from collections.abc import Sequence
from functools import cache
from math import cos, radians, sin
from typing import NamedTuple

import pygame

from game.engine.rng import Rng
from game.graphics.canvas import Canvas
from game.graphics.palette import INK, WHITE, Colour
from game.graphics.sprites import PIXEL, Sprite
from game.graphics.text import render_text

MAX_PARTICLES = 400  # beyond this, the oldest are dropped


class Particle(NamedTuple):
    """Never updated: its place is worked out from its age when it is drawn."""

    born: int
    life: int  # ticks
    frames: Sequence[Sprite]  # played once over its life
    x: float  # centre
    y: float
    vx: float  # px a tick
    vy: float
    gravity: float


@cache
def _shrinking_square(colour: Colour, size: int) -> list[Sprite]:
    frames = [pygame.Surface((side, side)) for side in range(max(size, PIXEL), 0, -PIXEL)]
    for frame in frames:
        frame.fill(colour)
    return frames


class Particles:
    def __init__(self) -> None:
        self.alive: list[Particle] = []
        self._tick = 0
        self._rng = Rng(0)

    def add(
        self,
        frames: Sequence[Sprite],
        x: float,
        y: float,
        life: int,
        vx: float = 0,
        vy: float = 0,
        gravity: float = 0,
    ) -> None:
        """One animation, centred on x, y."""
        self.alive.append(Particle(self._tick, life, frames, x, y, vx, vy, gravity))

    def burst(
        self,
        x: float,
        y: float,
        colours: Sequence[Colour],
        count: int = 8,
        speed: float = 2.0,
        life: int = 24,
        size: int = 6,
        gravity: float = 0.0,
        degrees: tuple[float, float] = (0, 360),
    ) -> None:
        """Squares that fly apart and shrink. 0 degrees is right and 90 is up."""
        rng = self._rng
        for _ in range(count):
            angle, pace = radians(rng.between(*degrees)), speed * rng.between(0.35, 1)
            frames = _shrinking_square(rng.pick(colours), size)
            ticks = 1 + int(life * rng.between(0.6, 1))
            self.add(frames, x, y, ticks, cos(angle) * pace, sin(angle) * pace, gravity)

    def say(self, text: str, x: float, y: float, colour: Colour = WHITE) -> None:
        """A word or a score that floats up."""
        self.add([render_text(text, colour, 2, INK)], x, y, life=40, vy=1.4, gravity=0.035)

    def update(self) -> None:
        """Call once a tick, before adding that tick's particles."""
        self._tick = tick = self._tick + 1
        self.alive = [p for p in self.alive[-MAX_PARTICLES:] if tick - p.born < p.life]

    def draw(self, canvas: Canvas, blend: float) -> None:
        now, batch = self._tick + blend - 1, []
        for born, life, frames, x, y, vx, vy, gravity in self.alive:
            age = now - born if now > born else 0.0
            sprite = frames[int(age / life * len(frames))]
            y += (vy - gravity * age / 2) * age
            batch.append((sprite, x + vx * age - sprite.width / 2, y - sprite.height / 2))
        canvas.draw_batch(batch)


class Burst(NamedTuple):
    """The arguments of `Particles.burst`, for a view that keeps them in a table."""

    colours: tuple[Colour, ...]
    pieces: int
    speed: float  # px a tick
    gravity: float = 0.0
    degrees: tuple[float, float] = (0, 360)
    size: int = 6  # px

    def throw(self, particles: Particles, x: float, y: float, life: int = 24) -> None:
        colours, pieces, speed, gravity, degrees, size = self
        particles.burst(x, y, colours, pieces, speed, life, size, gravity, degrees)
