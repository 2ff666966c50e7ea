"""Names for buttons, by the device in use, and the strip that shows them."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.engine.controls import Controls, Pad
from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD, INK, WHITE
from game.graphics.text import text_width
from game.scene import Caption

if TYPE_CHECKING:  # not imported at the start, to keep that short
    from game.cabinet import Hint

CHOOSE = {"keyboard": "Enter", "mouse": "Click", "touch": "Tap", "gamepad": "A"}
ROW_HEIGHT = 28
GAP = 24


def button_name(action: str, controls: Controls, pads: Sequence[Pad]) -> str:
    if controls.device == "touch":
        labels = {"primary": "Tap"} | {pad.action: pad.label for pad in pads}
        return labels.get(action, "")
    bindings = controls.buttons if controls.device == "gamepad" else controls.bindings
    return controls.key_name(bindings[action][0])


def for_device(
    hints: Sequence["Hint"], controls: Controls, pads: Sequence[Pad]
) -> list[tuple[str, str]]:
    """Pairs of what to press and what it does, without those that this device cannot do."""
    pairs = []
    for hint in hints:
        names = " ".join(button_name(action, controls, pads) for action in hint.actions).strip()
        if controls.device == "touch":
            names = hint.gesture or names
        elif controls.device == "mouse" and (way := _by_mouse(hint, controls, pads)):
            names = f"{way} or {names}"  # whoever clicked a cabinet may well have keys too
        if names and names != hint.text:
            pairs.append((names, hint.text))
    return pairs


def _by_mouse(hint: "Hint", controls: Controls, pads: Sequence[Pad]) -> str:
    if hint.actions == ("primary",):
        return hint.gesture or "Click"
    on_pads = controls.mouse_has_pads and {*hint.actions} <= {pad.action for pad in pads}
    return "Pad" if on_pads else hint.gesture


def draw_strip(canvas: Canvas, pairs: Caption, bottom: int) -> None:
    """Centred, in as many rows as it takes."""
    rows: list[list[tuple[str, str, int]]] = []
    room = 0
    for names, text in pairs:
        width = text_width(f"{names} {text}".strip()) + GAP
        if width > room:
            rows.append([])
            room = canvas.width
        rows[-1].append((names, text, width))
        room -= width
    for number, row in enumerate(reversed(rows)):
        y, total = bottom + number * ROW_HEIGHT, sum(width for *_, width in row)
        x = (canvas.width - total) // 2
        canvas.draw_rect(x, y, total, ROW_HEIGHT, INK)
        for names, text, width in row:
            canvas.draw_text(names, x + GAP // 2, y + 8, GOLD)
            canvas.draw_text(text, x + width - GAP // 2, y + 8, WHITE, align="right")
            x += width
