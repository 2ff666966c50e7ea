"""What reaches the speakers, read from the buffers that SDL fills."""

import pytest

from tests.browser.arcade import visit_another_tab, wait_for_menu

LISTEN = """
window.heard = [];
const create = AudioContext.prototype.createScriptProcessor;
AudioContext.prototype.createScriptProcessor = function (...settings) {
  const node = create.apply(this, settings);
  window.context = this;
  queueMicrotask(() => node.addEventListener("audioprocess", ({outputBuffer}) => heard.push({
    loud: outputBuffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01),
    hidden: document.hidden,
  })));
  window.states = [];
  this.addEventListener("statechange", () => states.push(this.state));
  return node;
};
"""
LOUD = "heard.length > 5 && heard.slice(-5).some(({loud}) => loud)"
SILENT = "heard.length > 20 && !heard.slice(-20).some(({loud}) => loud)"


def test_the_tune_joins_at_the_first_input_and_obeys_mute_and_a_hidden_tab(page):
    page.host.before_load(LISTEN)
    page.open("?scene=platformer").until(lambda state: state["tick"] > 10)
    assert page.js("return heard") == []
    page.press("ArrowLeft")
    page.wait(LOUD)
    page.press("KeyM")
    page.wait(SILENT)
    page.press("KeyM")
    page.wait(LOUD)
    visit_another_tab(page, lambda: page.js("await new Promise((done) => setTimeout(done, 1000))"))
    wait_for_menu(page, "Paused")
    assert "suspended" in page.js("return states")
    assert page.js("return heard.filter(({hidden}) => hidden).length") <= 3  # already on their way
    page.wait(SILENT)
    page.press("Escape")
    page.wait(LOUD)


@pytest.mark.parametrize(
    "fault",
    [
        "delete window.AudioContext",
        "AudioContext.prototype.resume = function () { this.suspend(); return Promise.reject() }",
    ],
    ids=["no audio", "blocked"],
)
def test_it_plays_without_sound(page, fault):
    page.host.before_load(fault)
    page.open("?scene=platformer").press("Space", "Space")
    page.until(lambda state: state["tick"] > 45)
    assert not page.failure()
