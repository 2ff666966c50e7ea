"""Runs a learner's code without a window, so that an exercise can check what it does."""

from collections.abc import Mapping
from dataclasses import fields
from time import perf_counter

import pygame

from game.graphics.canvas import Canvas
from game.graphics.palette import Colour
from game.lab.keys import Keys
from game.lab.lesson import State, with_fields
from game.lab.program import Program

SEED = 1
LIMIT_SECONDS = 5  # for a whole check; the longest takes a small part of a second
ALIKE = (70, 70, 70)  # how far a colour may be from the one asked for

Patch = tuple[int, int, int, int]  # x, y, width and height, with y counting up


class Wrong(Exception):
    """Says what the code did instead."""


def expect(right: bool, otherwise: str) -> None:
    if not right:
        raise Wrong(otherwise)


class Simulation:
    def __init__(self, program: Program, given: Mapping[str, object]) -> None:
        self.program = program
        self._given = given
        self._deadline = perf_counter() + LIMIT_SECONDS
        self.start()

    def start(self, **values: object) -> None:
        self.state: State = self.program.start(SEED)
        self._keys = Keys()
        self.put(**{**self._given, **values})

    def put(self, **values: object) -> None:
        """Change those fields, and leave the rest as play has made them."""
        self.expect_fields(*values)
        self.state = with_fields(self.state, values)

    def run(self, ticks: int, *codes: str) -> State:
        """Hold those keys for that many ticks."""
        for _ in range(ticks):
            expect(perf_counter() < self._deadline, "Your step is too slow to be checked.")
            self._keys = Keys(dict.fromkeys(filter(None, codes), True), before=self._keys)
            self.state = self.program.step(self.state, self._keys)
        return self.state

    def trace(self, name: str, ticks: int, *codes: str) -> list[float]:
        """One field's value after each tick."""
        return [getattr(self.run(1, *codes), name) for _ in range(ticks)]

    def constant(self, name: str) -> object:
        expect(hasattr(self.program.module, name), f"This check needs the constant `{name}`.")
        return getattr(self.program.module, name)

    def set_constant(self, name: str, value: object) -> None:
        self.constant(name)
        setattr(self.program.module, name, value)

    def expect_fields(self, *names: str) -> None:
        declared = {field.name for field in fields(self.state)}
        for name in names:
            if name not in declared:
                expect(hasattr(self.state, name), f"`State` needs a field called `{name}`.")
                raise Wrong(f"`{name}` is not a field until it has a type: `{name}: float = ...`.")

    def expect_drawn(self, *names: str) -> None:
        """The picture follows each of those fields, whatever it is a picture of."""
        for name in names:
            pictures = set()
            for value in (100, 150):
                self.start(**{name: value})
                pictures.add(self.picture().get_buffer().raw)
            expect(len(pictures) > 1, f"`draw` should still show where `state.{name}` is.")

    def colour_at(self, x: int, y: int) -> pygame.Color:
        surface = self.picture()
        return surface.get_at((x, surface.height - 1 - y))

    def patches(self, colour: Colour) -> list[Patch]:
        """The filled rectangles of about that colour: none, if it is used for any other shape."""
        surface = self.picture()
        mask = pygame.mask.from_threshold(surface, colour, ALIKE)
        boxes = mask.get_bounding_rects()
        if mask.count() != sum(box.width * box.height for box in boxes):
            return []
        return [(box.x, surface.height - box.bottom, box.width, box.height) for box in boxes]

    def picture(self) -> pygame.Surface:
        surface = pygame.Surface(self.program.size)
        self.program.draw(Canvas(surface), self.state, self.state, 1.0)
        return surface
