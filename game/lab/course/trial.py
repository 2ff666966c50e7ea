"""A learner's code on trial: exercises run it out of sight, and look at what it does."""

from collections.abc import Mapping
from time import perf_counter

import pygame

from game.engine.keys import KeysHeld
from game.graphics.canvas import Canvas
from game.lab.lesson import State, with_fields
from game.lab.program import Program

SEED = 1
LIMIT_SECONDS = 5  # for a whole check; the longest takes a small part of a second


class Wrong(Exception):
    """Says what the code did instead."""


def expect(right: bool, otherwise: str) -> None:
    if not right:
        raise Wrong(otherwise)


class Trial:
    def __init__(self, program: Program, given: Mapping[str, object]) -> None:
        self.program = program
        self._given = given
        self._deadline = perf_counter() + LIMIT_SECONDS
        self.start()

    def start(self, **values: object) -> None:
        self.state: State = with_fields(self.program.start(SEED), {**self._given, **values})

    def run(self, ticks: int, *codes: str) -> State:
        """Hold those keys for that many ticks."""
        for _ in range(ticks):
            expect(perf_counter() < self._deadline, "Your step is too slow to be checked.")
            self.state = self.program.step(self.state, KeysHeld(dict.fromkeys(codes, True)))
        return self.state

    def trace(self, name: str, ticks: int, *codes: str) -> list[float]:
        """One field's value after each tick."""
        return [getattr(self.run(1, *codes), name) for _ in range(ticks)]

    def colour_at(self, x: int, y: int) -> pygame.Color:
        surface = self._drawn()
        expect(x < surface.width and y < surface.height, "Keep the canvas's size as it was.")
        return surface.get_at((x, surface.height - 1 - y))

    def red_boxes(self) -> list[tuple[int, int, int, int]]:
        """The x, y, width and height of each red patch in the picture, with y counting up."""
        surface = self._drawn()
        patches = pygame.mask.from_threshold(surface, "red", (90, 90, 90)).get_bounding_rects()
        return [(box.x, surface.height - box.bottom, box.width, box.height) for box in patches]

    def _drawn(self) -> pygame.Surface:
        surface = pygame.Surface(self.program.size)
        self.program.draw(Canvas(surface), self.state, self.state, 1.0)
        return surface
