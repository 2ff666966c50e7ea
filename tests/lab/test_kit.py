"""What a game needs: pointer, presses, text, sprites and sounds, with edits and the timeline."""

from base64 import b64decode
from io import BytesIO
from unittest.mock import Mock

import pygame
import pytest

from game.lab import kit
from game.lab.key_names import touch_pads, unknown_keys
from game.lab.reference import entries
from tests.lab.driver import game, png, wav

SEEN = {"fields": "n: int = 0; seen: list = field(default_factory=list)"}
RED = (255, 0, 0)


def test_the_pointer_counts_y_up_and_has_three_buttons(lab):
    down = "[name for name in keys if keys[name]]"
    lab.ask("open", source=game(f"state.seen.append((*keys.pointer, *{down}))", **SEEN))
    lab.run(1)
    lab.mouse(30, 100)
    lab.run(1)
    for button in (1, 2, 3):
        lab.mouse(40, 290, button)
        lab.mouse(40, 290, button, down=False)  # a click within one tick still counts
        lab.run(1)
    clicks = [(40, 10, name) for name in ("Pointer", "PointerMiddle", "PointerRight")]
    assert lab.state.seen == [(200, 150), (30, 200), *clicks]


def test_each_press_is_seen_once(lab):
    lab.ask("open", source=game('state.seen += [state.n] * keys.pressed("KeyQ")', **SEEN))
    lab.run(5, "KeyQ")
    lab.run(2)
    lab.run(3, "KeyQ")
    lab.run(0)  # let go and pressed again between two ticks
    assert lab.run(3, "KeyQ").seen == [1, 8, 12]


@pytest.mark.parametrize("go_on", ["step", "resume"])
def test_a_key_tapped_while_paused_is_forgotten_and_a_held_one_counts(lab, go_on):
    lab.ask("open", page="walk/lesson")
    lab.ask("pause")
    lab.key("ArrowRight", True)
    lab.key("ArrowRight", False)
    lab.ask(go_on)
    assert lab.run(go_on == "resume").x == 100
    lab.key("ArrowLeft", True)
    assert lab.ask("step")["keys"] == {"ArrowRight": False, "ArrowLeft": True}
    assert lab.state.x == 96


def test_lost_focus_lets_go_of_every_key(lab):
    lab.ask("open", page="walk/lesson")
    lab.key("ArrowRight", True)
    lab.run(2)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    assert lab.run(2).x == 108


def test_steps_go_through_the_recorded_ticks_before_making_new_ones(lab):
    lab.ask("open", page="walk/lesson")
    lab.run(2, "ArrowRight")
    places = [(lab.ask("step", by=by)["tick"], lab.state.x) for by in (-1, -1, -1, 1, 1, 1)]
    assert places == [(1, 104), (0, 100), (0, 100), (1, 104), (2, 108), (3, 112)]


@pytest.mark.parametrize("value", ["7", "2.5", "None", "[1, 2]", "state", "'two\\nlines'"])
def test_text_of_any_value_in_any_colour(lab, value):
    def picture(text, colour):
        seen = lab.ask("open", source=game(draw=f"canvas.draw_text({text}, 9, 99, {colour})"))
        assert seen["mistake"] is None
        return pygame.image.tobytes(pygame.display.get_surface(), "RGB")

    assert picture(value, "'red'") == picture(f"str({value})", [255, 0, 0]) != picture("''", RED)


@pytest.mark.parametrize(
    ("options", "patch"),
    [
        ("", (100, 230, 10, 20)),
        ("centre=True", (95, 240, 10, 20)),
        ("scale=3, frame=7, flip=True", (100, 190, 30, 60)),
        ("angle=90", (95, 235, 20, 10)),
    ],
)
def test_a_sprite_from_a_file(lab, options, patch):
    source = game(draw=f'canvas.draw_sprite("my hero", 100, 50, {options})')
    lab.ask("open", source=source, files={"My Hero.PNG": png(RED)})
    assert lab.patch(RED) == patch


def test_files_come_before_the_gallery_and_change_without_a_restart(lab):
    lab.ask("open", source=game(draw='canvas.draw_sprite("coin", 0, 0)'))
    lab.run(5)
    for size in [(7, 9), (11, 13)]:
        assert lab.ask("files", files={"coin.png": png(RED, size)})["tick"] == 5
        assert lab.patch(RED)[2:] == kit.sprite_size("coin") == size
    lab.ask("files", files={})
    assert kit.sprite_size("coin") == (24, 24)


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ('play_sound("jmup")', 'No sound is called "jmup". Did you mean "jump"?'),
        ('sprite_size("zzz")', "Pick one from the gallery"),
        ('sprite_size("../art/font")', "No sprite is called"),
        ("play_sound(5)", "goes in quotes"),
        ('play_sound("bad")', "bad.ogg cannot be read as a sound"),
        ('sprite_size("bad")', "bad.png cannot be read as a picture"),
    ],
)
def test_a_wrong_name_or_a_damaged_file_is_blamed_on_its_line(lab, code, cause):
    mistake = lab.ask("open", source=game(code), files={"bad.ogg": b"x", "bad.png": b""})["mistake"]
    assert mistake["line"] == 11
    assert cause in mistake["cause"]


@pytest.mark.parametrize("where", ["step", "draw"])
@pytest.mark.parametrize("play", ['play_sound("long")', "LONG.play()"])
def test_only_play_is_heard(lab, heard, where, play):
    source = game(top='LONG = pygame.mixer.Sound("long.wav")', **{where: play})
    assert lab.ask("open", source=source, files={"long.wav": wav()})["mistake"] is None
    heard()
    lab.run(5)
    assert heard()
    for kind, details in [("seek", {"tick": 1}), ("step", {}), ("edit", {"source": source + "#"})]:
        lab.ask(kind, **details)
        assert not heard()
    lab.ask("resume")
    lab.run(1)
    assert heard()


def test_a_sound_at_the_top_plays_at_a_start_and_not_at_each_edit(lab, heard):
    source = game(top='play_sound("long")')
    lab.ask("open", source=source, files={"long.wav": wav()})
    assert heard()
    lab.ask("edit", source=source + "#")
    assert not heard()
    lab.ask("restart")
    assert heard()


def test_an_edit_does_not_reshuffle_what_was_drawn_by_lot(lab):
    lot = "n: int = 0; x: float = random.random(); y: float = 0"
    source = game("state.x += 1; state.y = random.random()", top="import random", fields=lot)
    lab.ask("open", source=source)
    x, y = lab.run(3).x, lab.state.y
    assert lab.ask("edit", source=source + "#")["first"] == 0
    assert lab.state.x == x
    assert lab.run(1).y != y


def test_a_project_with_no_working_version_waits_and_keeps_its_timeline(lab):
    seen = lab.ask("open", source="def (")
    assert (seen["running"], seen["mistake"]["line"]) == (False, 1)
    lab.ask("edit", source=game("assert state.n < 5"))
    lab.run(9)
    seen = lab.ask("look")
    assert (seen["running"], seen["last"], seen["mistake"]["line"]) == (False, 4, 11)
    lab.ask("edit", source=game())
    assert lab.run(2).n == 6


def test_in_a_shared_game_a_mistake_shows_on_the_picture(lab):
    def is_blank():
        return not any(pygame.image.tobytes(pygame.display.get_surface(), "RGB"))

    lab.ask("open", source=game("assert state.n < 5"), play=True)
    assert is_blank()
    lab.run(9)
    assert not is_blank()


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ('keys["space"]', '"Space"'),
        ("keys['Left']", '"ArrowLeft"'),
        ('keys.pressed("a")', '"KeyA"'),
        ('keys.get("1")', '"Digit1"'),
        ('keys["ArowRight"]', '"ArrowRight"'),
        ('keys["MouseLeft"]', '"Pointer"'),
        ("keys[pygame.K_UP]", '"ArrowUp"'),
        ('keys["%%"]', "Names are like"),
    ],
)
def test_a_key_that_does_not_exist_gets_a_warning(lab, code, advice):
    seen = lab.ask("open", source=game(f"False and {code}"))
    assert (seen["mistake"], [each["line"] for each in seen["warnings"]]) == (None, [11])
    assert advice in seen["warnings"][0]["cause"]


def test_real_keys_comments_and_other_dictionaries_get_no_warning():
    assert not unknown_keys(game('keys["F1"], keys["PadA"], monkeys["x"]  # keys["up"]'))


@pytest.mark.parametrize(
    ("source", "pads"),
    [
        ('"KeyD" "ArrowRight" "Space" "Pointer" "red"', "→ Space"),
        ('"KeyA" "KeyD" "KeyR"', "AD R"),
        ("pygame.K_LEFT, K_UP, pygame.K_z", "← ↑Z"),
    ],
)
def test_touch_pads_follow_the_keys_in_the_code(source, pads):
    sides = ("".join(p.label for p in touch_pads(source) if p.side == s) for s in ("left", "right"))
    assert " ".join(sides) == pads


@pytest.mark.parametrize("entry", entries(), ids=lambda entry: entry.name)
def test_each_example_in_the_reference_does_something(lab, heard, entry):
    where = "draw" if entry.group == "Drawing" else "step"
    lab.ask("open", source=game(**{where: entry.example.replace("\n", "\n    ")}))
    lab.run(1, "Space", "ArrowRight")
    seen = lab.ask("look")
    assert (seen["mistake"], seen["warnings"]) == (None, [])
    drawn = any(pygame.image.tobytes(pygame.display.get_surface(), "RGB"))
    assert drawn or seen["console"] or heard()
    assert entry.text
    assert entry.name in entry.example


def test_the_reference_covers_the_kit_and_the_whole_gallery_loads(lab, heard):
    reference = lab.ask("reference")
    signatures = {entry["name"]: entry["signature"] for entry in reference["entries"]}
    drawing = {f"canvas.{name}" for name in dir(kit.Canvas) if name.startswith("draw_")}
    functions = set(kit.__all__) - {"Canvas", "Keys"}
    assert (drawing | functions) - set(signatures) == {"canvas.draw_batch"}
    assert signatures["canvas.draw_rect"] == "canvas.draw_rect(x, y, width, height, colour)"
    for sprite in reference["sprites"]:
        picture = pygame.image.load(BytesIO(b64decode(sprite["png"])))
        assert (
            picture.size == (sprite["width"], sprite["height"]) == kit.sprite_size(sprite["name"])
        )
    for name in reference["sounds"]:
        assert lab.ask("hear", name=name) is None


@pytest.mark.parametrize("message", [{"kind": "dance"}, {"kind": "seek"}, {"kind": "check"}])
def test_a_bad_message_gets_an_error(lab, message):
    assert lab.ask(**message)["error"]


@pytest.mark.parametrize(
    ("step", "advice"),
    [("state.scroe = 1", "Did you mean `score`?"), ("state.lives -= 1", "`lives: int = 0`")],
)
def test_a_name_that_state_does_not_declare_gets_a_warning(lab, step, advice):
    lab.ask("open", source=game(step, fields="n: int = 0; score: int = 0; lives = 3"))
    lab.run(1)
    (warning,) = lab.ask("look")["warnings"]
    assert warning["line"] == 11
    assert advice in warning["cause"]


@pytest.mark.parametrize(
    ("parts", "advice"),
    [
        ({"fields": "n: int = 0; shots: list = []"}, "default_factory=list"),
        ({"top": "score = 0", "step": "score += 1"}, "make it a field of State"),
        ({"step": "canvas.clear()"}, "Only `draw`"),
        ({"draw": "keys['Space']"}, "Only `step`"),
        ({"draw": "draw_rect(1, 2, 3, 4, 'red')"}, "`canvas.draw_rect`"),
        ({"draw": "canvas.clear('reed')"}, "A colour is"),
        ({"top": "del play_sound", "step": "play_sound('pop')"}, "from game.lab.kit import"),
        ({"top": "SPEED = 1", "step": "SPEDE"}, "NameError: name 'SPEDE' is not defined"),
    ],
)
def test_a_common_error_comes_with_advice(lab, parts, advice):
    assert advice in lab.ask("open", source=game(**parts))["mistake"]["cause"]


def test_a_gamepad_stands_in_for_the_arrows_and_space_until_it_is_unplugged(lab, monkeypatch):
    pad = Mock(**{"get_instance_id.return_value": 7, "get_numhats.return_value": 0})
    pad.get_numbuttons = pad.get_numaxes = lambda: 2
    pad.get_button, pad.get_axis = [True, False].__getitem__, [-1.0, 0.0].__getitem__
    monkeypatch.setattr(pygame.joystick, "Joystick", lambda index: pad)
    lab.ask("open", source=game('state.seen.append(keys["ArrowLeft"] + keys["Space"])', **SEEN))
    for kind in (pygame.JOYDEVICEADDED, pygame.JOYBUTTONDOWN, pygame.JOYDEVICEREMOVED):
        pygame.event.post(pygame.Event(kind, device_index=0, instance_id=7))
        lab.run(1)
    assert lab.state.seen == [0, 2, 0]


def test_a_gamepad_with_no_mapping_is_read_in_the_standard_layout(lab, monkeypatch):
    axes = [0, 0, -1, 0, 0, -1, -1, 0]  # an Xbox pad on Linux, with its D-pad held left
    pad = Mock(**{"get_instance_id.return_value": 7, "get_numhats.return_value": 0})
    pad.get_numbuttons, pad.get_button = lambda: 11, lambda index: False
    pad.get_numaxes, pad.get_axis = axes.__len__, axes.__getitem__
    monkeypatch.setattr(pygame.joystick, "Joystick", lambda index: pad)
    lab.ask("open", source=game('state.seen.append(keys["ArrowLeft"])', **SEEN))
    for kind in (pygame.JOYDEVICEADDED, pygame.JOYAXISMOTION):
        pygame.event.post(pygame.Event(kind, device_index=0, instance_id=7))
        lab.run(1)
    assert lab.state.seen == [False, True]
