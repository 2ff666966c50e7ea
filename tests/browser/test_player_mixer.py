"""A page has no thread for sound, yet a game that waits on the mixer gets a desktop's results."""

import json
import os
import subprocess
import sys

from tests.browser.test_player import opened, run, site  # noqa: F401
from tests.browser.test_sound import LISTEN, LOUD

TUNE = """
import time, wave
from pygame import mixer
from pygame.mixer import music
with wave.open("tune.wav", "wb") as file:
    file.setparams((1, 2, 22050, 0, "NONE", ""))
    file.writeframes(bytes([0, 0] * 20 + [0, 64] * 20) * 80)
"""
WAITS = f"""{TUNE}
END = pygame.USEREVENT
music.set_endevent(END)
names = {{**globals(), **locals()}}
results = []
for wait in (
    "music.play(-1); music.fadeout(150); music.load('tune.wav'); music.play(-1)",
    "music.play(-1); music.fadeout(150); music.unload()",
    "music.play(-1); music.fadeout(150); music.play(-1)",
    "music.play(-1); music.fadeout(150); mixer.quit(); mixer.init()",
    "music.play(); music.queue('tune.wav')\\nwhile music.get_busy(): pygame.Clock().tick(10)",
    "music.play()\\nwhile music.get_busy(): time.sleep(0.05)",
    "music.play()\\nwhile not pygame.event.peek(END): pass",
    "music.play()\\nwhile pygame.event.wait().type != END: pass",
    "sound.play()\\nwhile mixer.get_busy(): pass",
    "channel = sound.play(-1); channel.fadeout(150)\\nwhile channel.get_busy(): pass",
    "sound.play(-1, maxtime=150)\\nwhile sound.get_num_channels(): pygame.time.wait(5)",
):
    music.load("tune.wav")
    names["sound"] = mixer.Sound("tune.wav")
    pygame.event.clear()
    exec(wait, names)
    results.append([wait, music.get_busy(), mixer.get_busy(), len(pygame.event.get(END))])
    music.stop()
"""


def test_every_wait_on_the_mixer_ends_as_it_does_natively(each_page, tmp_path):
    source = f"import json, pygame\npygame.init()\n{WAITS}\nprint(json.dumps(results))"
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    native = subprocess.check_output([sys.executable, "-c", source], cwd=tmp_path, env=env)
    assert run(opened(each_page), f"{WAITS}return results") == json.loads(native.splitlines()[-1])


SCHEDULED = """
window.peaks = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (when) {
  peaks.push(Math.max(...this.buffer.getChannelData(0)));
  start.call(this, when);
};
"""


def test_a_fade_is_heard_while_load_waits_for_it_and_so_is_the_next_tune(page):
    opened(page, LISTEN, SCHEDULED).press("Space")
    run(page, f"{TUNE}music.load('tune.wav'); music.play(-1)")
    page.wait(LOUD)
    page.js("peaks.length = 0")
    # Natively a queued tune makes this a double free.
    run(page, f"{TUNE}music.fadeout(900); music.queue('tune.wav'); music.load('tune.wav')")
    fade = [peak for peak in page.js("return peaks") if peak > 0.01]
    assert len(set(fade)) > 3
    assert fade == sorted(fade, reverse=True)
    run(page, "window.heard.length = 0; pygame.mixer.music.play(-1)")
    page.wait(LOUD)


NODES = """
window.nodes = [];
const make = AudioContext.prototype.createScriptProcessor;
AudioContext.prototype.createScriptProcessor = function (...settings) {
  nodes.push(make.apply(this, settings));
  return nodes.at(-1);
};
"""
LATE_CALL = """
const outputBuffer = new AudioBuffer({length: 2048, numberOfChannels: 2, sampleRate: 44100});
outputBuffer.getChannelData(0).fill(1);
nodes[0].onaudioprocess?.({outputBuffer});
return outputBuffer.getChannelData(0)[0];
"""


def test_a_late_call_for_sound_does_not_reach_a_mixer_that_has_quit(page):
    opened(page, NODES)
    assert page.js(LATE_CALL) == 0
    run(page, "pygame.mixer.quit(); pygame.mixer.init()")
    assert page.js(LATE_CALL) == 1
