"""The pages of the `walk` lesson."""

from game.lab.course.page import Page, edited
from game.lab.course.trial import Trial, expect
from game.lab.lessons import source_of

SOURCE = source_of("walk")


def check_walking(trial: Trial) -> None:
    for codes, wanted in [((), 100), (("ArrowLeft",), 60), (("ArrowRight",), 140)]:
        trial.start(x=100)
        x, held = trial.run(10, *codes).x, f"`{codes[0]}`" if codes else "no key"
        expect(x == wanted, f"Ten ticks from 100 with {held} held gave x = {x:g}, not {wanted}.")


def check_sprint(trial: Trial) -> None:
    check_walking(trial)
    for code, wanted in [("ArrowRight", 180), ("ArrowLeft", 20)]:
        trial.start(x=100)
        x = trial.run(10, code, "Space").x
        expect(x == wanted, f"Ten ticks of `Space` and `{code}` took x to {x:g}, not {wanted}.")


def check_both_left_keys(trial: Trial) -> None:
    check_walking(trial)
    trial.start(x=100)
    expect(trial.run(10, "KeyA").x == 60, "The A key should still walk left.")


PAGES = [
    Page(
        "lesson",
        "read",
        "A game is a loop",
        """Sixty times a second, `step` turns the old state into a new one, and `draw` paints it.
        A key press moves nothing by itself: it is noted in the `keys` dictionary, which `step`
        reads on every tick.

        Click the picture and hold an arrow key. Then set `SPEED` to 12: the game changes as you
        type. New to all this? Begin at step 1.""",
        SOURCE,
    ),
    Page(
        "predict",
        "predict",
        "Predict",
        """The player is at `x = 748`, and the right arrow is held for five ticks. What is `x`
        then? Work it out from the code.""",
        SOURCE,
        outcome=lambda trial: trial.run(5, "ArrowRight").x,
        given={"x": 748},
    ),
    Page(
        "sprint",
        "change",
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
    Page(
        "bug",
        "bug",
        "Find the bug",
        """This player slides left with no key held, and cannot walk right. One line of `step` is
        wrong. Find it and mend it.""",
        edited(SOURCE, ('or keys["KeyA"]', 'or "KeyA"')),
        SOURCE,
        check_both_left_keys,
    ),
]
