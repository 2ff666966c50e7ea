"""The pages of the `walk` lesson."""

from collections.abc import Mapping
from math import isclose

from game.lab.course.page import bug_page, change_page, edited, predict_page, reading_page
from game.lab.course.simulation import Simulation, expect
from game.lab.lessons import source_of

SOURCE = source_of("walk")
ARROWS = {"ArrowLeft": -1, "ArrowRight": 1}


def check_walking(sim: Simulation, px: float = 4, keys: Mapping[str, int] = ARROWS) -> None:
    """Each of `keys` moves the player `px` a tick in its direction, and nothing else does."""
    for code, way in {"": 0, **keys, "ArrowDown": 0}.items():
        for start in (100, 333):
            sim.start(x=start, y=50)
            x, wanted = sim.run(10, code).x, start + 10 * px * way
            held = f"`{code}`" if code else "no key"
            story = f"Ten ticks from {start} with {held} held gave x = {x:g}, not {wanted:g}."
            expect(isclose(x, wanted), story)
            expect(sim.state.y == 50, f"With {held} held, `y` should stay at 50.")
            expect(sim.run(5).x == x, f"The player should stop when {held} is let go.")


def check_edges(sim: Simulation, *also_held: str) -> None:
    for code, start, edge in [("ArrowLeft", 41, 0), ("ArrowRight", 699, 760)]:
        sim.start(x=start, y=50)
        xs = sim.trace("x", 80, code, *also_held)
        furthest = max(xs) if edge else min(xs)
        expect(furthest == edge, f"With `{code}` held, x should stop at {edge}, not {furthest:g}.")
        expect(xs[-9:] == [edge] * 9, f"With `{code}` still held, x should stay at {edge}.")
        back = sim.run(1, "ArrowLeft" if edge else "ArrowRight").x
        expect(back != edge, "The player should be able to walk away from the edge.")


def check_whole_walk(sim: Simulation) -> None:
    check_walking(sim, keys=ARROWS | {"KeyA": -1, "KeyD": 1})
    check_edges(sim)
    sim.expect_drawn("x")


def check_sprint(sim: Simulation) -> None:
    check_whole_walk(sim)
    for code, wanted in [("ArrowRight", 180), ("ArrowLeft", 20), ("KeyD", 180), ("KeyA", 20)]:
        sim.start(x=100)
        x = sim.run(10, code, "Space").x
        expect(x == wanted, f"Ten ticks of `Space` and `{code}` took x to {x:g}, not {wanted}.")
        slowed = abs(sim.run(2, code).x - x) == 8
        expect(slowed, "The player should slow down again when `Space` is let go.")
    sim.start(x=100)
    expect(sim.run(5, "Space").x == 100, "`Space` alone should not move the player.")
    check_edges(sim, "Space")


PAGES = [
    reading_page(
        "A game is a loop",
        """Sixty times a second, `step` turns the old state into a new one, and `draw` paints it.
        A key press moves nothing by itself: it is noted in the `keys` dictionary, which `step`
        reads on every tick.

        Click the picture and hold an arrow key. Then set `SPEED` to 12: the game changes as you
        type. New to all this? Begin at step 1.""",
        SOURCE,
    ),
    predict_page(
        """The player is at `x = 748`, and the right arrow is held for five ticks. What is `x`
        then? Work it out from the code.""",
        SOURCE,
        outcome=lambda sim: sim.run(5, "ArrowRight").x,
        given={"x": 748},
    ),
    change_page(
        "sprint",
        "Sprint",
        """Make the player move twice as fast, both ways, while `keys["Space"]` is held.""",
        SOURCE,
        edited(
            SOURCE,
            ("x = state.x\n", 'x = state.x\n    speed = SPEED * 2 if keys["Space"] else SPEED\n'),
            ("x -= SPEED", "x -= speed"),
            ("x += SPEED", "x += speed"),
        ),
        check_sprint,
    ),
    bug_page(
        """This player slides left with no key held, and cannot walk right. One line of `step` is
        wrong. Find it and mend it.""",
        edited(SOURCE, ('or keys["KeyA"]', 'or "KeyA"')),
        SOURCE,
        check_whole_walk,
    ),
]
