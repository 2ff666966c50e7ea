from pathlib import Path

import pygame
import pytest

from game.graphics.palette import DUSK
from game.host.audio import Audio
from game.host.events import Gamepad, Key, Opened, Pointer, Signal, Typed, Wheel
from game.host.options import Options
from game.host.sdl.desktop import DesktopHost
from game.host.sdl.disk import DiskStorage
from game.host.sdl.keycodes import CODES
from game.shell.arcade import SOUNDS


@pytest.fixture
def host():
    host = DesktopHost(Options())
    host.events()
    yield host
    pygame.mixer.quit()


def heard(host, kind, **fields):
    pygame.event.post(pygame.Event(kind, fields))
    return host.events()


@pytest.mark.parametrize(
    ("name", "code"),
    [
        *[("A", "KeyA"), ("Z", "KeyZ"), ("0", "Digit0"), ("SPACE", "Space"), ("F12", "F12")],
        *[("GRAVE", "Backquote"), ("UP", "ArrowUp"), ("KP_0", "Numpad0"), ("RSHIFT", "ShiftRight")],
    ],
)
def test_scancodes_have_the_browsers_names(name, code):
    assert CODES[getattr(pygame, f"KSCAN_{name}")] == code


def test_a_key_is_named_by_its_place(host):
    events = heard(host, pygame.KEYDOWN, scancode=pygame.KSCAN_A, key=pygame.K_q, mod=0)
    assert events == [Key("KeyA", True, "q")]
    assert DesktopHost(Options()).key_labels == {"KeyA": "Q"}  # at the next start too
    heard(host, pygame.KEYDOWN, scancode=pygame.KSCAN_A, key=pygame.K_a, mod=0)
    assert DesktopHost(Options()).key_labels == {}


def test_only_the_editor_gets_the_wheel_and_the_other_buttons(host):
    def right_click_and_scroll():
        click = heard(host, pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=3, touch=False)
        return click + heard(host, pygame.MOUSEWHEEL, precise_x=0.0, precise_y=1.0)

    assert right_click_and_scroll() == []
    host.capture("editor")
    assert right_click_and_scroll() == [Pointer("down", -1, 0, 0, False, 2), Wheel(0, 1)]


@pytest.mark.parametrize(("last", "answer"), [(pygame.K_RETURN, "Zoë"), (pygame.K_ESCAPE, None)])
def test_a_line_of_text_is_typed_without_reaching_the_game(host, last, answer):
    def press(key):
        return heard(host, pygame.KEYDOWN, scancode=pygame.KSCAN_A, key=key, mod=0)

    host.ask_text("Title", "Zoo", 0)
    events = press(pygame.K_BACKSPACE) + heard(host, pygame.TEXTINPUT, text="ë")
    host.present(host.new_canvas((800, 450)))
    assert pygame.display.get_surface().get_at((2, 225))[:3] == DUSK
    assert [e for e in events + press(last) if e != Signal("redraw")] == [Typed(answer)]


def test_a_gamepad_that_comes_and_goes_within_a_frame_holds_nothing(host):
    pygame.event.post(pygame.Event(pygame.JOYDEVICEADDED, device_index=7))
    pygame.event.post(pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=7))
    assert heard(host, pygame.JOYDEVICEREMOVED, instance_id=3) == [Gamepad(3)]


def test_the_next_start_clears_a_killed_writes_draft_and_nothing_else(data_folder):
    for name in ("save.123.part", "save-2.9.part", "film.1.part", "save.json"):
        (data_folder / name).write_text("")
    DiskStorage()
    assert sorted(path.name for path in data_folder.iterdir()) == ["film.1.part", "save.json"]


def test_a_click_lands_on_the_letterboxed_picture(host):
    host.present(host.new_canvas((225, 225)))
    events = heard(host, pygame.MOUSEBUTTONDOWN, pos=(175, 225), button=1, touch=False)
    assert events == [Pointer("down", -1, 0.0, 0.5, False)]


def test_going_fullscreen_is_not_taken_for_losing_focus(host, monkeypatch):
    monkeypatch.setattr("game.host.sdl.window.perf_counter", lambda: 1e9)
    assert heard(host, pygame.WINDOWFOCUSLOST) == [Signal("blur")]
    host.toggle_fullscreen()
    assert Signal("blur") not in heard(host, pygame.WINDOWFOCUSLOST)


def test_a_dropped_file_is_read_without_its_byte_order_mark(host, tmp_path):
    (tmp_path / "level.txt").write_bytes(b"\xef\xbb\xbf--\r\nXX")
    assert heard(host, pygame.DROPFILE, file=str(tmp_path / "level.txt")) == [Opened("--\nXX")]


def test_an_offered_file_never_replaces_one(host, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    host.offer_file("run.replay", "first")
    assert "run-2.replay" in host.offer_file("run.replay", "second")
    assert (tmp_path / "run.replay").read_text() == "first"


def test_a_failed_write_leaves_the_old_save_whole(tmp_path, monkeypatch):
    def fail(descriptor):
        raise OSError("no space left")

    monkeypatch.setenv("LOOPCADE_DATA", str(tmp_path / "data"))
    DiskStorage().write("save", "old")
    monkeypatch.setattr("os.fsync", fail)
    with pytest.raises(OSError, match="no space"):
        DiskStorage().write("save", "new")
    assert [path.read_text() for path in (tmp_path / "data").iterdir()] == ["old"]


def test_the_tune_follows_pause_and_volume(host):
    host.audio.set_volumes(0.5, 1)
    host.audio.loop(SOUNDS / "record.ogg", paused=False)
    assert (pygame.mixer.music.get_busy(), pygame.mixer.music.get_volume()) == (True, 0.5)
    host.audio.loop(SOUNDS / "record.ogg", paused=True)
    assert not pygame.mixer.music.get_busy()
    host.audio.loop(Path("not here yet.ogg"), paused=False)
    assert not pygame.mixer.music.get_busy()


def test_without_a_sound_device_nothing_is_played(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none such")
    audio = Audio()
    audio.start()
    audio.play(SOUNDS / "move.ogg")
    audio.loop(SOUNDS / "record.ogg", paused=False)
    assert pygame.mixer.get_init() is None
