"""What the arcade reads from a lesson's file."""

from collections.abc import Iterable, Mapping
from copy import copy
from types import ModuleType
from typing import Any

from game.engine.maths import lerp
from game.graphics.canvas import Canvas
from game.lab import kit
from game.lab.keys import Keys

Size = tuple[int, int]
State = Any  # an instance of the lesson's own State dataclass


class Lesson:
    def __init__(self, module: ModuleType, source: str) -> None:
        self.module = module
        self.source = source
        self.size: Size = (module.WIDTH, module.HEIGHT)
        self.tick_seconds: float = module.TICK_SECONDS

    def start(self, seed: int) -> State:
        return self.module.start(seed) if hasattr(self.module, "start") else self.module.State()

    def step(self, state: State, keys: Keys) -> State:
        return self.module.step(state, keys)

    def draw(self, canvas: Canvas, before: State, state: State, blend: float) -> None:
        """Draw `state`, with its BLENDED fields `blend` of the way there from `before`."""
        if blend < 1:
            state = _blended(before, state, getattr(self.module, "BLENDED", ()), blend)
        self.module.draw(kit.Canvas(canvas.surface), state)


def with_fields(state: State, values: Mapping[str, object]) -> State:
    """Like `dataclasses.replace`, but it runs none of the lesson's `__init__`."""
    state = copy(state)
    for name, value in values.items():
        object.__setattr__(state, name, value)
    return state


def _blended(before: State, state: State, names: Iterable[str], blend: float) -> State:
    values = {}
    for name in names:
        old, new = getattr(before, name, None), getattr(state, name, None)
        if isinstance(old, int | float) and isinstance(new, int | float) and old != new:
            values[name] = lerp(old, new, blend)
    return with_fields(state, values)
