from itertools import combinations

import pytest

from game.engine.body import Box
from game.engine.gamepad import BUTTONS
from game.graphics import palette
from game.host.events import Gamepad, Key, Signal
from game.host.storage import Storage
from game.shell.requests import OpenMenu
from game.shell.screens import widgets
from game.shell.screens.files import FileChooser
from game.shell.table import GAMES
from tests.rig import Rig


@pytest.mark.parametrize(
    ("keys", "scene"),
    [
        (["Enter"], "platformer"),
        (["ArrowRight", "Space"], "runner"),
        (["ArrowLeft", "Enter"], "shooter"),
    ],
)
def test_each_game_is_at_most_two_presses_away(keys, scene):
    rig = Rig()
    rig.press(*keys)
    rig.frames(5)
    assert (rig.report["scene"], rig.report["paused"], rig.title) == (scene, False, None)
    assert not any(held.primary for held in rig.arcade.play.run.replay.tape)


def every_menu(upright):
    rig = Rig(host_attributes={"upright": upright})
    yield rig
    for name in ("settings", "keys", "gamepad", "lessons", "replays", *GAMES):
        rig.perform(OpenMenu(name))
        yield rig
    rig.perform(FileChooser(None))
    yield rig
    rig.host.command({"type": "open", "scene": "runner", "seed": 1})
    rig.press("Escape")
    yield rig
    rig.press("Escape")
    rig.host.command({"type": "step", "ticks": 600})
    rig.finish()
    yield rig


@pytest.mark.parametrize("upright", [False, True])
def test_every_button_is_on_the_canvas_and_in_reach_of_a_gamepad(upright):
    for rig in every_menu(upright):
        rig.frames()
        screen, canvas = rig.arcade.screen, rig.host.canvas
        whole = Box(0, 0, canvas.width + 1, canvas.height + 1)
        for box in (b.box for b in screen.buttons):
            assert whole.contains(box.x, box.y), rig.title
            assert whole.contains(box.x + box.width, box.y + box.height), rig.title
        plain = [b.box for b in screen.buttons if not b.note.startswith("Best")]
        assert not any(a.overlaps(b) for a, b in combinations(plain, 2)), rig.title
        reached = [0]
        for start in reached:
            for way in ("PadUp", "PadDown", "PadLeft", "PadRight"):
                screen.focus = start
                if way in ("PadUp", "PadDown") or not screen.buttons[start].steps:
                    screen.press(way)
                reached += {screen.focus} - set(reached)
        assert len(reached) == len(screen.buttons), rig.title


def test_a_gamepad_alone_plays_pauses_and_leaves():
    rig = Rig()
    for name in ("PadRight", "PadA", "PadStart"):
        rig.press_pad(BUTTONS.index(name))
    assert (rig.report["scene"], rig.title) == ("runner", "Paused")
    rig.send(Gamepad(0, [], 0, 1), Gamepad(0))
    rig.press_pad(BUTTONS.index("PadA"))
    assert rig.report["scene"] == "menu"


def test_a_mouse_alone_plays_pauses_and_leaves():
    rig = Rig(host_attributes={"has_page": False})
    rig.choose("Star Tide")
    rig.click(775, 425)
    assert (rig.report["scene"], rig.title) == ("shooter", "Paused")
    rig.choose("Menu")
    assert rig.report["scene"] == "menu"


def test_an_unplugged_gamepad_holds_nothing():
    rig = Rig(scene="shooter")
    rig.send(Gamepad(0, [0], -1, 0), Gamepad(1, [0]))
    rig.send(Gamepad(0))
    assert [code for code, down in rig.arcade.controls.keys.held.items() if down] == ["PadA"]


@pytest.mark.parametrize(("scene", "paused"), [("runner", True), ("walk", False)])
def test_losing_focus_pauses_a_game_and_not_a_lesson(scene, paused):
    rig = Rig(scene=scene)
    rig.send(Key("ArrowRight", True))
    rig.send(Signal("blur"))
    assert rig.report["paused"] == paused
    assert not any(rig.arcade.controls.keys.held.values())


def test_a_game_that_loads_while_focus_is_away_waits():
    rig = Rig()
    rig.send(Key("Enter", True), Signal("blur"))
    assert (rig.report["scene"], rig.title) == ("platformer", "Paused")


@pytest.mark.parametrize("hold", [Key("KeyD", True), Key("ArrowRight", True), Gamepad(0, [15])])
def test_a_direction_held_in_a_menu_counts_when_play_goes_on(hold):
    rig = Rig(scene="platformer")
    rig.press("KeyP")
    rig.send(hold)
    rig.press("KeyP")
    rig.frames(3)
    assert list(rig.arcade.play.run.replay.tape)[-1].right


def test_start_resumes_wherever_the_focus_is():
    rig = Rig(scene="shooter")
    play = rig.arcade.play
    for name in ("PadStart", "PadDown", "PadStart"):
        rig.press_pad(BUTTONS.index(name))
    assert (rig.arcade.play, rig.title) == (play, None)


def test_the_debug_overlay_does_not_cover_its_own_switch():
    rig = Rig()
    for label in ("Settings", "Debug overlay", "Debug overlay"):
        rig.choose(label)
    assert not rig.arcade.debug.on


def test_a_still_screen_is_not_drawn_again():
    rig = Rig(scene="shooter")
    rig.press("Escape")
    before = rig.host.presented
    rig.frames(60)
    assert rig.host.presented == before
    rig.press("ArrowDown")
    assert rig.host.presented == before + 1


def test_settings_change_the_loop_and_survive_a_restart():
    storage = Storage()
    rig = Rig(storage)
    rig.choose("Settings")
    rig.press("ArrowLeft", *["ArrowDown"] * 3, *["ArrowLeft"] * 9, "KeyM")
    rig = Rig(storage, scene="shooter")
    assert (rig.arcade.settings.music, rig.arcade.settings.muted) == (60, True)
    rig.frames(120)
    assert rig.report["tick"] == pytest.approx(60, abs=1)


def test_reduced_motion_turns_shake_and_flashes_off_until_the_player_says_otherwise():
    rig = Rig(host_attributes={"reduced_motion": True}, scene="runner")
    effects = rig.arcade.play.effects
    assert (effects.shake_on, effects.flashes_on) == (False, False)
    rig.press("Escape")
    rig.choose("Settings")
    rig.choose("Flashes")
    assert (effects.shake_on, effects.flashes_on) == (False, True)


def test_a_remapped_key_plays_and_shows_in_hints_while_menus_keep_theirs():
    rig = Rig(scene="runner")
    rig.press("Escape")
    for label in ("Settings", "Keys", "Jump, fire"):
        rig.choose(label)
    rig.host.key_labels.learn("KeyP", "l")
    rig.press("KeyP")
    rig.press("Escape", "Escape")
    rig.choose("Resume")
    rig.send(Key("KeyP", True))
    rig.frames(2)
    assert list(rig.arcade.play.run.replay.tape)[-1].primary
    assert rig.arcade.play.button_name("primary") == "L"
    rig.press_pad(0)
    assert rig.arcade.play.button_name("primary") == "A"


def test_the_debug_overlay_pauses_steps_and_slows():
    rig = Rig(scene="bounce")
    rig.press("Backquote", "Digit1")
    tick = rig.report["tick"]
    rig.frames(10)
    rig.press("Digit2")
    assert rig.report["tick"] == tick + 1
    rig.press("Digit3", "Digit1")
    rig.frames(80)
    assert rig.report["tick"] == pytest.approx(tick + 21, abs=1)


def luminance(colour):
    parts = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


STYLES = (widgets.PLAIN, widgets.FOCUSED, widgets.LOCKED)


@pytest.mark.parametrize(
    ("ground", "ink"),
    [(style[0], ink) for style in STYLES for ink in style[3:]]
    + [(entry.colour, palette.WHITE) for entry in GAMES.values()],
)
def test_menu_text_has_enough_contrast(ground, ink):
    darker, lighter = sorted(map(luminance, (ground, ink)))
    assert (lighter + 0.05) / (darker + 0.05) >= 4.5
