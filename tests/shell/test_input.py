"""Menus worked as a player works them: by what is drawn, and not always on purpose."""

import re

import pytest

from game.engine.gamepad import BUTTONS
from game.engine.replay import Replay
from game.host.events import Gamepad, Key, Notice, Pointer
from game.host.storage import Storage
from game.shell.requests import ChangeSettings, OpenMenu
from tests.rig import Rig


def crashed_runner(**options):
    rig = Rig(scene="runner", seed="1", **options)
    run = rig.arcade.play.run
    while not run.over:
        run.step(rig.arcade.controls.for_tick()[1])
    rig.finish()
    return rig


@pytest.mark.parametrize("upright", [False, True])
@pytest.mark.parametrize(
    ("label", "name", "values"),
    [
        ("Music", "music", (60, 70, 80)),
        ("Effects", "effects", (40, 50, 60)),
        ("Game speed", "speed", (80, 90, 100)),
        ("Frame rate", "fps", (30, 60, 0)),
    ],
)
def test_each_arrow_goes_the_way_it_points(drawn, upright, label, name, values):
    rig = Rig(host_attributes={"upright": upright}, address="?menu=settings")
    for arrow, expected in (("←", values[0]), ("→", values[2]), (label, values[1])):
        rig.perform(ChangeSettings({name: values[1]}))
        at = max(index for index, (text, *_) in enumerate(drawn) if text == label)
        _, x, y = next(each for each in drawn[at:] if each[0] == arrow)
        rig.click(x, y, touch=upright)
        assert getattr(rig.arcade.settings, name) == expected


@pytest.mark.parametrize("jump", ["ArrowUp", "KeyW", "ArrowLeft"])
def test_one_more_jump_after_a_crash_still_leads_to_the_next_run(jump):
    rig = crashed_runner()
    rig.press(jump, jump, "Space")
    assert (rig.title, rig.host.files, rig.report["scene"]) == (None, {}, "runner")


@pytest.mark.parametrize("touch", [False, True])
def test_a_click_beside_the_results_leaves_them_up(touch):
    rig = crashed_runner()
    rig.click(5, 5, touch)
    assert rig.title == "Game over"


def test_a_double_click_presses_nothing_that_appears_under_it(drawn):
    rig = crashed_runner()
    _, x, y = next(each for each in reversed(drawn) if each[0] == "Menu")
    rig.click(x, y)
    rig.frames(8)
    rig.click(x + 2, y)
    assert rig.title == "Loopcade"
    rig.frames(30)
    rig.click(x, y)
    assert rig.title != "Loopcade"


def test_upright_results_stand_below_the_scene():
    screen = crashed_runner(host_attributes={"upright": True}).arcade.screen
    assert screen.panel.y + screen.panel.height <= 800 - 450 * 450 / 800


def test_a_notice_in_play_takes_the_place_of_the_hints(drawn):
    rig = Rig(scene="runner")
    drawn.clear()
    rig.send(Notice("Link copied."))
    places = {text: y for text, _, y in drawn}
    assert places["Link copied."] < 28
    assert "Duck" not in places


def test_a_reserved_key_is_answered_and_a_swap_is_announced():
    rig = Rig(address="?menu=keys")
    rig.choose("Left")
    assert rig.host.capturing == "keys"
    rig.press("Tab")
    assert (rig.title, rig.arcade.notice) == ("Left", "Tab is reserved. Choose another key.")
    rig.press("KeyJ")
    rig.choose("Right")
    rig.press("KeyJ")
    assert rig.arcade.notice == "Right is now J. Swapped: Left is now → or D."
    assert (rig.title, rig.host.capturing) == ("Keys", "play")


def test_a_gamepad_alone_remaps_itself_for_good():
    storage = Storage()
    rig = Rig(storage)
    rig.perform(OpenMenu("gamepad"))
    for name in (*["PadDown"] * 4, "PadA", "PadRS", *["PadDown"] * 3, "PadA", "PadLS"):
        rig.press_pad(BUTTONS.index(name))
    rig = Rig(storage, scene="runner")
    rig.send(Gamepad(0, [BUTTONS.index("PadRS")]))
    rig.frames(2)
    assert list(rig.arcade.play.run.replay.tape)[-1].primary
    assert rig.arcade.play.button_name("primary") == "Right stick click"
    for title in ("Paused", None):
        rig.press_pad(BUTTONS.index("PadLS"))
        assert rig.title == title


def test_a_mouse_has_the_pads_from_each_click_until_a_key_is_pressed():
    rig = Rig()
    rig.choose("Pip's Light")
    assert rig.host.device == "touch"
    rig.send(Key("Touch:right", True, device="mouse"))
    rig.frames(2)
    assert (rig.host.device, list(rig.arcade.play.run.replay.tape)[-1].right) == ("touch", True)
    rig.press("Space")
    rig.send(Pointer("move", 1, 0.5, 0.5, False))
    assert rig.host.device == "mouse"
    rig.click(400, 200)
    assert rig.host.device == "touch"


def test_a_mouse_and_keys_together_do_not_make_the_pads_come_and_go():
    rig = Rig(scene="shooter")
    rig.send(Pointer("down", 1, 0.5, 0.5, False))
    rig.press("KeyC")
    assert rig.host.device == "touch"
    rig.send(Pointer("up", 1, 0.5, 0.5, False), Key("ArrowLeft", True))
    rig.click(400, 200)
    assert rig.host.device == "mouse"


def test_pads_that_move_the_picture_under_a_mouse_do_not_drag_the_ship():
    rig = Rig(scene="shooter")
    rig.send(Pointer("down", 1, 0.5, 0.5, False))
    for across in (0.4, 0.45):
        rig.send(Pointer("move", 1, across, 0.5, False))
    assert sum(held.drag_x for held in rig.arcade.play.run.replay.tape) == 40


@pytest.mark.parametrize(
    ("title", "ways"),
    [
        ("Pip's Light", ["Pad", "Click", "Pad"]),
        ("Dune Dash", ["Click", "Swipe down"]),
        ("Star Tide", ["Drag", "Hold", "Right button", "Pad"]),
    ],
)
def test_a_mouse_gets_no_hints_about_keys(drawn, title, ways):
    rig = Rig()
    rig.choose(title)
    assert [way for way, _ in rig.arcade.play.caption()] == ways
    rig.frames(120)  # to the first sign, or the first obstacle
    assert not [text for text, *_ in drawn if re.search(r"Space|: [XC]$", text)]


def test_keys_and_buttons_have_names_that_a_player_knows():
    rig = Rig(address="?menu=gamepad")
    assert rig.screen["buttons"][0]["value"] == "D-pad ← or Stick ←"
    codes = "PadLS", "Pad16", "PadLB", "PageUp", "NumpadAdd", "Numpad4", "ShiftLeft", "Digit1"
    names = "Left stick click, Button 16, LB, Page Up, Numpad Add, Numpad 4, Left Shift, 1"
    assert ", ".join(map(rig.arcade.controls.key_name, codes)) == names


def test_rules_that_ask_see_where_the_pointer_is_and_so_does_their_replay(monkeypatch):
    monkeypatch.setattr("game.runner.rules.USES_POINTER", True, raising=False)
    rig = Rig(scene="runner")
    rig.send(Pointer("move", 1, 0.25, 0.2, False))
    rig.frames(2)
    last = list(Replay.from_text(rig.host.command({"type": "replay"})).tape)[-1]
    assert (last.pointer_x, last.pointer_y, last.primary) == (200, 360, False)
