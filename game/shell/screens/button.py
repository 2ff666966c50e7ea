"""A menu's button."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.engine.body import Box
from game.graphics.canvas import Canvas
from game.graphics.palette import ASH, DUSK, GOLD, INK, LEMON, MIST, ORANGE, SLATE, WHITE, Colour
from game.graphics.text import wrap

MARGIN = 14  # px between a button's side and its text

# face, top edge, bottom edge, text, small print
PLAIN = (DUSK, SLATE, INK, WHITE, MIST)
FOCUSED = (GOLD, LEMON, ORANGE, INK, INK)
LOCKED = (INK, INK, DUSK, ASH, ASH)


@dataclass
class Button:
    label: str
    act: Callable[[], None] | None = field(repr=False)  # None: it is locked
    value: str = ""  # shown at the right
    note: str = ""  # shown underneath
    adjust: Callable[[int], None] | None = field(default=None, repr=False)  # by -1 or +1
    box: Box = field(default_factory=lambda: Box(0, 0, 0, 0))

    def draw(self, canvas: Canvas, focused: bool) -> None:
        face, top, bottom, ink, small = FOCUSED if focused else PLAIN if self.act else LOCKED
        box = self.box
        draw_slab(canvas, box, face, top, bottom)
        if focused:  # a frame too, so that the focus is not told by colour alone
            canvas.draw_outline(box.x - 4, box.y - 4, box.width + 8, box.height + 8, WHITE)
        middle = box.y + box.height // 2 - 6
        label, note = (wrap(t[:80], int(box.width) - MARGIN)[0] for t in (self.label, self.note))
        if self.value:
            value = f"← {self.value} →" if self.adjust else self.value
            canvas.draw_text(label, box.x + MARGIN, middle, ink, outline=None)
            canvas.draw_text(value, box.x + box.width - MARGIN, middle, ink, 2, "right", None)
        else:
            centre = box.x + box.width // 2
            canvas.draw_text(label, centre, middle + (11 if note else 0), ink, 2, "centre", None)
            canvas.draw_text(note, centre, middle - 12, small, 2, "centre", None)


def draw_slab(canvas: Canvas, box: Box, face: Colour, top: Colour, bottom: Colour) -> None:
    """A block with clipped corners, lit from above."""
    x, y, width, height = box.x, box.y, box.width, box.height
    canvas.draw_rect(x + 2, y, width - 4, 4, bottom)
    canvas.draw_rect(x, y + 2, width, 2, bottom)
    canvas.draw_rect(x, y + 4, width, height - 6, face)
    canvas.draw_rect(x + 2, y + height - 2, width - 4, 2, top)
