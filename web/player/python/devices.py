"""pygame's window, mixer and keyboard, fitted to a page."""

import os
from importlib import import_module

import pygame

from .lazy import lazy_function

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

page = import_module("loopcade_stage")

# The page scales the picture to any window and keeps its shape, which is all that these ask for.
DONE_BY_THE_PAGE = pygame.SCALED | pygame.RESIZABLE | pygame.FULLSCREEN | pygame.NOFRAME
# A page mixes sound between frames, and on a slow phone a shorter buffer leaves gaps.
BUFFER_SECONDS = 0.04
USUAL_RATE = 44100
MIXER_SETTINGS = ("frequency", "size", "channels", "buffer", "devicename", "allowedchanges")

_set_mode = pygame.display.set_mode
_pre_init, _init_mixer = pygame.mixer.pre_init, pygame.mixer.init
_rate = USUAL_RATE


def set_mode(
    size: "Sequence[float]" = (0, 0),
    flags: int = 0,
    depth: int = 0,
    display: int = 0,
    vsync: int = 0,
) -> pygame.Surface:
    if flags & pygame.OPENGL:
        raise pygame.error("OpenGL is not available in this player")
    if not pygame.display.get_caption():
        pygame.display.set_caption(page.title())
    return _set_mode(size, flags & ~DONE_BY_THE_PAGE, depth)


def toggle_fullscreen() -> int:
    page.toggleFullscreen()
    return 1


def _mixer_settings(values: "Sequence[Any]", named: "dict[str, Any]") -> "dict[str, Any]":
    settings = named | dict(zip(MIXER_SETTINGS, values, strict=False))
    rate = settings["frequency"] = settings.get("frequency") or _rate
    settings["buffer"] = 2 ** int(rate * BUFFER_SECONDS).bit_length()  # as Web Audio requires
    # Whatever the browser plays, the game's own samples must mean what they mean on a desktop.
    settings["allowedchanges"] = (
        settings.get("allowedchanges", -1) & pygame.AUDIO_ALLOW_CHANNELS_CHANGE
    )
    return settings


def pre_init(*values: "Any", **named: "Any") -> None:
    global _rate
    settings = _mixer_settings(values, named)
    _pre_init(**settings)
    _rate = settings["frequency"]


def init_mixer(*values: "Any", **named: "Any") -> None:
    settings = _mixer_settings(values, named)
    page.openAudio(settings["frequency"])
    _init_mixer(**settings)


def _offering_keyboard(call: "Callable[[], None]", wanted: bool) -> "Callable[[], None]":
    def wrapper() -> None:
        call()
        page.offerKeyboard(wanted)

    return wrapper


def silence() -> None:
    """The mixer plays on its own, and would go on after the game has ended."""
    pygame.mixer.quit()
    if pygame.display.get_init():  # "Play again" needs the pointer.
        pygame.mouse.set_visible(True)


def install() -> None:
    os.environ["SDL_EMSCRIPTEN_KEYBOARD_ELEMENT"] = "#sdl-keyboard"  # See stage.js.
    display, mixer, key = pygame.display, pygame.mixer, pygame.key
    vars(display).update(
        set_mode=set_mode,
        message_box=lazy_function("pygame._message_box", "message_box"),
        toggle_fullscreen=toggle_fullscreen,
        is_fullscreen=lambda: bool(page.isFullscreen()),
    )
    # `pygame.init` calls the last of these.
    vars(mixer).update(pre_init=pre_init, init=init_mixer, _internal_mod_init=init_mixer)
    vars(key).update(
        start_text_input=_offering_keyboard(key.start_text_input, True),
        stop_text_input=_offering_keyboard(key.stop_text_input, False),
    )
