import random
from itertools import pairwise

import pytest

from game.engine.loop import Loop


@pytest.fixture(autouse=True)
def ticks_take_no_time(monkeypatch):
    """Or a pause of this machine's would count as slow ticks."""
    monkeypatch.setattr("game.engine.loop.perf_counter", lambda: 0.0)


def started(**settings):
    loop = Loop()
    vars(loop).update(settings)
    loop.start()
    loop.begin_frame(0.0)
    return loop


def run(loop, times):
    """The number of ticks in each frame that was taken."""
    return [len(list(loop.due_ticks())) for now in times if loop.begin_frame(now)]


def frames(hertz, seconds, start=0.0):
    return [start + n / hertz for n in range(1, round(hertz * seconds) + 1)]


@pytest.mark.parametrize("hertz", [15, 30, 40, 50, 59.94, 60, 60.05, 75, 90, 120, 144, 240])
def test_speed_is_the_same_at_any_display_rate(hertz):
    assert sum(run(started(), frames(hertz, 100))) == pytest.approx(6000, abs=2)


@pytest.mark.parametrize(("hertz", "ticks"), [(60, 1), (30, 2)])
def test_jitter_never_gives_an_uneven_frame(hertz, ticks):
    jitter = random.Random(1)
    times = [now + jitter.uniform(-0.003, 0.003) for now in frames(hertz, 60)]
    assert set(run(started(), times)) == {ticks}


def test_a_display_in_step_shows_the_newest_tick():
    loop = started()
    run(loop, frames(60, 1))
    assert loop.blend == 1


def test_blending_moves_evenly_on_a_faster_display():
    loop = started()
    run(loop, frames(144, 1))
    moments, ticks = [], 0
    for now in frames(144, 1, start=1):
        ticks += sum(run(loop, [now]))
        moments.append(ticks + loop.blend)
    assert [b - a for a, b in pairwise(moments)] == pytest.approx([60 / 144] * 143)


def test_a_stall_is_not_made_up_for():
    assert run(started(), [10.0, *frames(60, 0.05, start=10)]) == [6, 1, 1, 1]


def test_a_frame_gives_up_on_ticks_too_slow_to_catch_up(monkeypatch):
    clock = iter([0, 0.06, 0.12])
    monkeypatch.setattr("game.engine.loop.perf_counter", lambda: next(clock))
    assert run(started(), [10.0]) == [2]


def test_pause_stops_ticks_and_resume_makes_no_jump():
    loop = started()
    loop.pause()
    assert sum(run(loop, frames(60, 5))) == 0
    loop.resume()
    assert run(loop, frames(60, 0.05, start=5)) == [1, 1, 1]


def test_starting_twice_does_not_double_the_speed():
    loop = started()
    loop.start()
    assert sum(run(loop, [0.0, *frames(60, 1)])) == 60


@pytest.mark.parametrize("interrupt", [Loop.stop, Loop.pause, Loop.start])
def test_a_tick_can_end_its_frame(interrupt):
    loop = started()
    loop.begin_frame(0.1)
    assert len([interrupt(loop) for _ in loop.due_ticks()]) == 1


@pytest.mark.parametrize(
    ("target", "hertz", "taken"), [(30, 60, 30), (60, 144, 60), (0, 144, 144), (60, 60, 60)]
)
def test_the_target_rate_skips_frames_and_keeps_the_speed(target, hertz, taken):
    ticks = run(started(target_fps=target), frames(hertz, 10))
    assert len(ticks) == pytest.approx(taken * 10, abs=2)
    assert sum(ticks) == pytest.approx(600, abs=2)


@pytest.mark.parametrize(
    ("settings", "ticks"), [({"speed": 0.5}, 300), ({"tick_seconds": 0.05}, 200)]
)
def test_speed_and_tick_interval(settings, ticks):
    assert sum(run(started(**settings), frames(60, 10))) == pytest.approx(ticks, abs=1)


def test_listeners_get_the_metrics():
    loop, heard = started(), []
    loop.listeners.append(heard.append)
    loop.begin_frame(0.02)
    loop.updating.ms, loop.rendering.ms = 3, 4
    loop.end_frame()
    assert heard == [pytest.approx((50, 20, 3, 4))]
