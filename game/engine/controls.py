"""Every device, turned into one input record a tick."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from game.engine.bindings import DEFAULT_KEYS, GAMEPAD, SHORTCUTS, Bindings, key_name
from game.engine.inputs import ACTIONS, MAX_DRAG, MAX_POINTER, Input
from game.engine.keys import Keys, KeysHeld
from game.engine.maths import clamp

Device = Literal["keyboard", "mouse", "touch", "gamepad"]

POINTER = "Pointer"  # held while a finger or a mouse button is down outside the pads


class Pad(NamedTuple):
    """An on-screen button, under the left or the right thumb."""

    action: str
    label: str
    side: Literal["left", "right", "top"]  # the top is for the pause button
    right_click: bool = False  # the mouse's right button presses this one, and not "primary"


class Controls:
    def __init__(self, device: Device = "keyboard", key_labels: Mapping[str, str] = {}) -> None:
        self.keys = Keys()
        self.device = device  # the one last used
        self.has_pads = False  # on-screen buttons: a page has them until a key is pressed
        self._key_labels = key_labels  # the host keeps them fresh: on AZERTY, KeyZ is marked W
        self._pointer_at = (0, 0)
        self._pointers: dict[int, tuple[float, float] | None] = {}  # where each was last
        self._drag_x = self._drag_y = 0.0
        self.bind(DEFAULT_KEYS)

    def bind(self, keys: Bindings, buttons: Bindings = GAMEPAD) -> None:
        self.bindings, self.buttons = keys, buttons
        self._actions = {POINTER: "primary"} | {
            code: action
            for action in ACTIONS
            for code in (*keys[action], *buttons[action], f"Touch:{action}")
        }

    def is_bound(self, code: str) -> bool:
        return code in self._actions

    @property
    def pointer_held(self) -> bool:
        return bool(self._pointers)

    @property
    def key_held(self) -> bool:
        """Whether a key that is bound to an action is down."""
        return any(self.keys.held[code] for codes in self.bindings.values() for code in codes)

    def shortcut(self, code: str) -> str | None:
        """What a key or button does besides playing, such as "pause"."""
        if code in self.buttons["pause"]:
            return "pause"
        return None if self.is_bound(code) else SHORTCUTS.get(code)

    def key_name(self, code: str) -> str:
        return self._key_labels.get(code) or key_name(code)

    def pointer_down(self, pointer: int, x: float, y: float) -> None:
        self._pointers[pointer] = x, y
        self.pointer_move(pointer, x, y)
        self.keys.release(POINTER)  # a second finger is a new press
        self.keys.press(POINTER)

    def pointer_move(self, pointer: int, x: float, y: float) -> None:
        self._pointer_at = _whole_px(x), _whole_px(y)
        if pointer in self._pointers:
            from_x, from_y = self._pointers[pointer] or (x, y)
            self._pointers[pointer] = x, y
            self._drag_x += x - from_x
            self._drag_y += y - from_y

    def forget_places(self) -> None:
        """The picture has moved under the pointers, which must not count as a drag."""
        self._pointers = dict.fromkeys(self._pointers)

    def pointer_up(self, pointer: int) -> None:
        self._pointers.pop(pointer, None)
        if not self._pointers:
            self.keys.release(POINTER)

    def release_all(self) -> None:
        self._pointers.clear()
        self.keys.release_all()
        self.forget_presses()

    def forget_presses(self) -> None:
        """Drop the presses since the last tick, so that a menu's key does not reach the game."""
        self.keys.forget_presses()
        self._drag_x = self._drag_y = 0.0

    def for_tick(self) -> tuple[KeysHeld, Input]:
        keys = self.keys.for_tick()
        held = {self._actions.get(code) for code, down in keys.items() if down}
        # Rules see whole pixels. The fraction waits for the next tick, so a slow drag adds up.
        x, y = (int(clamp(drag, -MAX_DRAG, MAX_DRAG)) for drag in (self._drag_x, self._drag_y))
        self._drag_x -= x
        self._drag_y -= y
        return keys, Input._make((*(action in held for action in ACTIONS), x, y, *self._pointer_at))


def _whole_px(place: float) -> int:
    return int(clamp(place, -MAX_POINTER, MAX_POINTER) // 1)
