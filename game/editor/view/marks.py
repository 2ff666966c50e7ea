"""What is drawn over the level: the cursor, the selection, problems and a sign's words."""

from collections.abc import Sequence

from game.editor.art import icon
from game.editor.model.area import Area
from game.editor.model.problems import Problem
from game.editor.model.tools import MARKS, Tools
from game.editor.model.viewport import Viewport
from game.editor.view.pieces import ghostly, piece_picture
from game.engine.body import Box
from game.engine.maths import clamp
from game.graphics.canvas import Canvas
from game.graphics.palette import CORAL, GOLD, INK, LIME, MINT, NIGHT, RED, WHITE, WINE, Colour
from game.graphics.text import text_width, wrap
from game.platformer.rules.legend import START
from game.platformer.rules.tiles import TILE, Cell
from game.shell.screens.widgets import draw_slab

BUBBLE_WIDTH = 340  # px
BUBBLE_LINE = 20
MOST_MARKED = 30  # problems in one picture


def draw_frame(canvas: Canvas, viewport: Viewport, area: Area, colour: Colour) -> None:
    """Cut to just beyond the view, as a selection may be thousands of tiles wide."""
    seen = viewport.seen
    near = Area(seen.left - 1, seen.bottom - 1, seen.width + 2, seen.height + 2)
    if part := area.overlap(near):
        box = viewport.box_of(part)
        canvas.draw_outline(box.x - 3, box.y - 3, box.width + 6, box.height + 6, INK, 5)
        canvas.draw_outline(box.x - 2, box.y - 2, box.width + 4, box.height + 4, colour, 3)


def draw_piece(canvas: Canvas, tools: Tools, viewport: Viewport, symbol: str, cell: Cell) -> None:
    """A faint preview of the piece."""
    sprite, x, y = piece_picture(symbol, tools.draft.world)
    box, zoom = viewport.box_of(Area(*cell)), viewport.tile / TILE
    canvas.draw_sprite(ghostly(sprite, zoom), box.x + x * zoom, box.y + y * zoom)


def draw_cursor(canvas: Canvas, tools: Tools, viewport: Viewport, cell: Cell) -> None:
    area, colour = Area(*cell), WHITE
    if tools.tool == "erase" or (tools.gesture and tools.erasing):
        colour = CORAL
    elif tools.gesture:
        pass
    elif tools.tool == "paste" and tools.clipboard:
        area, colour = tools.clipboard.at(tools.paste_corner(cell)), MINT
    elif tools.tool in ("paint", "box") and tools.draft.at(cell) in MARKS:
        colour = GOLD
    elif tools.tool in ("paint", "box"):
        draw_piece(canvas, tools, viewport, tools.brush, cell)
    draw_frame(canvas, viewport, area, colour)


def draw_starting_place(canvas: Canvas, tools: Tools, viewport: Viewport, cell: Cell) -> None:
    draw_piece(canvas, tools, viewport, START, cell)
    draw_starting_arrow(canvas, viewport, cell)


def draw_starting_arrow(canvas: Canvas, viewport: Viewport, cell: Cell) -> None:
    box = viewport.box_of(Area(*cell))
    x, y = box.x + box.width / 2, box.y + box.height * 1.4
    canvas.draw_text("↓", x, y, LIME, 2, "centre")
    canvas.draw_text("Play", x, y + 18, LIME, 1, "centre")


def draw_problems(canvas: Canvas, viewport: Viewport, problems: Sequence[Problem]) -> None:
    seen = viewport.seen
    for problem in [p for p in problems if seen.contains(p.cell)][:MOST_MARKED]:
        draw_frame(canvas, viewport, Area(*problem.cell), RED)
        box = viewport.box_of(Area(*problem.cell))
        canvas.draw_sprite(icon("problem"), box.x + box.width - 10, box.y + box.height - 10)


def draw_bubble(canvas: Canvas, viewport: Viewport, cell: Cell, words: str, *, bad: bool) -> None:
    """Above the cell if there is room, and otherwise under it."""
    lines, room, at = wrap(words, BUBBLE_WIDTH), viewport.box, viewport.box_of(Area(*cell))
    width, height = max(map(text_width, lines)) + 20, len(lines) * BUBBLE_LINE + 14
    x = clamp(at.x + (at.width - width) // 2, room.x + 4, room.x + room.width - width - 4)
    y = at.y + at.height + 22
    if y + height > room.y + room.height - 32:
        y = at.y - height - 8
    face = WINE if bad else NIGHT
    draw_slab(canvas, Box(x, y, width, height), face, CORAL if bad else face, INK)
    for number, line in enumerate(reversed(lines)):
        canvas.draw_text(line, x + 10, y + 12 + number * BUBBLE_LINE, WHITE, outline=None)
