from pathlib import Path

import pygame
import pytest

from game.host.audio import Audio
from game.host.events import Key, Opened, Pointer, Signal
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
    events = heard(host, pygame.KEYDOWN, scancode=pygame.KSCAN_A, key=pygame.K_q)
    assert events == [Key("KeyA", True, "q")]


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
