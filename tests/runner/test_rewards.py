from game.engine.inputs import Input
from game.runner.rules.dash import DASH_TICKS
from game.runner.rules.pace import LEG, SIGHT, speed_at
from game.runner.rules.rewards import DELIVERY_POINTS, FULL_CHARGE
from game.runner.rules.state import TOP_MULTIPLIER

JUMP, DUCK = Input(primary=True), Input(down=True)


def test_letters_in_a_row_raise_the_multiplier_up_to_a_limit(track):
    run = track(".+ " * 14).finish()
    points = [event.value for event in run.events if event.name == "letter"]
    assert points[:10] == [2] * 9 + [4]
    assert run.state.multiplier == TOP_MULTIPLIER
    assert run.state.score == run.state.metres + sum(points)


def test_each_missed_letter_costs_one_step(track):
    run = track("leap+")
    run.state.streak = 36
    assert [event.value for event in run.finish().events if event.name == "miss"] == [4, 3, 2]


def test_a_gate_pays_once_for_what_the_satchel_holds(track):
    run = track(x=LEG - 50)
    run.state.satchel = 6
    assert run.play(60).names == ["gate"]
    assert (run.state.bonus, run.state.satchel) == (6 * DELIVERY_POINTS, 0)


def test_only_the_last_moments_before_a_crash_are_close_calls(track):
    runs = [track("urn").play(wait).play(1, JUMP).finish() for wait in range(4, 16)]
    story = "".join("x" if run.crashed else str(run.state.close_calls) for run in runs)
    assert story == "".join(sorted(story))
    assert set(story) == {"0", "1", "x"}


def test_a_dive_smashes_an_urn_but_not_a_scorpion(track):
    urn, scorpion = (
        track(name).play(1, JUMP).play(13).play(8, DUCK) for name in ("urn", "scorpion")
    )
    assert "smash" in urn.names
    assert not urn.finish().crashed
    assert scorpion.crashed


def test_a_dash_is_fast_and_safe_and_leaves_the_picture_clear(track):
    run = track("column+ swarm " * 12)
    run.state.charge = FULL_CHARGE
    run.play(DASH_TICKS // 2)
    assert run.hero.vx > 1.5 * speed_at(run.hero.x)
    run.play(DASH_TICKS // 2 + 1)
    assert {"dash", "smash", "letter", "gust"} <= set(run.names)
    assert (run.crashed, run.state.dash_ticks, run.state.charge) == (False, 0, 0)
    assert run.state.course.obstacles[0].x > run.hero.x + SIGHT
    assert run.finish().crashed


def test_a_crash_plays_out_before_the_run_is_lost_and_scores_nothing_more(track):
    run = track("urn").finish()
    score = run.state.score
    assert run.play(30, JUMP).state.outcome == "playing"
    assert (run.play(30).state.outcome, run.state.score) == ("lost", score)
    assert run.names == ["crash"]
