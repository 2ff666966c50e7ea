"""The pages of the `teleport` lesson."""

from itertools import pairwise

from game.lab.course.page import Page, edited
from game.lab.course.trial import Trial, expect
from game.lab.lessons import source_of

SOURCE = source_of("teleport")
TICKS = 1500


def count_jumps(trial: Trial) -> int:
    places = [(trial.state.x, trial.state.y)]
    places += [(trial.run(1).x, trial.state.y) for _ in range(TICKS)]
    return sum(old != new for old, new in pairwise(places))


def check_jumping(trial: Trial) -> None:
    jumps = count_jumps(trial)
    expect(5 <= jumps <= 30, f"In {TICKS} ticks it should jump about 15 times, not {jumps}.")


def check_counter(trial: Trial) -> None:
    jumps, counted = count_jumps(trial), trial.state.jumps
    expect(jumps > 0, "The square should still jump.")
    expect(counted == jumps, f"The square jumped {jumps} times, but `jumps` is {counted}.")


PAGES = [
    Page(
        "lesson",
        "read",
        "Luck that can be replayed",
        """Each tick rolls the dice, and one roll in 100 moves the square. The dice are a sum:
        `roll` turns one number, `rng`, into the next. Because `rng` is in the state, the same
        start always gives the same game.

        Wait for a jump, drag the timeline back to before it, and play: it lands in the same
        place.""",
        SOURCE,
    ),
    Page(
        "predict",
        "predict",
        "Predict",
        """Here `CHANCE` is 0, and the square starts in the top-left corner. What is `y` after 100
        ticks? Remember which way y counts, and which corner it measures.""",
        edited(SOURCE, ("CHANCE = 1 / 100", "CHANCE = 0")),
        outcome=lambda trial: trial.run(100).y,
    ),
    Page(
        "count",
        "change",
        "Count the jumps",
        """Give `State` a new field, `jumps`, that starts at 0 and goes up by one with each jump.
        It appears in the State panel as soon as you add it.""",
        SOURCE,
        edited(
            SOURCE,
            ("dice remember\n", "dice remember\n    jumps: int = 0\n"),
            ("State(x, y, rng)", "State(x, y, rng, state.jumps + 1)"),
        ),
        check_counter,
    ),
    Page(
        "bug",
        "bug",
        "Find the bug",
        """This square waits for ever. Look at the State panel: something that should change on
        every tick does not.""",
        edited(SOURCE, ("return replace(state, rng=rng)", "return replace(state)")),
        SOURCE,
        check_jumping,
    ),
]
