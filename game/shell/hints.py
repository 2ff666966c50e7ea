"""Names for buttons, by the device in use."""

from collections.abc import Sequence

from game.cabinet import Hint
from game.engine.bindings import GAMEPAD, key_name
from game.engine.controls import Controls, Pad
from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD, INK, WHITE
from game.graphics.text import text_width

CHOOSE = {"keyboard": "Enter", "mouse": "Click", "touch": "Tap", "gamepad": "A"}
ROW_HEIGHT = 28
GAP = 24


def button_name(action: str, controls: Controls, pads: Sequence[Pad]) -> str:
    if controls.device == "gamepad":
        return key_name(GAMEPAD[action][0])
    if controls.device == "touch":
        labels = {"primary": "Tap"} | {pad.action: pad.label for pad in pads}
        return labels.get(action, "")
    return controls.key_name(controls.bindings[action][0])


def spell(hints: Sequence[Hint], controls: Controls, pads: Sequence[Pad]) -> list[tuple[str, str]]:
    """Pairs of what to press and what it does, without those that this device cannot do."""
    pairs = []
    for hint in hints:
        names = " ".join(button_name(action, controls, pads) for action in hint.actions).strip()
        if hint.gesture and controls.device == "touch":
            names = hint.gesture
        if names and names != hint.text:
            pairs.append((names, hint.text))
    return pairs


def draw_strip(canvas: Canvas, pairs: Sequence[tuple[str, str]]) -> None:
    """Along the bottom, in as many rows as it takes."""
    rows: list[list[tuple[str, str, int]]] = []
    room = 0
    for names, text in pairs:
        width = text_width(f"{names} {text}") + GAP
        if width > room:
            rows.append([])
            room = canvas.width
        rows[-1].append((names, text, width))
        room -= width
    for number, row in enumerate(reversed(rows)):
        y, total = number * ROW_HEIGHT, sum(width for *_, width in row)
        x = (canvas.width - total) // 2
        canvas.draw_rect(x, y, total, ROW_HEIGHT, INK)
        for names, text, width in row:
            canvas.draw_text(names, x + GAP // 2, y + 8, GOLD)
            canvas.draw_text(text, x + width - GAP // 2, y + 8, WHITE, align="right")
            x += width
