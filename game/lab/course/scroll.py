"""The pages of the `scroll` lesson."""

from game.lab.course.page import bug_page, change_page, edited, predict_page, reading_page
from game.lab.course.simulation import Simulation, expect
from game.lab.lessons import source_of

SOURCE = source_of("scroll")


def expect_laps(sim: Simulation, start: float, px: float) -> None:
    """Two laps at `px` a tick. It may wrap as it reaches the end, or once it is past it."""
    begin, end, way = (-30, 400, "right") if px > 0 else (400, -30, "left")
    sim.start(obstacle_x=start)
    x, laps = start, 0
    while laps < 2:
        new, beyond = sim.run(1).obstacle_x, (x + px - end) * px
        if beyond > 0 or (beyond == 0 and new == begin):
            expect(
                new == begin, f"From {x:g} it should have wrapped to {begin}, not gone to {new:g}."
            )
            laps += 1
        else:
            expect(new != begin, f"It wraps too soon, from {x:g}.")
            pace = f"{abs(px):g} px {way} each tick, not {(new - x) * px / abs(px):g}"
            expect(new == x + px, f"The obstacle should move {pace}.")
        expect(sim.state.score == laps, "The score should still go up by one with each lap.")
        x = new
    sim.expect_drawn("obstacle_x")


def check_other_way(sim: Simulation) -> None:
    first = sim.state.obstacle_x
    expect(first == -30, f"The obstacle should start at -30, not {first:g}.")
    expect(sim.trace("obstacle_x", 43)[-1] != -30, "It should get all the way to 400.")
    expect_laps(sim, -30, 10)
    expect_laps(sim, 5, 10)


def check_any_speed(sim: Simulation) -> None:
    for speed in (12, 7, 25):
        sim.set_constant("SPEED", speed)
        expect_laps(sim, 5, -speed)


PAGES = [
    reading_page(
        "One loop, one speed",
        """The player never moves: the obstacle slides left, and is used again when it has gone.
        Its speed is px a tick × ticks a second.

        Many games get their ticks from a timer. If a restart makes a new timer and the old one is
        never stopped, both call `step`: twice the ticks, so double the speed. Here there is one
        loop, and Restart only swaps the state. Try it.""",
        SOURCE,
    ),
    predict_page(
        """The obstacle is at 300. Where is it after three ticks?""",
        SOURCE,
        outcome=lambda sim: sim.run(3).obstacle_x,
        given={"obstacle_x": 300},
    ),
    change_page(
        "faster",
        "Twice as fast",
        """Make the obstacle twice as fast, without changing how often the game ticks.""",
        SOURCE,
        edited(SOURCE, ("SPEED = 10", "SPEED = 20")),
        lambda sim: expect_laps(sim, 305, -20),
    ),
    change_page(
        "jerky",
        "A slow tick",
        """Make a tick last 200 ms, and leave the speed at 10. It looks jerky: with five pictures a
        second, your eye sees each jump.""",
        SOURCE,
        edited(SOURCE, ("0.05  # 50 ms, so 20 ticks", "0.2  # 200 ms, so 5 ticks")),
        lambda sim: expect_laps(sim, 305, -10),
    ),
    change_page(
        "reverse",
        "The other way",
        """Start the obstacle at -30, move it right, and send it back to -30 once it is past 400.
        That takes a change to `State` as well as to `step`.""",
        SOURCE,
        edited(
            SOURCE,
            ("float = WIDTH", "float = -OBSTACLE_WIDTH"),
            ("obstacle_x - SPEED", "obstacle_x + SPEED"),
            ("x < -OBSTACLE_WIDTH", "x > WIDTH"),
            ("obstacle_x=WIDTH", "obstacle_x=-OBSTACLE_WIDTH"),
        ),
        check_other_way,
    ),
    bug_page(
        """This worked until someone set the speed to 12. Now the obstacle never comes back. Mend it
        so that any speed works.""",
        edited(SOURCE, ("SPEED = 10", "SPEED = 12"), ("x < -OBSTACLE", "x == -OBSTACLE")),
        edited(SOURCE, ("SPEED = 10", "SPEED = 12")),
        check_any_speed,
    ),
]
