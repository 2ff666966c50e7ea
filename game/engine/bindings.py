"""Which keys and buttons do what."""

import re
from collections.abc import Mapping, Sequence

from game.engine.errors import BadInput

Bindings = Mapping[str, Sequence[str]]  # action -> codes; the first is the one that hints show

DEFAULT_KEYS: Bindings = {
    "left": ["ArrowLeft", "KeyA"],
    "right": ["ArrowRight", "KeyD"],
    "up": ["ArrowUp", "KeyW"],
    "down": ["ArrowDown", "KeyS"],
    "primary": ["Space", "KeyZ"],
    "secondary": ["KeyX", "ShiftLeft", "ShiftRight"],
    "special": ["KeyC", "KeyE"],
}
GAMEPAD: Bindings = {
    "left": ["PadLeft", "StickLeft"],
    "right": ["PadRight", "StickRight"],
    "up": ["PadUp", "StickUp"],
    "down": ["PadDown", "StickDown"],
    "primary": ["PadA"],
    "secondary": ["PadX", "PadLB", "PadRB", "PadLT", "PadRT"],
    "special": ["PadB", "PadY"],
    "pause": ["PadStart"],  # on a pad that the browser does not know, it may be any button
}

# Menus never follow a remapping, so no remapping can lock a player out of them.
MENU = {
    code: way
    for way in ("left", "right", "up", "down")
    for code in (*DEFAULT_KEYS[way], *GAMEPAD[way])
}
MENU |= dict.fromkeys(("Enter", "NumpadEnter", "Space", "KeyZ", "PadA", "PadStart"), "choose")
MENU |= dict.fromkeys(("Escape", "Backspace", "PadB"), "back")

# These work wherever the key is not bound to an action.
SHORTCUTS = dict.fromkeys(("Escape", "KeyP", "Touch:pause"), "pause")
SHORTCUTS |= {"KeyM": "mute", "KeyF": "fullscreen", "Backquote": "debug", "PadBack": "debug"}
SHORTCUTS |= {"KeyR": "restart", "PadStart": "pause"}

_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
_SIGNS = {"Minus": "-", "Equal": "=", "BracketLeft": "[", "BracketRight": "]", "Backslash": "\\"}
_SIGNS |= {"Semicolon": ";", "Quote": "'", "Backquote": "`", "Comma": ",", "Period": "."}
_SIGNS |= {"Slash": "/", "PadLS": "Left stick click", "PadRS": "Right stick click"}


def is_bindable(code: str) -> bool:
    """Not Escape, which always pauses, nor the browser's Tab, F keys and modifiers."""
    reserved = r"(Escape|Tab|Control|Alt|Meta|OS|Pad|Stick|Touch|Pointer|Unidentified).*|F\d+"
    return bool(re.fullmatch(r"[A-Za-z0-9]{1,24}", code)) and not re.fullmatch(reserved, code)


def is_button(code: str) -> bool:
    return bool(re.fullmatch(r"(Pad|Stick)[A-Za-z0-9]{1,8}", code))


def are_bindings(stored: object, defaults: Bindings = DEFAULT_KEYS) -> bool:
    """Whether something from a save gives each of the same actions codes of its own."""
    if not isinstance(stored, dict) or set(stored) != set(defaults):
        return False
    if not all(isinstance(codes, list) and codes for codes in stored.values()):
        return False
    fits = is_button if _is_for_gamepad(defaults) else is_bindable
    codes = [code for codes in stored.values() for code in codes]
    return all(isinstance(c, str) and fits(c) and codes.count(c) == 1 for c in codes)


def rebind(bindings: Bindings, action: str, code: str) -> Bindings:
    """Make `code` the action's key or button. An action left with none takes over the old ones."""
    if _is_for_gamepad(bindings):
        if not is_button(code):
            raise BadInput("Press a button on the gamepad.")
    elif not is_bindable(code):
        raise BadInput(f"{key_name(code) or 'That key'} is reserved. Choose another key.")
    others = {name: [c for c in codes if c != code] for name, codes in bindings.items()}
    return {name: codes or bindings[action] for name, codes in others.items()} | {action: [code]}


def key_name(code: str) -> str:
    """The key's label on a US keyboard, or the button's on an Xbox controller."""
    if code in _SIGNS:
        return _SIGNS[code]
    if way := re.fullmatch(r"(Arrow|Pad|(Stick))(Left|Right|Up|Down)", code):
        return f"{way[2] or ''} {_ARROWS[way[3]]}".strip()
    name = re.sub(r"^Pad(?=\d)", "Button", code)
    name = re.sub(r"^(Key|Digit|Pad)", "", name)
    name = re.sub(r"(Shift|Control|Alt|Meta)(Left|Right)", r"\2\1", name)
    return re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", name)  # PageUp is "Page Up"


def _is_for_gamepad(bindings: Bindings) -> bool:
    return "pause" in bindings
