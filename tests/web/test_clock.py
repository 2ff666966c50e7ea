"""The player's Clock, on a display and a time of day that the test turns."""

import importlib.util
from types import SimpleNamespace

import pytest

from web.locations import ROOT


@pytest.fixture
def timing():
    spec = importlib.util.spec_from_file_location("timing", ROOT / "web/player/python/timing.py")
    timing = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(timing)
    timing.wall = wall = SimpleNamespace(ms=5000.0)

    class SleepingClock:
        def __init__(self):
            self.last = wall.ms

        def tick(self, framerate):
            start, self.raw = self.last, wall.ms - self.last
            self.last = wall.ms = max(wall.ms, start + (1000 / framerate if framerate else 0))
            return round(self.last - start)

        def get_rawtime(self):
            return round(self.raw)

    timing._SleepingClock, timing._now_ms = SleepingClock, lambda: wall.ms
    timing.begin_frame(wall.ms)  # Python runs only in frames.
    return timing


def play(timing, hertz, seconds, turn):
    """What `turn` returned in each frame that it was given."""
    start, results = timing.wall.ms, []
    for frame in range(hertz * seconds):
        timing.wall.ms = max(timing.wall.ms, start + frame * 1000 / hertz)
        if timing.begin_frame(timing.wall.ms):
            results.append(turn())
            timing.end_frame()
    return results


@pytest.mark.parametrize("hertz", [60, 75, 144])
@pytest.mark.parametrize("cap", [10, 30, 60])
def test_a_new_clock_in_each_frame_keeps_the_rate_and_reports_it(timing, cap, hertz):
    reported = play(timing, hertz, 5, lambda: timing.Clock().tick(cap))
    assert len(reported) == pytest.approx(5 * cap, abs=1)
    assert set(reported) == {1000 // cap}


def test_new_clocks_slow_down_a_loop_that_never_awaits(timing):
    def turn():
        for _ in range(5):
            timing.Clock().tick(10)
        return timing.wall.ms

    assert play(timing, 1, 1, turn) == [5400]  # The fifth wait comes after the frame.


@pytest.mark.parametrize(("before", "after"), [(7, 0), (0, 7), (3, 4)])
def test_rawtime_is_the_work_on_both_sides_of_the_tick_without_the_wait(timing, before, after):
    clock = timing.Clock()

    def turn():
        timing.wall.ms += before
        clock.tick(10)
        timing.wall.ms += after
        return clock.get_time(), clock.get_rawtime()

    assert set(play(timing, 60, 2, turn)[2:]) == {(100, 7)}


def test_with_no_cap_rawtime_is_the_whole_frame(timing):
    clock = timing.Clock()
    assert set(play(timing, 50, 1, lambda: (clock.tick(), clock.get_rawtime()))[1:]) == {(20, 20)}
