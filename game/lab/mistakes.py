"""Anything that goes wrong in a learner's file, as a line and a cause."""

from collections import Counter
from collections.abc import Container, Sequence
from traceback import TracebackException, walk_tb
from typing import NamedTuple

from game.engine.errors import BadInput

LONGEST_CAUSE = 400  # characters

# What to do about the errors that beginners meet most, by some of Python's words for each.
ADVICE = {
    "FrozenInstanceError": "A state never changes: return a new one, such as replace(state, x=5).",
    "use default_factory": "Write `= field(default_factory=list)`, with `field` from dataclasses.",
    "UnboundLocalError": "To remember something from tick to tick, make it a field of State.",
    "invalid color": 'A colour is a name such as "red", or "#cd2c44", or (205, 44, 68).',
    "name 'canvas' is not": "Only `draw` has the canvas. Put what it needs to know in the state.",
    "name 'keys' is not": "Only `step` has the keys. Put what `draw` needs to know in the state.",
    **{
        f"name '{name}' is not": f"Add `from game.lab.kit import {name}` at the top."
        for name in ("play_sound", "sprite_size", "Box")
    },
    "No module named": "The Lab has pygame, Pygame Zero, NumPy and Python's own modules.",
    "name 'draw_": "Drawing starts with `canvas.`, as in `canvas.draw_rect`.",
}


class Mistake(BadInput):
    def __init__(self, file: str, line: int | None, cause: str) -> None:
        self.file, self.line, self.cause = file, line, cause[:LONGEST_CAUSE]
        super().__init__(f"{file}, line {line}: {self.cause}" if line else f"{file}: {self.cause}")


class CodeWarning(NamedTuple):
    """The code runs, but cannot do what was meant."""

    line: int
    cause: str


class Place(NamedTuple):
    file: str
    line: int


def explain(error: BaseException, own: Container[str], file: str, line: int | None) -> Mistake:
    """Blame a line of the `own` files that was running, or else that file and line."""
    if isinstance(error, Mistake):  # in a module that could not be read
        return error
    if isinstance(error, SyntaxError) and error.filename and error.filename in own:
        return Mistake(error.filename, error.lineno, f"{type(error).__name__}: {error.msg}")
    stack = (Place(frame.f_code.co_filename, at) for frame, at in walk_tb(error.__traceback__))
    return blame([place for place in stack if place.file in own], _describe(error), file, line)


def blame(stack: Sequence[Place], cause: str, file: str, line: int | None = None) -> Mistake:
    """`stack` is the learner's lines that were running, with the innermost last."""
    cause += next((f". {advice}" for sign, advice in ADVICE.items() if sign in cause), "")
    if not stack:
        return Mistake(file, line, cause)
    # The stack runs out on whichever line happens to be deepest.
    call = repeated_call(stack) if cause.startswith("RecursionError") else None
    return Mistake(*(call or stack[-1]), cause)


def repeated_call(stack: Sequence[Place]) -> Place | None:
    """The line that recurses, if any does."""
    return next((place for place, times in Counter(stack).most_common(1) if times > 1), None)


def endless(place: Place, seconds: float) -> Mistake:
    cause = f"This was still running after {seconds:g} s, so it was stopped. Is it endless?"
    return Mistake(*place, cause)


def _describe(error: BaseException) -> str:
    """Python's own last line, which may suggest a name: "Did you mean: 'SPEED'?"."""
    summary = TracebackException.from_exception(error, limit=0, compact=True)
    line = list(summary.format_exception_only())[-1].strip()
    return line.removeprefix("dataclasses.").removeprefix("lesson.")
