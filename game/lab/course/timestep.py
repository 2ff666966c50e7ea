"""The pages of the `timestep` lesson."""

from math import isclose

from game.lab.course.page import bug_page, change_page, edited, predict_page, reading_page
from game.lab.course.simulation import Simulation, expect
from game.lab.lesson import State, with_fields
from game.lab.lessons import source_of

SOURCE = source_of("timestep")


def slow_frame(sim: Simulation, *codes: str) -> State:
    """Press Space, and wait for that frame to end."""
    sim.run(1, "Space", *codes)
    for _ in range(600):
        if not sim.state.waited:
            break
        sim.run(1, *codes)
    return sim.state


def expect_whole_frame(sim: Simulation) -> None:
    sim.put(whole=with_fields(sim.state.whole, {"ball_y": 300}))
    whole = slow_frame(sim).whole
    expect(isclose(whole.seconds, 0.5), "Keep the slow frame half a second long.")
    in_one_leap = isclose(whole.ball_y, 75)  # in small steps, it falls about half as far
    expect(in_one_leap, "The left world should still move by the whole frame at once.")
    sim.start()


def check_swept(sim: Simulation) -> None:
    for name, value in [("WALL_X", 280), ("WALL_WIDTH", 6), ("END_X", 360), ("SHOT_WIDTH", 16)]:
        expect(sim.constant(name) == value, f"Leave `{name}` at {value}, and mend `move`.")
    expect_whole_frame(sim)
    whole = slow_frame(sim).whole
    expect(whole.shot_x < 280, f"The left-hand shot still gets through, to {whole.shot_x:g}.")
    expect_stopped(sim)
    sim.start()
    x = sim.run(6).whole.shot_x
    expect(isclose(x, 140), f"After 0.1 s the shot should be in flight at 140, not at {x:g}.")
    expect(sim.run(7).whole.shot_x > 250, "The shot should fly on as far as the wall.")
    sim.run(2)
    expect_stopped(sim)


def expect_stopped(sim: Simulation) -> None:
    for _ in range(60):
        for world in (sim.state.whole, sim.state.fixed):
            story = f"The shot should stay at 264, touching the wall, but gets to {world.shot_x:g}."
            expect(isclose(world.shot_x, 264), story)
            expect(not world.misses, "No shot should be counted as going through the wall.")
        sim.run(1)


def check_players_agree(sim: Simulation) -> None:
    expect_whole_frame(sim)
    state = slow_frame(sim, "ArrowRight")
    left, right = state.whole.player_x, state.fixed.player_x
    expect(isclose(left, right), f"After a slow frame the players are at {left:g} and {right:g}.")
    expect(isclose(right, 160), "The players should walk 200 px a second.")
    for code, wanted in [("ArrowLeft", 110), ("", 110), ("ArrowRight", 160)]:
        state = sim.run(15, code)
        places = (state.whole.player_x, state.fixed.player_x)
        right_pace = all(isclose(x, wanted) for x in places)
        expect(right_pace, "In quick frames too, the players should walk 200 px a second.")
    expect(sim.run(60, "ArrowLeft").whole.player_x == 0, "Walking left should end at 0.")


PAGES = [
    reading_page(
        "Why steps are fixed",
        """Delta time, `dt`, is how long a frame took. The left world moves by all of it at once.
        The right one cuts it into fixed steps of 1/60 s. They agree, until a frame is slow.

        Click the picture and press Space. The left shot leaps 500 px, and is never on the wall at
        a moment when anyone looks. The right one takes 30 small steps, and hits it.""",
        SOURCE,
    ),
    predict_page(
        """The player is at 60. The right arrow is held through one slow frame. What is
        `fixed.player_x` when that frame ends?""",
        SOURCE,
        outcome=lambda sim: slow_frame(sim, "ArrowRight").fixed.player_x,
    ),
    change_page(
        "sweep",
        "Stop the shot",
        """There is another cure. In `move`, ask whether the shot crossed the wall on its way from
        `world.shot_x` to `shot_x`, not whether it landed on it. Then a slow frame cannot fool the
        left world either.""",
        SOURCE,
        edited(
            SOURCE,
            ("can only stop a shot that lands on it", "stops any shot whose path crosses it"),
            ("if WALL_X - SHOT_WIDTH <=", "if world.shot_x <= WALL_X - SHOT_WIDTH <="),
            ("shot_x < WALL_X + WALL_WIDTH:", "shot_x:"),
        ),
        check_swept,
    ),
    bug_page(
        """Hold an arrow key and press Space: the left player falls behind the right one. On a slow
        computer it would always crawl. Why?""",
        edited(SOURCE, ("PLAYER_SPEED * dt", "PLAYER_SPEED / 60")),
        SOURCE,
        check_players_agree,
    ),
]
