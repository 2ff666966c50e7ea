import pytest

from game.engine.inputs import Input
from game.runner.rules.controls import SHORTEST_DUCK_TICKS
from game.runner.rules.hero import TAP_TICKS

JUMP, DUCK = Input(primary=True), Input(down=True)


def dragging(px):
    return Input(primary=True, drag_y=px)


def test_holding_longer_jumps_higher(track):
    tops = [max(track().play(hold, JUMP).play(50).heights) for hold in (7, 10, 14, 22)]
    assert tops == sorted(set(tops))
    assert tops[-1] > 1.5 * tops[0]


def test_every_short_tap_is_the_same_hop(track):
    hops = [track().play(hold, JUMP).play(40 - hold).heights for hold in range(1, TAP_TICKS + 1)]
    assert max(hops[0]) > 0
    assert all(hop == hops[0] for hop in hops)


def test_up_jumps_as_primary_does(track):
    assert track().play(30, Input(up=True)).heights == track().play(30, JUMP).heights


def test_a_held_button_jumps_once(track):
    assert track().play(200, JUMP).names == ["jump", "land"]


@pytest.mark.parametrize(("wait", "jumps"), [(10, 1), (23, 2)])
def test_a_press_just_before_landing_is_remembered(track, wait, jumps):
    assert track().play(1, JUMP).play(wait).play(1, JUMP).play(60).names.count("jump") == jumps


def test_a_duck_lasts_while_held_and_a_tap_is_a_whole_slide(track):
    assert track().play(100, DUCK).hero.ducked
    tapped = track().play(1, DUCK).play(SHORTEST_DUCK_TICKS - 1)
    assert tapped.hero.ducked
    assert not tapped.play(1).hero.ducked


def test_ducking_in_the_air_falls_fast_into_a_slide(track):
    run = track().play(20, JUMP).play(1, DUCK).play(8)
    assert run.names == ["jump", "dive", "thump"]
    assert run.hero.ducked
    assert track().play(20, JUMP).play(9).hero.y > 100


def test_a_jump_with_duck_still_held_rises(track):
    run = track().play(5, DUCK).play(20, Input(primary=True, down=True))
    assert run.heights[-1] == track().play(20, JUMP).heights[-1]


def test_a_swipe_down_takes_back_the_jump_that_its_touch_began(track):
    run = track().play(2, JUMP).play(3, dragging(-10)).play(3, JUMP)
    assert (run.hero.y, run.hero.ducked) == (0, True)
    assert run.play(90, JUMP).hero.ducked
    assert not run.play(1).hero.ducked


@pytest.mark.parametrize("px", [-2, 20])
def test_a_rolling_thumb_or_an_upward_swipe_is_still_a_jump(track, px):
    assert track().play(60, dragging(px)).names == ["jump", "land"]


def test_nobody_stands_or_jumps_into_what_they_are_sliding_under(track):
    run = track("tunnel").play(1, DUCK).play(35).play(1, JUMP)
    assert run.hero.ducked
    assert not run.finish().crashed
