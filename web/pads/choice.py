"""Chooses the keys that get a touch pad, and the side of the screen for each.

A key is named by its `KeyboardEvent.code`, such as "ArrowLeft", "KeyZ" or "Space".
"""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

ANY_KEY = "any"  # As in "Press any key".
KEYBOARD = "keyboard"  # This pad brings up the phone's own, for text and for keys with no pad.
ARROWS = ("ArrowLeft", "ArrowUp", "ArrowDown", "ArrowRight")
WASD = ("KeyA", "KeyW", "KeyS", "KeyD")  # In the same order.
MENU_KEYS = ("Escape", "KeyP", KEYBOARD)  # Small, and away from the thumbs.
FAVOURITES = ("Space", "Enter", "KeyZ", "KeyX", "ShiftLeft", "ControlLeft", "Escape")
# Each of these needs no pad where the key that it repeats has one.
TWINS = {"NumpadEnter": "Enter", "ShiftRight": "ShiftLeft", "ControlRight": "ControlLeft"}
NUMPAD_ARROWS = dict(zip(("Numpad4", "Numpad8", "Numpad2", "Numpad6"), ARROWS, strict=True))
MOST_ON_RIGHT = 6
LABELS = {
    **dict(zip(ARROWS, "←↑↓→", strict=True)),
    **{"Escape": "Esc", "Backspace": "⌫", KEYBOARD: "⌨", "Minus": "-", "Equal": "="},
    **{"Delete": "Del", "PageUp": "PgUp", "PageDown": "PgDn", "NumpadEnter": "Enter"},
    **{"Comma": ",", "Period": ".", "Slash": "/", "Backslash": "\\", "Semicolon": ";"},
    **{"Quote": "'", "Backquote": "`", "BracketLeft": "[", "BracketRight": "]"},
}

Action = tuple[str, ...]  # Keys that do the same thing, so that one pad will serve for them all.


class TouchPad(NamedTuple):
    key: str
    label: str
    side: str  # "left", "right" or "top"


def choose_pads(actions: Iterable[Action]) -> list[TouchPad]:
    """`actions` has one for each place in the code that reads a key."""
    actions = list(actions)
    keys = _needed([action for action in actions if action != (ANY_KEY,)])
    if (ANY_KEY,) in actions and not {*keys} - {*MENU_KEYS}:
        keys.insert(0, "Space")
    pads = arranged(keys)
    too_many = [pad for pad in pads if pad.side == "right"][MOST_ON_RIGHT:]
    if too_many and KEYBOARD not in keys:
        pads += arranged([KEYBOARD])
    return [pad for pad in pads if pad not in too_many]


def arranged(keys: Sequence[str]) -> list[TouchPad]:
    """The left thumb steers, and the right one acts."""
    directions = [key for key in _steering(keys) if key in keys]
    others = [key for key in keys if key not in (*directions, *MENU_KEYS)]
    across = [key for key in directions if key in (ARROWS[0], ARROWS[3], WASD[0], WASD[3])]
    if len(directions) == len(ARROWS) and others:
        left = directions  # The page lays these out as a cross.
    elif across:
        left = across  # Up may be a jump, which must be possible while running.
    else:
        left = directions if others else []
    right = [key for key in directions if key not in left] + others
    top = [key for key in MENU_KEYS if key in keys]
    sides = {"left": left, "right": right, "top": top}
    return [TouchPad(key, label_of(key), side) for side in sides for key in sides[side]]


def label_of(key: str) -> str:
    short = re.sub(r"^(Key|Digit)|(Left|Right)$", "", key)
    return LABELS.get(key) or short.replace("Numpad", "Num ").replace("Control", "Ctrl")


def _needed(actions: list[Action]) -> list[str]:
    """A key for every action, the most wanted first."""
    named = [key for action in actions for key in action]

    def rank(key: str) -> tuple[int, int]:
        order = (*ARROWS, *FAVOURITES, key)
        return order.index(key), -named.count(key)

    # `key in (K_LEFT, K_RIGHT)` needs both. And games say "Press Space" where another key would do.
    arrows = [key for key in ARROWS if key in named]
    keys = (arrows if len(arrows) > 1 else []) + ["Space"] * ("Space" in named)
    for action in sorted(actions, key=len):
        if not any(key in keys for key in action):
            keys.append(min(action, key=rank))
    # With a full set of arrows, W, A, S and D are another way to steer, or a second player's.
    letters = [arrow for arrow, letter in zip(ARROWS, WASD, strict=True) if letter in keys]
    if len(letters) > 2 and all(arrow in keys for arrow in letters):
        keys = [key for key in keys if key not in WASD]
    twins = NUMPAD_ARROWS if NUMPAD_ARROWS.keys() <= {*keys} else {}
    return sorted((key for key in keys if (TWINS | twins).get(key) not in keys), key=rank)


def _steering(keys: Sequence[str]) -> Sequence[str]:
    """A lone A or S is not a direction. In Pong, W and S belong to the player on the left."""
    arrows, letters = ([key for key in each if key in keys] for each in (ARROWS, WASD))
    has_opposites = {"KeyA", "KeyD"} <= {*letters} or {"KeyW", "KeyS"} <= {*letters}
    return WASD if has_opposites and len(letters) >= len(arrows) else ARROWS
