"""Slips of the hand, typos and a full storage cost a maker nothing."""

from unittest.mock import patch

import pytest

from game.host.events import Key
from game.host.storage import Storage
from game.platformer.rules.reader import read_level
from game.shell.records import Record
from game.shell.requests import DeleteLevel
from tests.editor.hands import Hands
from tests.rig import SHORT_LEVEL, Rig

SIGNS = """title: Signs
sign: One
sign: Two
sign: Three

--ooo------------
M-i---i---i-----F
XXXXXXXXXXXXXXXXX
"""


def after_a_win(**how):
    hands = Hands(**how)
    hands.tap("start")
    hands.walk_to_the_end()
    return hands


@pytest.mark.parametrize("code", ["Space", "KeyX", "KeyE", "PadA", "PadX", "PadB", "PadLT"])
def test_keys_that_go_on_playing_after_a_win_do_nothing(code):
    hands = Hands()
    hands.stroke((8, 6))
    hands.tap("start")
    hands.walk_to_the_end()
    hands.press("ArrowDown")
    before = hands.state
    for _ in range(10):
        hands.frames(25)
        hands.press(code)
        assert hands.state == before and before["cleared_in"] and not hands.title


def test_the_same_key_paints_once_the_hands_have_stopped():
    hands = after_a_win()
    hands.rest()
    hands.press("ArrowUp", "Space")
    assert not hands.state["cleared_in"]


@pytest.mark.parametrize("upright", [False, True])
def test_late_taps_press_no_button_and_paint_nothing(upright):
    hands = after_a_win(touch=True, upright=upright)
    before = hands.state
    for _ in range(3):
        hands.frames(25)
        hands.tap("erase", "play", "help")
        hands.pointer("down", (300, 300))
        hands.pointer("up", (300, 300))
    assert hands.state == before and not hands.title
    hands.rest()
    hands.tap("help")
    assert hands.title == "Making a level"


def test_a_late_click_is_ignored_only_if_the_mouse_was_playing():
    hands = Hands()
    hands.tap("start")
    hands.send(Key("Touch:primary", True, device="mouse"), Key("Touch:primary", False))
    hands.walk_to_the_end()
    hands.tap("help")
    assert not hands.title
    hands = after_a_win()
    hands.tap("help")
    assert hands.title


@pytest.mark.parametrize("scene", ["editor", "menu"])
@pytest.mark.parametrize(
    ("right", "typo", "place", "cause"),
    [
        ("sign: One", "sign One", "line 2, column 5", 'Write "sign: One"'),
        ("sign: Two", "Sign Two", "line 3, column 5", "colon"),
        ("sign: Two", "sgin Two", "line 3, column 5", 'begin this line with "sign:"'),
        ("sign: Two", "signTwo", "line 3, column 5", "colon"),
        ("sign: Two", "2. sign: Two", "line 3, column 8", "colon"),
        ("title: Signs", "title Signs", "line 1, column 6", "needs a colon"),
        ("--ooo", "--oio", "line 6, column 4", "unless an i is a typo"),
        ("XXXXXXXXXXXXXXXXX", "XiXXXXXXXXXXXXXXX", "line 8, column 2", "unless an i is a typo"),
        ("M-i", "M-I", "line 7, column 3", "unknown symbol 'I'"),
        ("M-i", "M-1", "line 7, column 3", "is this '1' meant as a sign (i)?"),
        ("M-i", "M-o", "line 7, column 3", "is this 'o' meant as a sign (i)?"),
        ("M-i", "M--", "line 4, column 1", "at line 7, column 7; line 7, column 11"),
        ("sign: One\n", "", "line 6, column 11", '2 "sign:" lines but 3 signs'),
    ],
)
def test_a_typo_that_would_shift_the_signs_is_named_at_its_own_place(
    scene, right, typo, place, cause
):
    hands = Hands(scene=scene)
    hands.open(SIGNS.replace(right, typo))
    assert hands.title == "Cannot open that"
    assert f"mistake at {place}:" in hands.screen["words"] and cause in hands.screen["words"]


def test_a_title_may_begin_with_sign_and_signs_may_all_be_blank():
    hands = Hands()
    hands.open(SIGNS.replace("title: Signs", "Sign Language"))
    assert hands.state["text"].startswith("title: Sign Language\n")
    hands.open("M-i-F\nXXXXX")
    hands.rest()
    assert [problem["cell"] for problem in hands.state["problems"]] == [[2, 1]]


def test_words_that_are_too_long_are_handed_back_whole():
    hands = Hands()
    hands.take("Sign")
    hands.stroke((6, 2))
    hands.type("s" * 300)
    assert hands.asked[-1] == ("Too long by 180: the limit is 120", "s" * 300, 120)
    hands.type("s" * 120)
    hands.tap("menu")
    hands.choose("Rename")
    hands.type("n" * 41)
    assert hands.asked[-1] == ("Too long by 1: the limit is 40", "n" * 41, 40)
    hands.type("n" * 40)
    layout = read_level(hands.state["text"])
    assert (layout.title, layout.signs) == ("n" * 40, {(6, 2): "s" * 120})


def test_a_gamepad_gets_them_back_too():
    hands = Hands()
    hands.pad("B", "A", "A", *["A"] * 31, "Start")
    assert hands.title == "Too long by 1: the limit is 40"
    hands.pad("X", "Start")
    assert not hands.title and read_level(hands.state["text"]).title == "My level 1" + "a" * 30


def test_a_long_title_in_a_file_is_written_back_whole():
    hands, line = Hands(), f"title: {'long ' * 12}name\n"
    hands.open(line + SHORT_LEVEL)
    hands.tap("sky", "menu")
    hands.choose("Save as a file")
    assert next(iter(hands.host.files.values())).startswith(line)


@pytest.mark.parametrize("then", ["wait", "close the tab"])
@pytest.mark.parametrize("fault", ["full", "denied", "too large"])
def test_a_save_that_failed_is_tried_again_without_another_edit(fault, then):
    storage = Storage()
    hands = Hands(storage)
    with {
        "full": patch.object(storage, "write", side_effect=OSError("full")),
        "denied": patch.object(storage, "read", side_effect=OSError("denied")),
        "too large": patch("game.shell.saves.MAX_SAVE_CHARACTERS", 10),
    }[fault]:
        hands.stroke((5, 5))
        hands.frames(400)
        assert hands.state["status"] == "Not saved"
        assert hands.arcade.notice_seconds <= 0  # it was said once
    if then == "wait":
        hands.frames(240)
    else:
        hands.host.command({"type": "keep"})
    assert hands.state["status"] == "Not cleared yet" and Hands(storage).rows[5][5] == "X"


def test_so_is_a_record():
    rig = Rig()
    with patch.object(rig.host.storage, "write", side_effect=OSError("full")):
        rig.arcade.saves.update(records={"runner/endless": Record(7)})
    rig.frames(240)
    assert Rig(rig.host.storage).arcade.saves.records["runner/endless"].score == 7


def test_a_level_that_was_deleted_is_not_saved_again_unasked():
    hands = Hands()
    hands.stroke((5, 5))
    hands.rest()
    hands.perform(DeleteLevel(*hands.arcade.saves.levels))
    hands.frames(400)
    assert not hands.arcade.saves.levels
