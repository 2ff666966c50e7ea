"""The spacing argument in course.py, claim by claim, and then the bot on whole courses."""

from itertools import product

import pytest

from game.engine.inputs import IDLE, Input
from game.engine.rules import Level
from game.runner import rules
from game.runner.rules.course import SLACK_TICKS, timing
from game.runner.rules.hero import WIDTH
from game.runner.rules.pace import METRE, SIGHT, TOP_AT, TOP_SPEED, speed_at
from game.runner.rules.patterns import PATTERNS
from game.runner.rules.pieces import PIECES
from game.studio.runner.bot import DELAY_TICKS, JITTER_TICKS, JUMP, SWIPE, Bot, on_screen
from game.studio.runner.fairness import RUN_TICKS, ticks_survived

MOVES = {"hop": [JUMP], "leap": [JUMP] * 24, "duck": [Input(down=True)], "run": []}
# About where each piece can first be dealt, and so its slowest speed. Rounded, to miss the gates.
FIRST_MET = {
    word.rstrip("+!"): pattern.from_metres * METRE // 2000 * 2000 + 200
    for pattern in sorted(PATTERNS, key=lambda pattern: -pattern.from_metres)
    for word in pattern.words.split()
}
WITH_OBSTACLES = [name for name, piece in PIECES.items() if piece.groups]


def attempt(run, wait, inputs):
    run.play(wait)
    for held in inputs:
        run.play(1, held)
    return run.finish()


@pytest.mark.parametrize("name", WITH_OBSTACLES)
def test_a_move_begun_anywhere_in_the_slack_clears_its_piece(track, name):
    move = PIECES[name].move
    ways = [MOVES[move], SWIPE] if move == "duck" else [MOVES[move]]
    places = (FIRST_MET[name], FIRST_MET[name] + 20_000, TOP_AT + 1000)
    for x, wait, inputs in product(places, range(2 * SLACK_TICKS + 1), ways):
        assert not attempt(track(name, x), wait, inputs).crashed, (x, wait, inputs)


@pytest.mark.parametrize("name", WITH_OBSTACLES)
def test_the_latest_move_has_landed_by_the_end_of_its_stretch(track, name):
    run = track(name, TOP_AT + 1000).play(2 * SLACK_TICKS)
    inputs = iter(MOVES[PIECES[name].move])
    while run.hero.x + WIDTH / 2 < run.end:
        run.play(1, next(inputs, IDLE))
    assert run.hero.y == 0


@pytest.mark.parametrize("name", WITH_OBSTACLES)
def test_a_piece_shows_a_reaction_time_before_its_move_is_due(name):
    lead, _ = timing(PIECES[name], TOP_SPEED)
    narrowest = min(group.width for group in PIECES[name].groups)
    warning = (SIGHT + narrowest / 2 - WIDTH / 2) / TOP_SPEED - lead
    assert warning >= DELAY_TICKS + JITTER_TICKS + SLACK_TICKS


@pytest.mark.parametrize(
    ("name", "wrong"),
    [
        ("urn", "run"),
        ("urn", "duck"),
        ("column", "hop"),
        ("cobra", "hop"),
        ("gap", "leap"),
        ("swarm", "leap"),
        ("carpet", "run"),
        ("bluff", "hop"),
        ("thicket", "hop"),
    ],
)
def test_the_wrong_move_crashes(track, name, wrong):
    assert attempt(track(name, FIRST_MET[name]), SLACK_TICKS, MOVES[wrong]).crashed


@pytest.mark.parametrize("name", [name for name in PIECES if name != "."])
def test_the_safe_move_takes_every_letter(track, name):
    for x in (FIRST_MET[name], TOP_AT + 1000):
        run = attempt(track(f"{name}+", x), SLACK_TICKS, MOVES[PIECES[name].move])
        assert run.state.letters == 3


@pytest.mark.parametrize(
    "name", sorted({w.rstrip("+!") for p in PATTERNS for w in p.words.split() if "!" in w})
)
def test_a_gem_is_off_the_safe_way_but_within_reach(track, name):
    def takes_it(x, wait, inputs):
        run = attempt(track(f"{name}!", x, ahead=10 * speed_at(x)), wait, inputs)
        return run.state.gems and not run.crashed

    stunts = [MOVES["leap"]] + [
        [JUMP] * hold + [IDLE] * (dive - hold) + MOVES["duck"]
        for hold, dive in ((7, 12), (7, 16), (24, 26), (24, 30))
    ]
    for x in (FIRST_MET[name], TOP_AT + 1000):
        assert not takes_it(x, 10 + SLACK_TICKS, MOVES[PIECES[name].move]), x
        waits = [wait for wait in range(24) if any(takes_it(x, wait, s) for s in stunts)]
        assert len(waits) >= 2 * JITTER_TICKS, x


@pytest.mark.parametrize("seed", range(64))
def test_the_bot_survives_five_minutes(seed):
    bot = Bot(seed + 1, "thumb" if seed % 2 else "keys")
    assert ticks_survived(seed, bot, dashes=seed % 4 > 1) == RUN_TICKS


def test_a_much_sloppier_bot_does_not():
    assert ticks_survived(0, Bot(1, jitter=10), dashes=False) < RUN_TICKS


def test_the_bot_is_200_ms_late_give_or_take_50():
    hands, delays = Bot(0).hands, set()
    for meant in [JUMP, IDLE] * 50:
        delays.add([hands.do(meant) for _ in range(20)].index(meant))
    assert delays == set(range(9, 16))


def test_the_bot_sees_nothing_past_the_edge_of_the_picture():
    state = rules.start(0, Level("endless"))
    first = state.course.obstacles[0]
    assert on_screen(state) == []
    state.player.x = first.x - SIGHT + 5
    assert [box.width for box in on_screen(state)] == [pytest.approx(5)]
