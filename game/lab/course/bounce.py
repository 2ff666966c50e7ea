"""The pages of the `bounce` lesson."""

from itertools import pairwise

from game.lab.course.page import bug_page, change_page, edited, predict_page, reading_page
from game.lab.course.simulation import Simulation, expect
from game.lab.lessons import source_of
from game.lab.lessons.bounce import BLUE

SOURCE = source_of("bounce")


def check_round_trip(sim: Simulation, turns_by: int = 802) -> None:
    sim.start(x=700)
    xs = [700, *sim.trace("x", 950)]
    expect(xs[1] == 702, f"From 700 it should move 2 px right, not to {xs[1]:g}.")
    for old, new in pairwise(xs):
        expect(abs(new - old) <= 2, f"It should slide, but it leaps from {old:g} to {new:g}.")
    furthest = max(xs[:100])
    expect(furthest >= 748, f"It turns too soon: x only reaches {furthest:g}.")
    expect(furthest <= turns_by, f"It turns too late: its right side reaches {furthest + 50:g}.")
    nearest = min(xs[:500])
    expect(nearest <= 2, f"It should cross the canvas again, but only gets back to {nearest:g}.")
    expect(nearest >= -2, "It should turn at the left edge too.")
    expect(748 <= max(xs[500:]) <= turns_by, "It should go on bouncing, from edge to edge.")
    sim.start(x=701)
    expect(max(sim.trace("x", 100)) <= turns_by, "From x = 701 it steps past its turning point.")
    sim.expect_drawn("x")


def check_visible_edge(sim: Simulation) -> None:
    check_round_trip(sim, turns_by=752)
    sim.start(x=750)
    square = (750, 150, 50, 50)
    expect(sim.patches(BLUE) == [square], "Leave the square its size, and draw it at `state.x`.")


PAGES = [
    reading_page(
        "State is what a game remembers",
        """`step` forgets everything between ticks, so whatever must last goes in the state. Here
        that is where the square is, and which way it is going. Each tick it moves first, and then
        asks whether to turn.

        Pause as it turns, and step back and forth to see `moving_right` flip.""",
        SOURCE,
    ),
    predict_page(
        """The square is out of sight at `x = 798`, moving right. What is `x` after three ticks?""",
        SOURCE,
        outcome=lambda sim: sim.run(3).x,
        given={"x": 798},
    ),
    change_page(
        "edge",
        "The visible edge",
        """The square slides out of sight before it turns, because `x` is its left side. Make it
        turn when its right side meets the edge.""",
        SOURCE,
        edited(SOURCE, ("x > WIDTH:", "x > WIDTH - SIZE:")),
        check_visible_edge,
    ),
    bug_page(
        """This square leaves on the right and never comes back. Pause once it has gone, step a few
        ticks, and watch the state. What is it forgetting?""",
        edited(SOURCE, ("return State(x, moving_right)", "return State(x)")),
        SOURCE,
        check_round_trip,
        given={"x": 600},  # near the edge, so that the bug and its cure both show soon
    ),
]
