"""Looking after levels: My levels, files, the clipboard, Back, and a second tab."""

import pytest

from game.editor.commands import Edit
from game.host.events import Key, Moved, Signal
from game.host.storage import Storage
from game.shell.requests import OpenMenu, OpenScene
from tests.editor.hands import Hands
from tests.rig import SHORT_LEVEL

DEVICES = pytest.mark.parametrize("how", [{}, {"touch": True, "upright": True}])


def titles(hands):
    return sorted(level.title for level in hands.arcade.saves.levels.values())


def made(storage=None, **how):
    hands = Hands(storage, **how)
    hands.stroke((5, 5))
    hands.rest()
    return hands


def in_my_levels(hands, *labels):
    hands.tap("menu")
    for label in ("My levels", *labels):
        hands.choose(label)
    return hands


def test_a_duplicate_is_a_level_of_its_own_and_is_still_cleared():
    hands = made()
    hands.tap("start")
    hands.walk_to_the_end()
    hands.rest()
    in_my_levels(hands, "Options for My level 1", "Duplicate", "My level 1 (2)")
    assert hands.state["text"].startswith("title: My level 1 (2)\n") and hands.state["cleared_in"]
    hands.stroke((7, 5))
    in_my_levels(hands, "My level 1")
    assert (titles(hands), hands.rows[5][5:8]) == (["My level 1", "My level 1 (2)"], "X--")


def test_renaming_the_open_level_in_my_levels_renames_it_in_the_editor_too():
    hands = in_my_levels(made(), "Options for My level 1", "Rename")
    hands.type("n" * 41)
    assert hands.asked[-1][0] == "Too long by 1: the limit is 40"
    hands.type("Zoë's hill")
    assert (hands.title, hands.labels[0]) == ("My levels", "Zoë's hill")
    hands.press("Escape", "Escape")
    hands.stroke((7, 5))
    hands.rest()
    assert titles(hands) == ["Zoë's hill"] and "title: Zoë's hill\n" in hands.state["text"]
    assert not hands.arcade.notice


def test_a_gamepad_renames_in_my_levels():
    hands = Hands(made().host.storage, address="?menu=editor")
    hands.arcade.screen.focus = 1
    hands.pad("A", "A", "A", "Start")
    assert (hands.title, titles(hands)) == ("My levels", ["My level 1a"])


@pytest.mark.parametrize("address", ["?menu=editor", "?scene=editor"])
def test_an_opened_file_is_kept_once_without_an_edit(address):
    storage = made().host.storage
    for _ in range(2):
        hands = Hands(storage, address=address)
        if hands.title:
            hands.choose("Open file")
            assert hands.host.wanted is None
        hands.open("title: From a file\n" + SHORT_LEVEL)
        assert titles(Hands(storage)) == ["From a file", "My level 1"]
    assert Hands(storage, address=hands.host.place[0]).state["text"] == hands.state["text"]


@DEVICES
def test_buttons_cut_a_piece_from_one_level_and_paste_it_in_another(how):
    hands = made(**how)
    hands.tap("select")
    hands.stroke((4, 4), (6, 6))
    hands.tap("cut")
    assert "X" not in hands.rows[5]
    hands.perform(OpenScene("runner"))
    hands.perform(OpenScene("editor", level_id="new"))
    hands.rest()
    hands.tap("paste")
    hands.stroke((8, 7))
    assert hands.rows[7].index("X") == 8
    hands.tap("select", "select_all")
    hands.rest()
    hands.tap("delete")
    assert not "".join(hands.rows).strip("-")


def test_a_stamp_with_pip_in_it_leaves_the_start_where_it_is_unless_he_was_cut():
    hands = Hands()
    for command, start in ((Edit.COPY, (2, 2)), (Edit.CUT, (9, 7))):
        hands.tap("select")
        hands.stroke((1, 1), (3, 2))
        hands.perform(command)
        hands.stroke((9, 6))
        hands.stroke((14, 6))
        assert hands.arcade.scene.editor.draft.find("M") == [start]
        assert hands.rows[6][8:16] == "XXX--XXX"


@pytest.mark.parametrize("back", [Key("Escape", True), Moved("", 0)])
def test_a_deleted_level_is_not_behind_my_levels(back):
    hands = in_my_levels(made(), "Options for My level 1", "Delete", "Delete")
    assert (hands.title, hands.host.place) == ("My levels", ("?menu=editor", 1))
    hands.send(back)
    hands.rest()
    assert (hands.title, titles(hands)) == ("Loopcade", [])


def test_back_leads_to_my_levels_and_forward_opens_the_level_as_it_is_now():
    hands = Hands(made().host.storage, scene="menu")
    hands.perform(OpenMenu("editor"))
    hands.choose("My level 1")
    place = hands.host.place
    hands.send(Moved("?menu=editor", 1))
    assert (hands.title, hands.report["scene"]) == ("My levels", "menu")
    other = Hands(hands.host.storage)
    other.stroke((7, 5))
    other.rest()
    hands.send(Signal("saved-elsewhere"), Moved(*place))
    assert (hands.rows[5][7], hands.host.place) == ("X", place)


def test_a_tab_takes_in_what_another_did_to_its_level_and_says_so():
    first = made(Storage())
    first.stroke((-1, 0))  # which moves the level's corner
    first.rest()
    second = Hands(first.host.storage)
    for one, other, column in ((second, first, 8), (first, second, 10)):
        one.stroke((column, 6))
        one.rest()
        before = other.state["text"]
        other.send(Signal("saved-elsewhere"))
        assert other.state["text"] == one.state["text"] != before
        assert other.arcade.notice.startswith("Changed in another tab")
    assert titles(first) == ["My level 1"]
    second.tap("undo")
    assert second.state["text"] == before


@pytest.mark.parametrize("level", ["the same", "a new"])
def test_two_tabs_that_save_at_once_leave_two_names_and_say_so(level):
    storage = made().host.storage if level == "the same" else Storage()
    first, second = Hands(storage), Hands(storage)
    for hands, column in ((first, 7), (second, 9)):
        hands.stroke((column, 5))
        hands.rest()
    assert 'is "My level 1 (2)"' in second.arcade.notice
    second.tap("undo")
    second.rest()
    assert titles(second) == ["My level 1", "My level 1 (2)"]
    assert second.state["text"].startswith("title: My level 1 (2)\n")


def test_an_imported_level_with_a_name_that_is_taken_gets_a_number():
    mine, theirs = made(), made()
    theirs.stroke((7, 5))
    theirs.rest()
    for _ in range(2):
        mine.open(theirs.arcade.saves.export())
    assert titles(mine) == ["My level 1", "My level 1 (2)"]
    mine.perform(OpenMenu("editor"))
    mine.choose("My level 1 (2)")
    mine.rest()
    assert mine.state["text"].startswith("title: My level 1 (2)\n") and mine.rows[5][7] == "X"
    mine.open(theirs.arcade.saves.export())
    assert len(titles(mine)) == 2


def double_click(hands, name):
    hands.rest()
    box = hands.layout["buttons"][name]
    for _ in range(2):
        for phase in ("down", "up"):
            hands.pointer(phase, (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
        hands.frames(6)


@pytest.mark.parametrize("upright", [False, True])
def test_a_double_click_presses_nothing_that_the_first_click_put_there(upright):
    hands = Hands(upright=upright)
    double_click(hands, "play")
    assert hands.state["run"]
    double_click(hands, "edit")
    assert not hands.state["run"]
    hands.perform(Edit.SELECT_ALL)
    double_click(hands, "copy")
    assert hands.state["tool"] == "paste"
    double_click(hands, "pieces")
    assert hands.title == "Pieces"


def test_a_double_tap_on_the_edit_pad_presses_nothing_in_the_editor():
    hands = Hands(touch=True)
    hands.tap("play")
    hands.rest()
    hands.send(Key("Touch:edit", True, device="touch"), Key("Touch:edit", False))
    hands.tap("share")
    assert not hands.state["run"] and not hands.title


def test_the_copy_of_a_level_with_the_longest_name_keeps_its_number_when_played():
    hands = in_my_levels(made(), "Options for My level 1", "Rename")
    hands.type("n" * 40)
    for label in (f"Options for {'n' * 40}", "Duplicate", copy := f"{'n' * 34} (2)"):
        hands.choose(label)
    hands.tap("start")
    assert hands.arcade.scene.playtest.setup.level.title == copy


def test_a_file_whose_name_was_taken_is_kept_once_after_it_has_been_cleared():
    hands, text = made(), "title: My level 1\n" + SHORT_LEVEL
    hands.open(text)
    hands.rest()
    hands.tap("start")
    hands.walk_to_the_end()
    hands.open(text)
    assert titles(hands) == ["My level 1", "My level 1 (2)"] and hands.state["cleared_in"]


def test_forward_opens_a_new_level_that_was_first_saved_by_going_back():
    hands = Hands()
    hands.stroke((5, 5))
    place = hands.host.place
    hands.send(Moved("", 0))
    hands.send(Moved(*place))
    assert place[0].endswith("=new") and hands.rows[5][5] == "X"


def test_a_reload_keeps_the_way_back_to_my_levels():
    hands = Hands(made().host.storage, address="?menu=editor")
    hands.choose("My level 1")
    again = hands.reloaded()
    assert again.report["state"]["text"] == hands.state["text"]
    again.send(Moved("", 1))
    assert again.title == "My levels"


def test_a_levels_options_close_when_another_tab_deletes_it():
    first = Hands(made().host.storage, address="?menu=editor")
    first.choose("Options for My level 1")
    in_my_levels(Hands(first.host.storage), "Options for My level 1", "Delete", "Delete")
    first.send(Signal("saved-elsewhere"))
    assert (first.title, titles(first)) == ("My levels", [])


def test_after_cut_the_hint_is_about_pasting_and_not_about_the_button_that_has_gone():
    hands = made()
    hands.perform(Edit.SELECT_ALL)
    hands.tap("cut")
    assert hands.arcade.scene.caption() == [("", "Press to put a copy down")]
