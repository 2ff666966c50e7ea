"""The pages of the `bounce` lesson."""

from game.lab.course.page import Page, edited
from game.lab.course.trial import Trial, expect
from game.lab.lessons import source_of

SOURCE = source_of("bounce")


def check_round_trip(trial: Trial) -> None:
    trial.start(x=700)
    xs = trial.trace("x", 900)
    furthest = xs.index(max(xs))
    expect(max(xs) >= 745, f"It turns too soon: x only reaches {max(xs):g}.")
    nearest = min(xs[furthest:])
    expect(nearest <= 5, f"It should cross the canvas again, but only gets back to {nearest:g}.")
    expect(nearest >= -20, "It should turn at the left edge too.")


def check_visible_edge(trial: Trial) -> None:
    check_round_trip(trial)
    trial.start(x=700)
    xs = trial.trace("x", 100)
    one_move = abs(xs[1] - xs[0])
    right_side = max(xs) + 50
    expect(right_side <= 800 + one_move, f"Its right side still reaches {right_side:g}, past 800.")


PAGES = [
    Page(
        "lesson",
        "read",
        "State is what a game remembers",
        """`step` forgets everything between ticks, so whatever must last goes in the state. Here
        that is where the square is, and which way it is going. Each tick it moves first, and then
        asks whether to turn.

        Pause as it turns, and step back and forth to see `moving_right` flip.""",
        SOURCE,
    ),
    Page(
        "predict",
        "predict",
        "Predict",
        """The square is out of sight at `x = 798`, moving right. What is `x` after three ticks?""",
        SOURCE,
        outcome=lambda trial: trial.run(3).x,
        given={"x": 798},
    ),
    Page(
        "edge",
        "change",
        "The visible edge",
        """The square slides out of sight before it turns, because `x` is its left side. Make it
        turn when its right side meets the edge.""",
        SOURCE,
        edited(SOURCE, ("x > WIDTH:", "x > WIDTH - SIZE:")),
        check_visible_edge,
    ),
    Page(
        "bug",
        "bug",
        "Find the bug",
        """This square leaves on the right and never comes back. Pause once it has gone, step a few
        ticks, and watch the state. What is it forgetting?""",
        edited(SOURCE, ("return State(x, moving_right)", "return State(x)")),
        SOURCE,
        check_round_trip,
    ),
]
