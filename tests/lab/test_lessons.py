"""The five lessons, to their numbers."""

import subprocess
import sys
from copy import deepcopy
from itertools import pairwise

import pytest

from game.engine.inputs import Input
from game.engine.keys import KeysHeld
from game.lab.lessons import NAMES, teleport, timestep
from game.lab.scene import open_lesson

RED, GREEN, BLUE = (255, 0, 0), (0, 200, 0), (0, 0, 255)


@pytest.mark.parametrize(
    ("name", "size", "tick_seconds"),
    [
        ("walk", (800, 450), 1 / 60),
        ("bounce", (800, 400), 1 / 60),
        ("teleport", (800, 600), 1 / 60),
        ("scroll", (400, 200), 0.05),
        ("timestep", (800, 450), 1 / 60),
    ],
)
def test_each_has_its_own_canvas_and_tick(name, size, tick_seconds):
    scene = open_lesson(name, 0)
    assert (scene.name, scene.size(True), scene.size(False)) == (name, size, size)
    assert scene.tick_seconds == tick_seconds
    assert not scene.pauses_itself


@pytest.mark.parametrize("name", NAMES)
def test_step_is_pure(name):
    lesson, keys = open_lesson(name, 0).lesson, KeysHeld(ArrowRight=True)
    state = lesson.start(7)
    kept = deepcopy(state)
    assert lesson.step(state, keys) == lesson.step(state, keys) != kept
    assert state == kept


def test_a_plain_lesson_leaves_the_lab_unloaded():
    code = "import sys, game.lab.scene as s; s.open_lesson('walk', 0); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "game.lab.lessons.walk" in loaded
    assert not {"game.lab.program", "game.lab.course", "game.lab.session", "pickle"} & set(loaded)


def test_walk_starts_with_a_red_player_on_green_ground(run, patch):
    scene = open_lesson("walk", 0)
    assert vars(run(scene, 60)) == {"x": 100, "y": 50}
    assert patch(scene, GREEN) == (0, 400, 800, 50)
    assert patch(scene, RED) == (100, 350, 40, 50)


@pytest.mark.parametrize(
    ("code", "moved", "edge"),
    [("ArrowLeft", 88, 0), ("KeyA", 88, 0), ("ArrowRight", 112, 760), ("KeyD", 112, 760)],
)
def test_walk_moves_4_px_a_tick_and_stops_at_the_edge(run, code, moved, edge):
    scene = open_lesson("walk", 0)
    assert run(scene, 3, code).x == moved
    assert vars(run(scene, 200, code)) == {"x": edge, "y": 50}


def test_pads_and_remapped_keys_work_a_lesson(run):
    scene = open_lesson("walk", 0)
    assert [pad.action for pad in scene.pads] == ["left", "right"]
    assert run(scene, 2, "PadRight", held=Input(right=True)).x == 108
    assert run(scene, 2, "KeyD", held=Input(right=True)).x == 116
    assert run(open_lesson("timestep", 0), 30, held=Input(primary=True)).whole.misses == 1


def test_walk_is_drawn_between_its_last_two_ticks(run, patch):
    scene = open_lesson("walk", 0)
    run(scene, 1, "ArrowRight")
    assert [patch(scene, RED, blend)[0] for blend in (0, 0.5, 1)] == [100, 102, 104]
    assert scene.state().x == 104


def test_bounce_turns_after_it_has_left_the_canvas(run, patch):
    scene = open_lesson("bounce", 0)
    assert patch(scene, BLUE) == (50, 200, 50, 50)
    for ticks, x, moving_right in [
        (1, 52, True),
        (374, 800, True),
        (1, 802, False),
        (401, 0, False),
        (1, -2, True),
        (1, 0, True),
    ]:
        assert vars(run(scene, ticks)) == {"x": x, "moving_right": moving_right}


def test_teleport_starts_top_left_and_follows_its_seed(run, patch):
    scene = open_lesson("teleport", 5)
    assert vars(scene.state()) == {"x": 0, "y": 550, "rng": 5}
    assert patch(scene, RED) == (0, 0, 50, 50)
    first, same, other = (run(open_lesson("teleport", seed), 900) for seed in (5, 5, 6))
    assert first == same
    assert (first.x, first.y) != (other.x, other.y)


def test_teleport_jumps_one_tick_in_100_to_anywhere_inside():
    states = [teleport.start(1)]
    for _ in range(60_000):
        states.append(teleport.step(states[-1], KeysHeld()))
    places = [(b.x, b.y) for a, b in pairwise(states) if (a.x, a.y) != (b.x, b.y)]
    xs, ys = zip(*places, strict=True)
    assert 525 < len(places) < 675  # three standard deviations
    assert 0 <= min(xs) < 15 and 735 < max(xs) <= 750
    assert 0 <= min(ys) < 15 and 535 < max(ys) <= 550


def test_scroll_moves_10_px_a_tick_and_wraps_below_minus_30(run, patch):
    scene = open_lesson("scroll", 0)
    assert vars(scene.state()) == {"obstacle_x": 400, "player_y": 0, "score": 0}
    assert run(scene, 10).obstacle_x == 300
    assert run(scene, 3).obstacle_x == 270
    assert patch(scene, RED, blend=0.5) == (270, 160, 30, 40)  # not blended
    assert patch(scene, BLUE) == (20, 160, 40, 40)
    assert run(scene, 30).obstacle_x == -30
    assert vars(run(scene, 1)) == {"obstacle_x": 400, "player_y": 0, "score": 1}


def test_timestep_worlds_agree_while_frames_are_even(run):
    scene = open_lesson("timestep", 0)
    assert run(scene, 6).fixed.shot_x == pytest.approx(timestep.GUN_X + 100)
    assert scene.state().fixed.ball_speed == pytest.approx(-timestep.GRAVITY / 10)
    assert [run(scene, 1).fixed.pose for _ in range(12)] == [1] * 5 + [0] * 6 + [1]
    assert run(scene, 60, "ArrowRight").fixed.player_x == pytest.approx(60 + 200)
    assert [run(scene, ticks).fixed.coins for ticks in (41, 1, 119, 1)] == [0, 1, 1, 2]
    assert scene.state().whole == scene.state().fixed
    assert scene.state().whole.misses == 0


@pytest.mark.parametrize("wait", [0, 5, 100, 119, 200])
def test_timestep_slow_frame_lets_only_the_first_shot_through(run, wait):
    scene = open_lesson("timestep", 0)
    began = run(scene, wait).whole.seconds
    assert run(scene, 1, "Space").frame_seconds == 0.5
    assert run(scene, 28).whole.seconds == began
    state = run(scene, 1)
    assert state.whole.seconds == pytest.approx(began + 0.5) == state.fixed.seconds
    assert state.whole.shot_x > timestep.WALL_X > state.fixed.shot_x
    assert (state.whole.misses, state.fixed.misses) == (1, 0)
