"""The player's clock and pacing, on a display and a time of day that the test turns."""

import importlib
import math
import sys
from types import ModuleType, SimpleNamespace

import pytest

from web.locations import ROOT


class Page:
    """Stands in for the browser: fibers.c, scheduler.js and the display."""

    def __init__(self):
        self.ms, self.hertz, self.pictures, self.has_fibers = 5000.0, 60, 0, True
        self.painted = []  # The time, and the pictures so far, at each turn's end.

    def wait(self, ms):
        self.painted.append((self.ms, self.pictures))
        interval = 1000 / self.hertz
        self.ms = (
            self.ms + ms if ms >= 0 else (math.floor(self.ms / interval + 1e-6) + 1) * interval
        )
        return self.ms

    def work(self, ms):
        self.ms += ms

    def show(self, *areas):
        self.pictures += 1


@pytest.fixture
def page(monkeypatch):
    page, package = Page(), ModuleType("player")
    package.__path__ = [str(ROOT / "web/player/python")]
    fibers = SimpleNamespace(
        wait=page.wait,
        can_wait=lambda: page.has_fibers,
        pictures_shown=lambda: page.pictures,
        current=lambda: 1,
    )
    stage = SimpleNamespace(frameInterval=lambda: 1000 / page.hertz, markFirstFrame=list)
    for name, module in {"player": package, "_fibers": fibers, "loopcade_stage": stage}.items():
        monkeypatch.setitem(sys.modules, name, module)
    page.timing, page.pacing = (
        importlib.import_module(f"player.{n}") for n in ("timing", "pacing")
    )
    for name in [name for name in sys.modules if name.startswith("player.")]:
        del sys.modules[name]
    page.pacing.now_ms, page.pacing._sleep = lambda: page.ms, lambda s: page.work(s * 1000)
    page.pacing.end_turn()
    page.pacing.begin_turn(page.ms)
    page.flip, page.events = page.pacing._pacing(page.show), page.timing._reading(list)
    return page


def play(page, hertz, seconds, step):
    """As an async game with no fiber: what `step` returned in each frame that it was given."""
    start, results, pacing = page.ms, [], page.pacing
    page.has_fibers = False
    for frame in range(hertz * seconds):
        page.ms = max(page.ms, start + frame * 1000 / hertz)
        if pacing.is_step_due(page.ms):
            pacing.begin_turn(page.ms)
            pacing.begin_step()
            results.append(step())
            pacing.end_step()
            pacing.end_turn()
    return results


def loop(page, seconds, body):
    """As a blocking game: what `body` returned in each pass."""
    end, results = page.ms + seconds * 1000, []
    while page.ms < end and len(results) < 10_000:
        results.append(body())
    return results


@pytest.mark.parametrize("hertz", [60, 75, 144])
@pytest.mark.parametrize("cap", [10, 30, 60])
def test_a_new_clock_in_each_frame_keeps_the_rate_and_reports_it(page, cap, hertz):
    reported = play(page, hertz, 5, lambda: page.timing.Clock().tick(cap))
    assert len(reported) == pytest.approx(5 * cap, abs=1)
    assert set(reported) == {1000 // cap}


def test_new_clocks_slow_down_a_loop_that_never_awaits(page):
    def step():
        for _ in range(5):
            page.timing.Clock().tick(10)
        return page.ms

    assert play(page, 1, 1, step) == [5400]  # The fifth wait comes after the frame.


@pytest.mark.parametrize("blocks", [False, True])
@pytest.mark.parametrize(("before", "after"), [(7, 0), (0, 7), (3, 4)])
def test_rawtime_is_the_work_on_both_sides_of_the_tick(page, before, after, blocks):
    clock = page.timing.Clock()

    def step():
        page.work(before)
        clock.tick(10)
        page.work(after)
        return clock.get_time(), clock.get_rawtime()

    assert set((loop(page, 2, step) if blocks else play(page, 60, 2, step))[2:]) == {(100, 7)}


def test_with_no_cap_rawtime_is_the_whole_frame(page):
    clock = page.timing.Clock()
    assert set(play(page, 50, 1, lambda: (clock.tick(), clock.get_rawtime()))[1:]) == {(20, 20)}


ORDERS = {
    "usual": "events(); flip(); ms = tick()",
    "tick first": "ms = tick(); events(); flip()",
    "tick before drawing": "events(); ms = tick(); flip()",
    "no events": "flip(); ms = tick()",
    "several updates": "events(); flip(); events(); flip(1); flip(); events(); flip(); ms = tick()",
    "nothing shown": "events(); ms = tick()",
}


def passes(page, source, seconds, **names):
    code = compile(f"work(2); {source}", "game.py", "exec")
    names |= {"events": page.events, "flip": page.flip, "work": page.work, "ms": 0}
    return loop(page, seconds, lambda: exec(code, names) or names["ms"])


@pytest.mark.parametrize("hertz", [30, 60, 144])
@pytest.mark.parametrize("cap", [10, 50, 60, 120, 240])
@pytest.mark.parametrize("order", ORDERS)
def test_a_blocking_loop_keeps_its_clocks_rate_on_any_display(page, order, cap, hertz):
    page.hertz, clock = hertz, page.timing.Clock()
    reported = passes(page, ORDERS[order], 5, tick=lambda: clock.tick(cap))
    assert len(reported) == pytest.approx(5 * cap, rel=0.01, abs=2)
    assert sum(reported) == pytest.approx(5000, abs=50)


@pytest.mark.parametrize("hertz", [60, 144])
@pytest.mark.parametrize(
    "source", ["events(); flip()", "flip(); events()", "flip()", ORDERS["usual"]]
)
def test_a_loop_with_no_cap_runs_at_the_displays_pace(page, source, hertz):
    page.hertz = hertz
    reported = passes(page, source, 2, tick=page.timing.Clock().tick)
    assert len(reported) == pytest.approx(2 * hertz, abs=2)


@pytest.mark.parametrize("order", ["usual", "tick first", "tick before drawing"])
def test_a_key_is_shown_in_the_turn_that_reads_it(page, order):
    clock, read = page.timing.Clock(), []
    page.events = page.timing._reading(lambda: read.append((len(page.painted), page.pictures)))
    passes(page, ORDERS[order], 1, tick=lambda: clock.tick(60))
    assert all(page.painted[turn][1] > pictures for turn, pictures in read[3:-1])


def test_a_slow_game_loses_no_more_time_to_the_display(page):
    clock = page.timing.Clock()
    reported = passes(page, f"work(18); {ORDERS['usual']}", 5, tick=lambda: clock.tick(60))
    assert len(reported) == pytest.approx(250, rel=0.03)


def test_a_wait_takes_its_own_time_and_the_clock_reports_it(page):
    source = "events(); flip(); wait(3)"
    assert len(passes(page, source, 1, wait=page.timing.wait)) == pytest.approx(200, abs=1)
    clock = page.timing.Clock()
    assert (page.timing.wait(300), clock.tick(60)) == (300, 300)
