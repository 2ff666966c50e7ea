"""The recorded replays still play out as they did. If one does not, a rule has changed: raise that
game's VERSION and renew its replays."""

from pathlib import Path

import pytest

from game.engine.replay import Replay
from game.engine.run import Run
from game.shell import replays
from game.shell.table import load_game

RECORDED = sorted(Path(__file__).parent.glob("*/replays/*.replay"))


def played(replay):
    level = replays.setup_for(replay).level
    run = Run(replay.game, load_game(replay.game).rules, level, replay.seed)
    for held in replay.tape:
        run.step(held)
    return run


def test_each_game_that_ships_has_one():
    assert {path.parent.parent.name for path in RECORDED} >= {"platformer", "runner", "shooter"}


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
def test_it_plays_out_as_recorded(path):
    replay = Replay.from_text(path.read_text())
    assert replays.is_current(replay)
    again = played(replay).replay
    assert (again.tape.ticks, again.score, again.outcome) == (
        replay.tape.ticks,
        replay.score,
        replay.outcome,
    )
