"""Marks an answer by running it."""

from math import isclose
from typing import NamedTuple

from game.lab.console import Console
from game.lab.course.page import Page
from game.lab.course.simulation import Simulation, Wrong, expect
from game.lab.mistakes import Mistake
from game.lab.program import Program

FILE = "Your code"


class Verdict(NamedTuple):
    right: bool
    text: str


def mark(page: Page, source: str, guess: str = "") -> Verdict:
    try:
        with Console().capturing():
            sim = Simulation(Program(source, FILE), page.given)
            if page.outcome:
                return _mark_guess(guess, page.outcome(sim))
            if page.check:
                _expect_settings(sim.program, page)
                page.check(sim)
                _try_out(sim)
    except (Wrong, Mistake) as reason:
        return Verdict(False, str(reason))
    except AttributeError as error:
        return Verdict(False, f"This check needs a field called `{error.name}` in your state.")
    except (TypeError, ValueError, OverflowError):
        return Verdict(False, "This check needs your state's positions and counts to be numbers.")
    return Verdict(True, "That works. Well done!")


def carry_forward(page: Page, source: str) -> str:
    """A step's starter, made from the learner's own answer to the step before if that works."""
    if not (page.follows and mark(page.follows, source).right):
        return page.starter
    try:
        prepared = page.prepare(source)
        with Console().capturing():
            _try_out(Simulation(Program(prepared, FILE), page.given))
    except (Mistake, LookupError):  # it has renamed something that the next step adds to
        return page.starter
    return prepared


def _try_out(sim: Simulation) -> None:
    sim.start()
    sim.run(1)
    sim.picture()


def _expect_settings(program: Program, page: Page) -> None:
    answer = Program(page.solution, "The answer")
    expect(program.size == answer.size, "Keep the canvas {} wide and {} tall.".format(*answer.size))
    tick, wanted = program.tick_seconds, answer.tick_seconds
    expect(isclose(tick, wanted), f"A tick should last {wanted:.3g} s, not {tick:.3g} s.")


def _mark_guess(guess: str, outcome: float) -> Verdict:
    try:
        number = float(guess)
    except ValueError:
        raise Wrong("Type your prediction as a number.") from None
    hint = f"Running the code does not give {number:g}. Step through it, and watch the state."
    expect(isclose(number, outcome, abs_tol=0.01), hint)
    return Verdict(True, f"Yes: running the code gives {outcome:g}.")
