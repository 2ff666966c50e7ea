"""pygame.scrap for a page, which may write text to the clipboard but not look at it.

What can be read is what was last put there or pasted. The player's input.js hears the pastes.
"""

from importlib import import_module

import pygame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_window: "Any" = import_module("js")
_TEXT = "text/plain"
_other_types: dict[str, bytes] = {}  # Only this game can read these.
_is_started = False


def put_text(text: str, /) -> None:
    if not isinstance(text, str):
        raise TypeError(f"argument 1 must be str, not {type(text).__name__}")
    _window.clipboardText = text
    if clipboard := getattr(_window.navigator, "clipboard", None):
        clipboard.writeText(text).catch(_window.console.warn)  # It needs a recent key or click.


def get_text() -> str:
    return str(getattr(_window, "clipboardText", ""))


def has_text() -> bool:
    return bool(get_text())


def init() -> None:
    global _is_started
    if not pygame.display.get_surface():
        raise pygame.error("No display mode is set")
    _is_started = True


def get_init() -> bool:
    return _is_started


def put(data_type: str, data: bytes, /) -> None:
    if data_type.startswith(_TEXT):
        put_text(str(data, "utf-8", "replace"))
    else:
        _other_types[data_type] = bytes(data)


def get(data_type: str, /) -> bytes | None:
    if data_type.startswith(_TEXT):
        return get_text().encode(errors="replace") or None
    return _other_types.get(data_type)


def get_types() -> list[str]:
    return [*filter(contains, [f"{_TEXT};charset=utf-8", _TEXT]), *_other_types]


def contains(data_type: str, /) -> bool:
    return get(data_type) is not None


def lost() -> bool:
    return False


def set_mode(mode: int, /) -> None:
    """A page has one clipboard, as Windows has."""
    if mode not in (pygame.SCRAP_CLIPBOARD, pygame.SCRAP_SELECTION):
        raise ValueError("invalid clipboard mode")
