"""Gamepads as held codes, so that they share the keys-held dictionary."""

from collections.abc import Sequence
from math import hypot

# In the order of the browser's "standard" gamepad.
BUTTONS = [f"Pad{name}" for name in ("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Back", "Start")]
BUTTONS += [f"Pad{name}" for name in ("LS", "RS", "Up", "Down", "Left", "Right")]

DEAD_ZONE = 0.35  # of full tilt: a worn stick at rest stays inside it
LET_GO = 0.75  # a held direction ends at this share of the tilt that began it, so it cannot flutter
EIGHTH = 0.383  # sin 22.5°: eight equal slices


class GamepadKeys:
    """All gamepads as one: a code is down while any of them holds it."""

    def __init__(self) -> None:
        self._held: dict[int, list[str]] = {}

    def update(self, pad: int, buttons: Sequence[int], x: float, y: float) -> dict[str, bool]:
        """Takes one gamepad's state. Returns the codes that went down (True) or up (False)."""
        before = [code for codes in self._held.values() for code in codes]
        self._held[pad] = held_codes(buttons, x, y, before)
        after = [code for codes in self._held.values() for code in codes]
        return {
            code: code in after for code in before + after if (code in before) != (code in after)
        }


def held_codes(buttons: Sequence[int], x: float, y: float, before: Sequence[str]) -> list[str]:
    """`buttons` are the indices that are down; x, y is the left stick, with y counting up."""
    codes = [BUTTONS[index] if index < len(BUTTONS) else f"Pad{index}" for index in buttons]
    tilt = hypot(x, y)
    for code, push in (("StickLeft", -x), ("StickRight", x), ("StickUp", y), ("StickDown", -y)):
        ease = LET_GO if code in before else 1.0
        if tilt > DEAD_ZONE * ease and push > tilt * EIGHTH * ease:
            codes.append(code)
    return codes
