"""Draws a notice, such as "Link copied.", in the room that a menu or a scene keeps for it."""

from functools import lru_cache

from game.engine.body import Box
from game.graphics.canvas import Canvas
from game.graphics.palette import INK, MINT, TEAL, WHITE
from game.graphics.text import text_width, wrap
from game.shell.screens.widgets import draw_slab

LINE = 20  # px
MARGIN = 12
MORE = "..."


def part_to_show(notice: str, room: Box, share: float) -> list[str]:
    """Its lines. If they do not fit they take turns, by the `share` of its time that has gone."""
    parts = _parts(notice, int(room.width) - 2 * MARGIN, max(1, (int(room.height) - 6) // LINE))
    return parts[min(int(share * len(parts)), len(parts) - 1)]


@lru_cache(maxsize=1)
def _parts(notice: str, width: int, most_lines: int) -> list[list[str]]:
    if len(lines := wrap(notice, width)) <= most_lines:
        return [lines]
    lines = wrap(notice, width - text_width(MORE) - 2)
    parts = [lines[first : first + most_lines] for first in range(0, len(lines), most_lines)]
    for part in parts[:-1]:
        part[-1] += MORE
    return parts


def draw_notice(canvas: Canvas, lines: list[str], room: Box) -> None:
    """Against the nearer of the canvas's top and bottom."""
    width, height = max(map(text_width, lines)) + 2 * MARGIN, LINE * len(lines) + 6
    high = 2 * room.y + room.height > canvas.height
    air = min(4, room.height - height)
    y = room.y + (room.height - height - air if high else air)
    centre = room.x + room.width // 2
    draw_slab(canvas, Box(centre - width // 2, y, width, height), MINT, WHITE, TEAL)
    for number, line in enumerate(reversed(lines)):
        canvas.draw_text(line, centre, y + 8 + LINE * number, INK, 2, "centre", None)
