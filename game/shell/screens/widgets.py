"""How the parts of a menu are drawn."""

from game.engine.body import Box
from game.graphics.canvas import Canvas
from game.graphics.palette import ASH, DUSK, GOLD, INK, LEMON, MIST, ORANGE, SLATE, WHITE, Colour
from game.graphics.text import text_width
from game.shell.screens.screen import ARROW_WIDTH, Button

MARGIN = 14  # px between a button's side and text that is set against it

# face, top edge, bottom edge, text, small print
PLAIN = (DUSK, SLATE, INK, WHITE, MIST)
FOCUSED = (GOLD, LEMON, ORANGE, INK, INK)
LOCKED = (INK, INK, DUSK, ASH, ASH)


def shortened(text: str, width: float, scale: int = 2) -> str:
    text = text[:100]
    if text_width(text, scale) <= width:
        return text
    while text and text_width(f"{text}...", scale) > width:
        text = text[:-1]
    return f"{text.rstrip()}..."


def note_baseline(box: Box) -> float:
    return box.y + box.height // 2 - 6 - min(12, box.height // 4 - 1)


def colours_of(button: Button, focused: bool) -> tuple[Colour, ...]:
    return FOCUSED if focused else PLAIN if button.action else LOCKED


def draw_button(canvas: Canvas, button: Button, focused: bool) -> None:
    box = button.face
    face, top, bottom, ink, small = colours_of(button, focused)
    draw_slab(canvas, box, face, top, bottom)
    if focused:  # a frame too, so that the focus is not told by colour alone
        canvas.draw_outline(box.x - 4, box.y - 4, box.width + 8, box.height + 8, WHITE)
    middle, right = box.y + box.height // 2 - 6, box.x + box.width
    label, note = (shortened(text, box.width - 6) for text in (button.label, button.note))
    if not button.value:
        centre, low = box.x + box.width // 2, note_baseline(box) if note else middle
        canvas.draw_text(label, centre, 2 * middle - low, ink, 2, "centre", None)
        canvas.draw_text(note, centre, low, small, 2, "centre", None)
        return
    canvas.draw_text(label, box.x + MARGIN, middle, ink, outline=None)
    if button.steps:
        for text, from_right in (
            ("←", 2 * ARROW_WIDTH - 24),
            (button.value, ARROW_WIDTH),
            ("→", 24),
        ):
            canvas.draw_text(text, right - from_right, middle, ink, 2, "centre", None)
    else:
        canvas.draw_text(button.value, right - MARGIN, middle, ink, 2, "right", None)


def draw_slab(canvas: Canvas, box: Box, face: Colour, top: Colour, bottom: Colour) -> None:
    """A block with clipped corners, lit from above."""
    x, y, width, height = box.x, box.y, box.width, box.height
    canvas.draw_rect(x + 2, y, width - 4, 4, bottom)
    canvas.draw_rect(x, y + 2, width, 2, bottom)
    canvas.draw_rect(x, y + 4, width, height - 6, face)
    canvas.draw_rect(x + 2, y + height - 2, width - 4, 2, top)
