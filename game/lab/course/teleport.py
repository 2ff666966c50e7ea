"""The pages of the `teleport` lesson."""

from copy import copy
from itertools import pairwise

from game.lab.course.page import bug_page, change_page, edited, predict_page, reading_page
from game.lab.course.simulation import Simulation, expect
from game.lab.lesson import State
from game.lab.lessons import source_of

SOURCE = source_of("teleport")
TICKS = 1500


def play(sim: Simulation) -> list[State]:
    sim.start()
    return [copy(sim.state), *(copy(sim.run(1)) for _ in range(TICKS))]


def has_jumped(old: State, new: State) -> bool:
    return (old.x, old.y) != (new.x, new.y)


def check_jumping(sim: Simulation) -> None:
    states = play(sim)
    landings = [(new.x, new.y) for old, new in pairwise(states) if has_jumped(old, new)]
    jumps = len(landings)
    expect(8 <= jumps <= 22, f"In {TICKS} ticks it should jump about 15 times, not {jumps}.")
    rolled = len({state.rng for state in states}) == len(states)
    expect(rolled, "`rng` should be a new number after every tick.")
    xs, ys = zip(*landings, strict=True)
    expect(
        min(len(set(xs)), len(set(ys))) > jumps / 2 and xs != ys, "It should land anywhere at all."
    )
    inside = min(*xs, *ys) >= 0 and max(xs) <= 750 and max(ys) <= 550
    expect(inside, "It should always land wholly inside the canvas.")
    expect(play(sim) == states, "The same start should always give the same game.")
    sim.expect_drawn("x", "y")


def check_counter(sim: Simulation) -> None:
    sim.expect_fields("jumps")
    expect(sim.state.jumps == 0, f"`jumps` should start at 0, not {sim.state.jumps}.")
    check_jumping(sim)
    jumps = 0
    for old, new in pairwise(play(sim)):
        jumps += has_jumped(old, new)
        expect(new.jumps == jumps, f"After {jumps} jumps, `jumps` is {new.jumps}.")


PAGES = [
    reading_page(
        "Luck that can be replayed",
        """Each tick rolls the dice, and one roll in 100 moves the square. The dice are a sum:
        `roll` turns one number, `rng`, into the next. Because `rng` is in the state, the same
        start always gives the same game.

        Wait for a jump, drag the timeline back to before it, and play: it lands in the same
        place.""",
        SOURCE,
    ),
    predict_page(
        """Here `CHANCE` is 0, and the square starts in the top-left corner. What is `y` after 100
        ticks? Remember which way y counts, and which corner it measures.""",
        edited(SOURCE, ("CHANCE = 1 / 100", "CHANCE = 0")),
        outcome=lambda sim: sim.run(100).y,
    ),
    change_page(
        "count",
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
    bug_page(
        """This square waits for ever. Look at the State panel: something that should change on
        every tick does not.""",
        edited(SOURCE, ("return replace(state, rng=rng)", "return replace(state)")),
        SOURCE,
        check_jumping,
    ),
]
