"""A replay ends in the identical state natively, on Python 3.11 and 3.13, and in every browser."""

import json
import subprocess
import sys
from functools import cache

from game.engine.replay import Replay
from game.shell.replays import setup_for
from tests.browser.arcade import click, command, drop, wait_for_menu, win_short_level
from tests.test_recorded_replays import RECORDED
from web.locations import ROOT
from web.runtime import ensure_toolchain

GAMES = ("platformer", "runner", "shooter")
# Needs no pygame, which the toolchain's Python 3.13 does not have.
PLAY_BACK = """
import json, sys
from importlib import import_module
from game.engine.plain import plain
from game.engine.replay import Replay
from game.engine.rules import Level
from game.engine.run import Run
replay = Replay.from_text(sys.stdin.read())
level = Level(*json.loads(sys.argv[1]))
run = Run(replay.game, import_module(f"game.{replay.game}.rules"), level, replay.seed)
for held in replay.tape:
    run.step(held)
print(json.dumps([plain(run.state), run.replay.to_text()]))
"""


@cache
def played_natively(text):
    """The state at the end, once both Pythons have agreed on it and on the replay they record."""
    level = json.dumps(setup_for(Replay.from_text(text)).level)
    answers = [
        json.loads(
            subprocess.check_output([python, "-c", PLAY_BACK, level], cwd=ROOT, input=text.encode())
        )
        for python in (sys.executable, ensure_toolchain().python)
    ]
    (state, recorded), (other_state, other_recorded) = answers
    assert state == other_state
    assert Replay.from_text(recorded) == Replay.from_text(other_recorded)
    return state, Replay.from_text(recorded)


def exact_state(page):
    """As text, since a driver may round numbers on their way."""
    return json.loads(page.js("return JSON.stringify(loopcade.state().state)"))


def longest(game):
    texts = [path.read_text() for path in RECORDED if path.parts[-3] == game]
    return max(texts, key=lambda text: Replay.from_text(text).tape.ticks)


def test_native_replays_end_the_same_in_the_page_and_the_reverse(each_page):
    page = each_page.open("?scene=walk")
    for game in GAMES:
        state, replay = played_natively(longest(game))
        drop(page, replay.to_text())
        page.until(lambda state, game=game: state["scene"] == game)
        command(page, "step", ticks=replay.tape.ticks)
        assert exact_state(page) == state
        assert Replay.from_text(command(page, "replay")).ghost == replay.ghost

        command(page, "open", scene=game, seed=11)
        with page.holding("ArrowRight"):
            page.press("Space", "ArrowUp", "Space")
            with page.holding("Space"):
                command(page, "pause")
                command(page, "step", ticks=900)
        text = command(page, "replay")
        assert any(held.primary for held in Replay.from_text(text).tape)
        assert exact_state(page) == played_natively(text)[0]


def test_a_shared_link_plays_the_run_and_a_cut_one_says_so(page):
    page.host.before_load("navigator.clipboard.writeText = () => Promise.reject()")
    win_short_level(page.open())
    state = exact_state(page)
    click(page, "Share this run")
    link = page.wait("document.getElementById('link')?.value")
    wait_for_menu(page.open(link), "Replay over")
    assert exact_state(page) == state
    page.js("location.href = arguments[0]", link[:-20])
    assert "damaged" in wait_for_menu(page, "Cannot open that")["words"]


def test_a_bad_address_says_so_over_the_menu(page):
    page.open("?scene=<b>pong</b>")
    assert "'<b>pong</b>'" in wait_for_menu(page, "Cannot open that")["words"]
    assert page.js("return document.querySelector('b')") is None
