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


def _on_pads(controls: Controls) -> bool:
    return controls.device == "touch" or (controls.device == "mouse" and controls.has_pads)


def button_name(action: str, controls: Controls, pads: Sequence[Pad]) -> str:
    if _on_pads(controls):
        labels = {"primary": CHOOSE[controls.device]} | {pad.action: pad.label for pad in pads}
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
        elif controls.device == "mouse":
            names = _by_mouse(hint, controls, pads) or names
        if names and names != hint.text:
            pairs.append((names, hint.text))
    return pairs


def _by_mouse(hint: "Hint", controls: Controls, pads: Sequence[Pad]) -> str:
    """Empty if a mouse cannot do it, as in a window without pads."""
    if hint.gesture or hint.actions == ("primary",):
        return hint.gesture or "Click"
    theirs = [pad for pad in pads if pad.action in hint.actions and controls.has_pads]
    if any(pad.right_click for pad in theirs):
        return "Right button"
    return "Pad" if theirs else ""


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
