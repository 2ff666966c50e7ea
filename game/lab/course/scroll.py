"""The pages of the `scroll` lesson."""

from math import isclose

from game.lab.course.page import Page, edited
from game.lab.course.trial import Trial, expect
from game.lab.lessons import source_of

SOURCE = source_of("scroll")


def expect_pace(trial: Trial, px: int, seconds: float) -> None:
    trial.start(obstacle_x=300)
    moved, tick = 300 - trial.run(1).obstacle_x, trial.program.tick_seconds
    expect(moved == px, f"The obstacle should move {px} px left each tick, not {moved:g}.")
    expect(isclose(tick, seconds), f"A tick should last {seconds:g} s, not {tick:g} s.")


def check_other_way(trial: Trial) -> None:
    first = trial.state.obstacle_x
    expect(first == -30, f"The obstacle should start at -30, not {first:g}.")
    xs = trial.trace("obstacle_x", 45)
    expect(xs[0] == -20, f"One tick should take it from -30 to -20, not to {xs[0]:g}.")
    expect(400 in xs, "It should get all the way to 400.")
    after = xs[xs.index(400) + 1 :][:1]
    expect(after == [-30], "Once it is past 400, it should go back to -30.")


def check_wrapping(trial: Trial) -> None:
    trial.start(obstacle_x=5)  # so that no round speed lands exactly on -30
    xs = trial.trace("obstacle_x", 60)
    expect(min(xs) >= -30, f"From x = 5 it ran on to {min(xs):g}, and should have wrapped.")
    expect(400 in xs, "Once it is below -30, it should go back to 400.")


PAGES = [
    Page(
        "lesson",
        "read",
        "One loop, one speed",
        """The player never moves: the obstacle slides left, and is used again when it has gone.
        Its speed is px a tick × ticks a second.

        Many games get their ticks from a timer. If a restart makes a new timer and the old one is
        never stopped, both call `step`: twice the ticks, so double the speed. Here there is one
        loop, and Restart only swaps the state. Try it.""",
        SOURCE,
    ),
    Page(
        "predict",
        "predict",
        "Predict",
        """The obstacle is at 300. Where is it after three ticks?""",
        SOURCE,
        outcome=lambda trial: trial.run(3).obstacle_x,
        given={"obstacle_x": 300},
    ),
    Page(
        "faster",
        "change",
        "Twice as fast",
        """Make the obstacle twice as fast, without changing how often the game ticks.""",
        SOURCE,
        edited(SOURCE, ("SPEED = 10", "SPEED = 20")),
        lambda trial: expect_pace(trial, px=20, seconds=0.05),
    ),
    Page(
        "jerky",
        "change",
        "A slow tick",
        """Make a tick last 200 ms, and leave the speed at 10. It looks jerky: with five pictures a
        second, your eye sees each jump.""",
        SOURCE,
        edited(SOURCE, ("0.05  # 50 ms, so 20 ticks", "0.2  # 200 ms, so 5 ticks")),
        lambda trial: expect_pace(trial, px=10, seconds=0.2),
    ),
    Page(
        "reverse",
        "change",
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
    Page(
        "bug",
        "bug",
        "Find the bug",
        """This worked until someone set the speed to 12. Now the obstacle never comes back. Mend it
        so that any speed works.""",
        edited(SOURCE, ("SPEED = 10", "SPEED = 12"), ("x < -OBSTACLE", "x == -OBSTACLE")),
        edited(SOURCE, ("SPEED = 10", "SPEED = 12")),
        check_wrapping,
    ),
]
