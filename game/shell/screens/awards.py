"""Medals and gems, drawn small enough for a line of text. x, y is the bottom-left corner."""

from game.graphics.canvas import Canvas
from game.graphics.palette import CLAY, GOLD, INK, LEMON, MIST, PINK, RED, SLATE, TAN, WHITE, WINE
from game.shell.progress import MEDALS

MEDAL_WIDTH = 22
GEM_WIDTH = 14
METALS = dict(zip(MEDALS, ((GOLD, LEMON), (MIST, WHITE), (TAN, CLAY)), strict=True))


def draw_medal(canvas: Canvas, medal: str, x: float, y: float) -> None:
    """It bears its place, 1 to 3, so that it is not told by colour alone."""
    face, rim = METALS[medal]
    for left, colour in ((3, RED), (11, WINE)):
        canvas.draw_rect(x + left, y + 14, 8, 7, colour)
    for radius, colour in ((12, INK), (10, rim), (8, face)):
        canvas.draw_circle(x + 11, y + 7, radius, colour)
    canvas.draw_text(str(MEDALS.index(medal) + 1), x + 11, y, INK, 2, "centre", None)


def draw_gem(canvas: Canvas, taken: bool, x: float, y: float) -> None:
    """A diamond on INK, which is only a faint outline until it has been taken."""
    for inset, colour in ((0, PINK),) if taken else ((0, SLATE), (2, INK)):
        for step in range(0, 7 - inset, 2):
            left, bottom = 6 - step + inset, inset + step
            canvas.draw_rect(x + left, y + bottom, GEM_WIDTH - 2 * left, 14 - 2 * bottom, colour)
    if taken:
        canvas.draw_rect(x + 6, y + 8, 2, 2, WHITE)
