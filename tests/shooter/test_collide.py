from math import cos, radians, sin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.body import Body
from game.shooter.rules import collide
from game.shooter.rules.collide import MAX_REACH, Grid, first_touch
from game.shooter.rules.compass import bearing, heading
from game.shooter.rules.creatures import FISH, JELLY
from game.shooter.rules.things import Shot
from game.shooter.rules.weapons import ROUNDS

PLACES, SPEEDS, SIZES = st.integers(0, 200), st.integers(-150, 150), st.integers(1, 90)
BODIES = st.builds(Body, PLACES, PLACES, SIZES, SIZES, SPEEDS, SPEEDS)
REACHES = st.integers(0, MAX_REACH)
seeded = settings(derandomize=True, max_examples=150, deadline=None)


def test_the_compass_agrees_with_trigonometry():
    for degrees in range(360):
        exact = cos(radians(degrees)), sin(radians(degrees))
        assert heading(degrees, 1) == pytest.approx(exact, abs=1e-12)
        assert bearing(*heading(degrees, 77)) == degrees


@pytest.mark.parametrize("speed", [1, 16, 59, 133, 400, 5000])
def test_no_shot_is_fast_enough_to_pass_through(arena, speed):
    fish = arena.pin(FISH, x=100, y=200)
    arena.state.shots.append(Shot(100, 20, 0, speed, "bolt"))
    arena.run(200)
    assert fish.health <= 0


@pytest.mark.parametrize("step", [(0, -30), (0, -900), (-700, 0), (300, 300)])
def test_no_bullet_is_fast_enough_to_pass_through(arena, step):
    arena.bullet(-step[0] / 2, -step[1] / 2, *step)
    assert "wrecked" in arena.run()


def test_a_shot_is_spent_on_the_first_thing_in_its_way(arena):
    far, near = arena.pin(JELLY, y=300), arena.pin(JELLY, y=200)
    arena.state.shots.append(Shot(225, 100, 0, 300, "bolt"))
    arena.run()
    assert (far.health, near.health, arena.state.shots) == (6, 4, [])


def test_a_body_that_jumps_over_a_still_point_touches_it():
    assert first_touch(50, 5, 0, 0, 0, Body(100, 0, 10, 10, vx=100)) == pytest.approx(0.4)


@seeded
@given(BODIES, PLACES, PLACES, SPEEDS, SPEEDS, REACHES)
def test_the_sweep_agrees_with_taking_tiny_steps(body, x, y, vx, vy, reach):
    def inside(share, slack):
        back, edge = 1 - share, -reach - slack
        return body.inset(edge, edge).contains(x - (vx - body.vx) * back, y - (vy - body.vy) * back)

    when = first_touch(x, y, vx, vy, reach, body)
    shares = [n / 200 for n in range(201) if inside(n / 200, -1e-6)]
    if shares:
        assert when <= shares[0]
    if when is not None:
        assert inside(when, 1e-6)


@seeded
@given(st.lists(BODIES, max_size=6), PLACES, PLACES, SPEEDS, SPEEDS, REACHES)
def test_the_grid_finds_what_testing_every_pair_would(bodies, x, y, vx, vy, reach):
    touched = {id(b) for b in bodies if first_touch(x, y, vx, vy, reach, b) is not None}
    assert {id(body) for _, body in Grid(bodies).hits(x, y, vx, vy, reach)} == touched


def test_every_round_fits_the_grid():
    assert max(ammo.reach for ammo in ROUNDS.values()) <= MAX_REACH


def test_the_tests_made_grow_with_the_things_and_not_with_their_pairs(monkeypatch):
    calls = []
    monkeypatch.setattr(collide, "first_touch", lambda *args: calls.append(args))

    def cost(side):
        calls.clear()
        places = [(64 * x, 64 * y) for x in range(side) for y in range(side)]
        grid = Grid(Body(x, y, 30, 30) for x, y in places)
        for x, y in places:
            grid.hits(x + 40, y + 40, 0, 13, 5)
        return len(calls) / len(places)

    assert 0 < cost(40) <= 1.25 * cost(10)
