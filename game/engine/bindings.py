"""Which keys and buttons do what."""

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
SHORTCUTS = dict.fromkeys(("Escape", "KeyP", "PadStart", "Touch:pause"), "pause")
SHORTCUTS |= {"KeyM": "mute", "KeyF": "fullscreen", "Backquote": "debug", "PadBack": "debug"}

_ARROWS = {"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}


def is_bindable(code: str) -> bool:
    """Escape always pauses, and the browser keeps Tab, the F keys and its own modifiers."""
    function_key = code[:1] == "F" and code[1:].isdigit()
    reserved = code.startswith(("Escape", "Tab", "Control", "Alt", "Meta", "Pad", "Stick", "Touch"))
    return bool(code) and not function_key and not reserved and code != "Unidentified"


def rebind(keys: Bindings, action: str, code: str) -> Bindings:
    """Make `code` the action's key. An action left with none takes over the old ones."""
    if not is_bindable(code):
        raise BadInput(f"{key_name(code) or 'That key'} is reserved. Choose another key.")
    others = {name: [c for c in codes if c != code] for name, codes in keys.items()}
    return {name: codes or keys[action] for name, codes in others.items()} | {action: [code]}


def key_name(code: str) -> str:
    for prefix in ("Arrow", "Key", "Digit", "Pad"):
        if code.startswith(prefix):
            name = code.removeprefix(prefix)
            return _ARROWS.get(name, name)
    return code
