import pytest

from game.engine.replay import Replay
from game.graphics.canvas import Canvas
from game.graphics.text import text_width
from web.locations import ROOT


@pytest.fixture
def drawn(monkeypatch):
    """Every text drawn from now on, with the x, y of its middle: what a player would aim at."""
    texts, draw_text = [], Canvas.draw_text

    def noted(canvas, text, x, y, colour=(0, 0, 0), scale=2, align="left", outline=None):
        shift = {"left": 0.5, "centre": 0, "right": -0.5}[align] * text_width(text, scale)
        texts.append((text, x + shift, y + 3.5 * scale))
        draw_text(canvas, text, x, y, colour, scale, align, outline)

    monkeypatch.setattr(Canvas, "draw_text", noted)
    return texts


@pytest.fixture
def play_recorded():
    """Give the run in play the inputs of a recorded one, until it ends or `until` says so."""

    def play(rig, name, until=lambda state: False):
        run = rig.arcade.play.run
        for held in Replay.from_text((ROOT / f"tests/{name}.replay").read_text()).tape:
            if until(run.state):
                break
            run.step(held)

    return play
