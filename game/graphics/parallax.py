"""Backdrops that repeat sideways."""

from game.graphics.canvas import Canvas
from game.graphics.sprites import Sprite


def draw_strip(canvas: Canvas, strip: Sprite, scrolled: float, y: float) -> None:
    """Repeat a picture across the canvas, slid left by `scrolled` px. Far layers slide less."""
    first = -int(scrolled % strip.width)
    canvas.draw_batch((strip, x, y) for x in range(first, canvas.width, strip.width))
