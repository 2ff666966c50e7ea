"""The checks of the steps that build `walk`. They read only `x`, `y` and the picture."""

from game.lab.course.trial import Trial, expect

PLAYER = (100, 50, 40, 50)


def sky(trial: Trial) -> None:
    colour = trial.colour_at(400, 400)
    expect(colour.b > max(colour.r, 120), "The canvas is not sky blue yet.")


def rectangle(trial: Trial) -> None:
    sizes = [box[2:] for box in trial.red_boxes()]
    expect(sizes == [(40, 50)], "There should be one red rectangle, 40 wide and 50 tall.")


def y_up(trial: Trial) -> None:
    rectangle(trial)
    x, y, *_ = box = trial.red_boxes()[0]
    expect(box == PLAYER, f"The player's bottom-left corner is at ({x}, {y}), not at (100, 50).")
    for ground in (trial.colour_at(0, 0), trial.colour_at(799, 49)):
        expect(ground.g > max(ground.r, ground.b), "Green ground should fill y = 0 to 50.")


def state(trial: Trial) -> None:
    expect((trial.state.x, trial.state.y) == (100, 50), "`x` should start at 100, and `y` at 50.")
    trial.start(x=300, y=200)
    follows = trial.red_boxes() == [(300, 200, 40, 50)]
    expect(follows, "`draw` should put the player at `state.x`, `state.y`.")


def loop(trial: Trial) -> None:
    trial.start(x=100)
    x = trial.run(10).x
    expect(x == 140, f"Ten ticks from 100 should give x = 140, not {x:g}.")


def edges(trial: Trial) -> None:
    trial.start(x=102)
    left, right = min(trial.trace("x", 60, "ArrowLeft")), max(trial.trace("x", 250, "ArrowRight"))
    expect(left == 0, f"Walking left should stop at x = 0, not {left:g}.")
    expect(right == 760, f"Walking right should stop at x = 760, not {right:g}.")


def gravity(trial: Trial) -> None:
    trial.start(y=350)
    ys = trial.trace("y", 300)
    expect(ys[5] < 350, "The player should fall.")
    expect(ys[4] - ys[5] > ys[1] - ys[2], "The player should fall faster and faster.")
    expect(min(ys) == ys[-1] == 50, "The player should land at y = 50, and stay there.")


def jump(trial: Trial) -> None:
    gravity(trial)
    ys = trial.trace("y", 2, "Space") + trial.trace("y", 300)
    expect(max(ys) > 150, "A press of `Space` should lift the player more than 100 px.")
    expect(ys[-1] == 50, "The player should come down again.")
    trial.start(y=350)
    trial.run(3)
    expect(max(trial.trace("y", 5, "Space")) < 350, "`Space` should do nothing in mid-air.")


def platform(trial: Trial) -> None:
    for x, y, rest, otherwise in [
        (350, 350, 150, "Dropped over the platform, the player should land at y = 150."),
        (270, 350, 150, "The player is 40 wide, so at x = 270 a toe is on the platform."),
        (200, 350, 50, "Left of the platform, the player should fall to the ground."),
        (500, 350, 50, "Right of the platform, the player should fall to the ground."),
        (350, 50, 50, "Under the platform, the player should stay on the ground."),
    ]:
        trial.start(x=x, y=y)
        expect(trial.run(200).y == rest, otherwise)
