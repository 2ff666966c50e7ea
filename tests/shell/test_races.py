"""Racing a ghost: it is in sight while it lasts, and the results say who won."""

from dataclasses import replace

import pytest

from game.engine.inputs import IDLE
from game.engine.replay import Replay
from game.engine.rules import Level
from game.engine.tape import Tape
from game.shell import race
from game.shell.records import Record
from game.shell.requests import UseReplay
from tests.rig import Rig
from web.locations import ROOT

RUNS = ["platformer/replays/1-1-gold", "runner/replays/keys", "shooter/replays/normal"]


def recorded(name):
    return Replay.from_text((ROOT / f"tests/{name}.replay").read_text())


def using(how, replay, rig=None):
    rig = rig or Rig()
    rig.perform(UseReplay(how, replay))
    return rig


def texts_of_next_frame(rig, drawn):
    drawn.clear()
    rig.frames()
    return {text: (x, y) for text, x, y in drawn}


@pytest.mark.parametrize("upright", [False, True])
def test_star_tides_ghost_flies_where_the_run_did_and_its_score_is_up(drawn, upright):
    replay = recorded("shooter/replays/normal")
    rig = using("race", replay, Rig(host_attributes={"upright": upright}))
    run, places = rig.arcade.play.run, set()
    for _ in range(4):
        for _ in range(240):
            run.step(IDLE)
        texts = texts_of_next_frame(rig, drawn)
        places.add(x := texts["Ghost"][0])
        assert x == pytest.approx(replay.ghost.at(run.ticks)[0], abs=8)
        assert any(text.endswith(str(replay.score)) for text in texts)
    assert len(places) > 1


def test_a_platformer_ghost_that_has_run_ahead_is_pointed_at_and_its_finish_is_told(drawn):
    replay = recorded(RUNS[0])
    rig = using("race", replay)
    assert ("Ghost", f"{race.result_text(replay, 'time')} to beat") in rig.arcade.play.caption()
    run = rig.arcade.play.run
    for ticks, words in ((600, "Ghost →"), (replay.tape.ticks, "finished in")):
        while run.ticks < ticks:
            run.step(IDLE)
        assert any(text.startswith(words) for text in texts_of_next_frame(rig, drawn))


@pytest.mark.parametrize("name", RUNS[1:])
def test_the_results_of_a_race_say_who_won(drawn, name):
    replay = recorded(name)
    for score, winner in ((replay.score, "Ghost wins by"), (-5, "You win by")):
        rig = using("race", replace(replay, score=score))
        run = rig.arcade.play.run
        while not run.over:
            run.step(IDLE)
        rig.finish()
        verdict = f"{winner} {abs(run.replay.score - score):,}"
        assert rig.screen["verdict"] == verdict and verdict in {text for text, *_ in drawn}


def test_the_same_inputs_as_the_ghosts_are_a_dead_heat(play_recorded):
    rig = using("race", recorded(RUNS[0]))
    play_recorded(rig, RUNS[0])
    rig.finish()
    assert rig.screen["verdict"] == "Dead heat"


@pytest.mark.parametrize(
    ("mine", "ghosts", "words"),
    [
        (("won", 600, 1), ("won", 690, 900), "You win by 0:01.50"),
        (("won", 690, 900), ("won", 600, 1), "Ghost wins by 0:01.50"),
        (("lost", 60, 900), ("won", 600, 1), "Ghost wins"),
        (("won", 600, 1), ("playing", 60, 900), "You win"),
        (("lost", 60, 30), ("lost", 600, 10), "You win by 20"),
    ],
)
def test_in_a_timed_game_the_first_to_finish_wins(mine, ghosts, words):
    runs = [
        Replay("", 1, Level(""), 0, 0, Tape(ticks=ticks), score=score, outcome=outcome)
        for outcome, ticks, score in (mine, ghosts)
    ]
    assert race.verdict(*runs, "time").words == words


@pytest.mark.parametrize(
    ("name", "key", "shown"),
    [(RUNS[1], "runner/endless", "Best 7"), (RUNS[2], "shooter/normal", "7")],
)
def test_a_watched_replay_leaves_the_viewers_best_alone(drawn, name, key, shown):
    rig = Rig()
    rig.arcade.saves.update(records={key: Record(7)})
    using("watch", recorded(name), rig).frames(330)
    assert rig.report["state"]["score"] > 7
    assert "★ New best! ★" not in {text for text, *_ in drawn}
    assert shown in texts_of_next_frame(rig, drawn)
