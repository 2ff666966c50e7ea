"""What reaches the speakers, read from the buffers that SDL fills."""

import pytest

from tests.browser.arcade import visit_another_tab, wait_for_menu

LISTEN = """
window.heard = [];
const create = AudioContext.prototype.createScriptProcessor;
AudioContext.prototype.createScriptProcessor = function (...settings) {
  const node = create.apply(this, settings);
  queueMicrotask(() => node.addEventListener("audioprocess", ({outputBuffer}) => heard.push({
    loud: outputBuffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01),
  })));
  this.addEventListener("statechange", () => {
    if (document.hidden) localStorage.setItem("whileHidden", this.state);
  });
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

    def the_hidden_tab_falls_silent():
        page.driver.get(page.host.url + "licenses.txt")
        page.wait("localStorage.getItem('whileHidden') === 'suspended'")

    visit_another_tab(page, the_hidden_tab_falls_silent)
    wait_for_menu(page, "Paused")
    assert page.js("return localStorage.getItem('whileHidden')") == "suspended"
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
