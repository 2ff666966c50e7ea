"""Marks an answer by running it."""

from math import isclose
from typing import NamedTuple

from game.lab.console import Console
from game.lab.course.page import Page
from game.lab.course.trial import Trial, Wrong, expect
from game.lab.mistakes import Mistake
from game.lab.program import Program


class Verdict(NamedTuple):
    right: bool
    text: str


def mark(page: Page, source: str, guess: str = "") -> Verdict:
    try:
        with Console().listening():
            trial = Trial(Program(source, "Your code"), page.given)
            if page.outcome:
                return _mark_guess(guess, page.outcome(trial))
            if page.check:
                page.check(trial)
    except (Wrong, Mistake) as reason:
        return Verdict(False, str(reason))
    except AttributeError as error:
        return Verdict(False, f"This check needs a field called `{error.name}` in your state.")
    except (TypeError, ValueError, OverflowError):
        return Verdict(False, "This check needs your state's positions and counts to be numbers.")
    return Verdict(True, "That works. Well done!")


def _mark_guess(guess: str, outcome: float) -> Verdict:
    try:
        number = float(guess)
    except ValueError:
        raise Wrong("Type your prediction as a number.") from None
    hint = f"Running the code does not give {number:g}. Step through it, and watch the state."
    expect(isclose(number, outcome, abs_tol=0.01), hint)
    return Verdict(True, f"Yes: running the code gives {outcome:g}.")
