"""The page on a display whose frames the test hands out."""

import pytest

from tests.browser.arcade import command

OWN_DISPLAY = """
let waiting = [], now = 1e6;
window.requestAnimationFrame = (callback) => waiting.push(callback);
window.display = (frames, ms) => Array.from({length: frames}, () => {
  const before = loopcade.state().tick;
  now += ms;
  for (const callback of waiting.splice(0)) callback(now);
  return loopcade.state().tick - before;
});
"""


@pytest.fixture
def display(page):
    page.host.before_load(OWN_DISPLAY)
    page.open("?scene=walk")
    return lambda frames, ms: page.js("return display(...arguments)", frames, ms)


def test_speed_is_the_same_at_any_rate_and_a_stall_brings_no_burst(page, display):
    for hertz in (30, 60, 75, 120, 144):
        command(page, "open", scene="bounce")
        display(1, 1)
        assert sum(display(2 * hertz, 1000 / hertz)) == pytest.approx(120, abs=1)
    display(60, 1000 / 60)
    assert display(1, 10_000) == [6]
    assert display(10, 1000 / 60) == [1] * 10


def test_a_key_shows_in_the_very_next_frame(page, display):
    display(30, 1000 / 60)
    red = page.pixel(120, 70)
    assert page.pixel(142, 70) != red
    with page.holding("ArrowRight"):
        assert display(1, 1000 / 60) == [1]
    assert page.pixel(142, 70) == red
