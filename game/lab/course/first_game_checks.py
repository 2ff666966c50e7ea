"""The checks of the steps that build `walk`. They read only `x`, `y` and the picture.

Each step's code goes on to the next, so each check also makes sure of what came before. From the
edges on, a learner's own colours, walking speed and gravity pass.
"""

from itertools import pairwise
from math import isclose

from game.lab.course.simulation import Patch, Simulation, expect
from game.lab.course.walk import check_edges, check_walking

RED, GREEN = (230, 35, 35), (35, 190, 50)
LONGEST_FLIGHT_TICKS = 200
STRONGEST_GRAVITY = 3  # px a tick, each tick


def sky(sim: Simulation) -> None:
    picture = sim.picture()
    for place in [(0, 0), (799, 0), (400, 225), (700, 399)]:
        red, green, blue, _ = picture.get_at(place)
        expect(blue >= green > max(red, 120), "The canvas is not all sky blue.")


def _player(sim: Simulation) -> Patch:
    boxes = sim.patches(RED)
    sizes = [box[2:] for box in boxes]
    expect(sizes == [(40, 50)], "There should be one red rectangle, 40 wide and 50 tall.")
    return boxes[0]


def rectangle(sim: Simulation) -> None:
    x, y, _, height = _player(sim)
    top = 450 - y - height
    expect((x, top) == (100, 50), f"Its top-left corner is at ({x}, {top}), not at (100, 50).")
    sky(sim)


def y_up(sim: Simulation) -> None:
    x, y, *_ = _player(sim)
    expect((x, y) == (100, 50), f"The player's bottom-left corner is at ({x}, {y}), not (100, 50).")
    ground = sim.patches(GREEN) == [(0, 0, 800, 50)]
    expect(ground, "Green ground should fill y = 0 to 50, from side to side, and no more.")
    sky(sim)


def state(sim: Simulation) -> None:
    sim.expect_fields("x", "y")
    expect((sim.state.x, sim.state.y) == (100, 50), "`x` should start at 100, and `y` at 50.")
    y_up(sim)
    sim.start(x=300, y=120)
    x, y, *_ = _player(sim)
    story = f"With `state.x`, `state.y` at (300, 120), the player is drawn at ({x}, {y})."
    expect((x, y) == (300, 120), story)


def loop(sim: Simulation) -> None:
    for start in (100, 333):
        sim.start(x=start, y=50)
        x = sim.run(10).x
        expect(x == start + 40, f"Ten ticks from {start} should give x = {start + 40}, not {x:g}.")
        expect(sim.state.y == 50, "`y` should stay at 50.")
    sim.expect_drawn("x", "y")


def keys(sim: Simulation) -> None:
    check_walking(sim)
    sim.expect_drawn("x", "y")


def edges(sim: Simulation) -> None:
    sim.start(x=300, y=50)
    px = sim.run(1, "ArrowRight").x - 300
    expect(px > 0, "`ArrowRight` should still walk right. Does `step` return the new `x`?")
    check_walking(sim, px)
    check_edges(sim)
    sim.expect_drawn("x", "y")


def _fall(sim: Simulation, *codes: str) -> list[float]:
    return [sim.state.y, *sim.trace("y", LONGEST_FLIGHT_TICKS, *codes)]


def _drops(ys: list[float]) -> list[float]:
    return [old - new for old, new in pairwise(ys)]


def _expect_gentle_start(sim: Simulation, drop: float) -> None:
    """A fall from rest begins no faster than a fresh one does."""
    sim.start(x=100, y=350)
    fresh = _drops([350, *sim.trace("y", 2)])
    expect(drop <= fresh[1] + 1e-9, "`speed_y` keeps growing on the floor. Make it 0 on landing.")


def gravity(sim: Simulation) -> None:
    for start in (350, 237):
        sim.start(x=100, y=start)
        ys = _fall(sim)
        drops = _drops(ys)
        expect(ys[5] < start, "The player should fall.")
        pull = drops[2] - drops[1]
        steady = pull > 0 and isclose(drops[4] - drops[3], pull)
        expect(steady, "The player should fall faster and faster, by the same amount each tick.")
        expect(
            pull <= STRONGEST_GRAVITY, f"Gravity takes {pull:g} from the speed each tick, not 1."
        )
        expect(drops[0] <= pull + 1e-9, "The fall should begin from a speed of 0.")
        rests = ys[-1] == 50 and min(drops) >= 0
        expect(rests, "The player should land at y = 50, and stay there.")
        last = ys.index(50) - 1
        expect(drops[last] <= drops[last - 1] + pull + 1e-9, "The player lands too soon.")
    sim.put(y=350)
    _expect_gentle_start(sim, 350 - sim.run(1).y)
    sim.start(x=100, y=350)
    steered = sim.run(3, "ArrowRight").x > 100
    expect(steered, "The arrows should work in a fall too. Does `step` return the new `x`?")
    edges(sim)


def _jump(sim: Simulation, x: int, floor: int, hold: bool = False) -> list[float]:
    sim.start(x=x, y=floor)
    sim.run(3)
    return sim.trace("y", 1, "Space") + sim.trace("y", LONGEST_FLIGHT_TICKS, "Space" * hold)


def jump(sim: Simulation) -> None:
    gravity(sim)
    ys = _jump(sim, 100, 50)
    expect(max(ys) > 150, "A press of `Space` should lift the player more than 100 px.")
    expect(max(ys) <= 400, "The player jumps out of the picture. Push less hard.")
    expect(ys[-1] == 50, "The player should come down again.")
    top = ys.index(max(ys))
    expect(top > 4, "The player should rise bit by bit: set the speed, and not `y`.")
    landing = ys.index(50, top)
    expect(max(ys[landing:]) == 50, "One press should give one jump.")
    expect(max(sim.trace("y", 3, "Space")) > 50, "The player should be able to jump again.")

    in_mid_air = (
        "`Space` should do nothing in mid-air, even at the top of a jump, where speed is 0."
    )
    expect(_jump(sim, 100, 50, hold=True)[:landing] == ys[:landing], in_mid_air)
    for ticks in (0, top, landing - 3):
        sim.start(x=100, y=50 if ticks else 350)
        sim.run(3 if ticks else 0)
        sim.run(1 if ticks else 0, "Space")
        before = sim.run(ticks).y
        expect(max(sim.trace("y", 2, "Space")) <= before, in_mid_air)
    sim.start(x=100, y=50)
    expect(sim.run(5, "Space", "ArrowRight").x > 100, "The arrows should work in a jump too.")


def platform(sim: Simulation) -> None:
    for x, y, rest, otherwise in [
        (350, 350, 150, "Dropped over the platform, the player should land at y = 150."),
        (350, 151, 150, "Dropped just over the platform, the player should land at y = 150."),
        (261, 287, 150, "The player is 40 wide, so at x = 261 a toe is on the platform."),
        (459, 333, 150, "At x = 459 a heel is still on the platform."),
        (259, 350, 50, "At x = 259 the player is left of the platform, and should fall past it."),
        (461, 350, 50, "At x = 461 the player is right of the platform, and should fall past it."),
        (350, 50, 50, "Under the platform, the player should stay on the ground."),
        (350, 148, 50, "Just under the platform's top, the player should fall to the ground."),
    ]:
        sim.start(x=x, y=y)
        ys = _fall(sim)
        expect(max(ys) == y and min(ys) == ys[-1] == rest, otherwise)
    jump(sim)

    free, under = _jump(sim, 100, 50), _jump(sim, 350, 50)
    expect(isclose(max(under), max(free)), "A jump from below should pass up through the platform.")
    expect(under[-1] == 150, "A jump from below should end on the platform.")
    expect(max(_jump(sim, 350, 150)) > 250, "The player should be able to jump from the platform.")
    sim.start(x=350, y=150)
    sim.run(60)
    sim.put(x=500)
    _expect_gentle_start(sim, 150 - sim.run(1).y)
    painted = sim.colour_at(380, 140) != sim.colour_at(380, 200)
    expect(painted, "The platform should still be drawn.")
