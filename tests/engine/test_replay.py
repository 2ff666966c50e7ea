import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import packing
from game.engine.body import Box
from game.engine.errors import BadInput
from game.engine.ghost import Ghost
from game.engine.inputs import ACTIONS, IDLE, Input
from game.engine.replay import MAX_TICKS, Replay
from game.engine.rules import CUSTOM, Level
from game.engine.tape import Tape

DRAGS = st.sampled_from([0, 0, 1, -127, 127])
INPUTS = st.builds(Input, *[st.booleans()] * len(ACTIONS), DRAGS, DRAGS)


def sample():
    replay = Replay(
        "platformer", 3, Level(CUSTOM, text="M-é\nXXX"), 99, 7, score=120, outcome="won"
    )
    for tick in range(100):
        replay.tape.record(Input(right=tick % 40 < 30, drag_y=-tick % 3))
        replay.ghost.record(tick, Box(tick * 2.5, -tick, 1, 1))
    return replay


@given(st.lists(st.tuples(INPUTS, st.integers(1, 100)), max_size=12))
def test_a_tape_plays_back_what_was_recorded(stretches):
    inputs = [held for held, ticks in stretches for _ in range(ticks)]
    assert list(Tape.of(inputs)) == inputs


@given(st.binary(max_size=60), st.integers(0, 300))
def test_any_bytes_play_as_exactly_the_stated_ticks(changes, ticks):
    assert len(list(Tape(bytearray(changes), ticks))) == ticks


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text,
        lambda text: f"My best run\r\n\r\n{text}  \r\n",
        lambda text: f"https://example.org/arcade/#{text}",
        lambda text: text[:40] + "\r\n" + text[40:] + "\nsent from my phone",
    ],
)
def test_a_replay_survives_how_people_pass_it_on(saved):
    assert Replay.from_text(saved(sample().to_text())) == sample()


def test_five_minutes_of_busy_keyboard_play_fit_in_a_link():
    chance, held, replay = random.Random(5), IDLE, sample()
    replay.tape = Tape()
    for _ in range(5 * 60 * 60):
        if chance.random() < 8 / 60:  # eight presses and releases a second, with no pattern
            action = chance.choice(ACTIONS[:6])
            held = held._replace(**{action: not getattr(held, action)})
        replay.tape.record(held)
    assert len(replay.to_text(with_ghost=False)) <= 3000


def test_every_cut_and_every_changed_letter_is_noticed():
    text = sample().to_text()
    first = text.index(".") + 1
    for place in range(first, len(text) - 2):
        changed = text[:place] + ("B" if text[place] != "B" else "C") + text[place + 1 :]
        for broken in (text[:place], changed):
            try:
                assert Replay.from_text(broken) == sample()  # the change fell on padding
            except BadInput as error:
                assert "damaged" in str(error)


def token(**changes):
    fields = {"game": "runner", "rules": 1, "level": "x", "sum": 0, "seed": 0, "ticks": 0}
    fields |= {"score": 0, "outcome": "lost"}
    fields |= {"speed": 100, "debugged": False, "layout": 0, "tape": 0} | changes
    return packing.pack("replay", 1, json.dumps(list(fields.values())).encode() + b"\n")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("hello", "not a Loopcade replay"),
        (token() + "\n" + token(), "2 replays"),
        (token().replace("-1.", "-2."), "newer Loopcade"),
        (token(ticks=MAX_TICKS + 1), "too large"),
        (packing.pack("replay", 1, bytes(packing.MAX_UNPACKED_BYTES + 1)), "too large"),
        (token(seed=-1), "damaged"),
        (token(seed=1 << 32), "damaged"),
        (token(ticks=1.5), "damaged"),
        (token(outcome="drawn"), "damaged"),
        (token(tape=5), "damaged"),
        (packing.pack("replay", 1, b"[" * 5000), "damaged"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_replay_says_why(text, message):
    with pytest.raises(BadInput, match=message):
        Replay.from_text(text)


def test_a_ghost_blends_between_samples_but_not_across_a_respawn():
    ghost = Ghost()
    for tick, x in ((0, 1000), (4, 1008), (8, 0), (12, 4)):
        ghost.record(tick, Box(x, 5, 1, 1))
    assert [ghost.at(tick) for tick in (1, 6, 10, 12)] == [(1002, 5), (1008, 5), (2, 5), None]
