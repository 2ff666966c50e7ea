"""How the editor's buttons look."""

from functools import lru_cache

from game.editor.art import icon
from game.editor.commands import Command
from game.editor.toolbar import WORDS
from game.editor.view.pieces import piece_icon
from game.engine.body import Box
from game.graphics import palette as p
from game.graphics.canvas import Canvas
from game.graphics.sprites import Sprite, blank, centred, faded, finish
from game.graphics.text import text_width
from game.platformer.rules.layout import World
from game.shell.screens.widgets import FOCUSED, LOCKED, PLAIN, draw_slab

# face, top edge, bottom edge, text
LOOKS = {
    "plain": PLAIN[:4],
    "chosen": FOCUSED[:4],
    "off": LOCKED[:4],
    "go": (p.MOSS, p.LEAF, p.PINE, p.WHITE),
    "piece": (p.SLATE, p.ASH, p.INK, p.WHITE),
}
WIDE_BUTTON = 100  # px: from here on the label is large, and beside the icon


@lru_cache(maxsize=64)
def command_button(picture: str, label: str, look: str, width: float, height: float) -> Sprite:
    canvas, ink = _face(look, width, height), LOOKS[look][3]
    sprite = faded(icon(picture), 70) if look == "off" else icon(picture)
    if width >= WIDE_BUTTON:
        x = (width - sprite.width - 4 - text_width(label, 3)) // 2
        canvas.draw_sprite(sprite, x, (height - sprite.height) // 2 + 1)
        canvas.draw_text(label, x + sprite.width + 4, height // 2 - 8, ink, 3, outline=None)
    else:
        canvas.draw_batch([centred(sprite, width // 2, height // 2 + 7)])
        canvas.draw_text(label, width // 2, height // 2 - 16, ink, 1, "centre", None)
    return finish(canvas.surface)


def draw_command(canvas: Canvas, command: Command, box: Box, look: str, picture: str = "") -> None:
    sprite = command_button(picture or str(command), WORDS[command][0], look, box.width, box.height)
    canvas.draw_sprite(sprite, box.x, box.y)


def draw_piece_button(canvas: Canvas, symbol: str, world: World, box: Box, chosen: bool) -> None:
    draw_slab(canvas, box.inset(2, 2), *LOOKS["chosen" if chosen else "piece"][:3])
    middle = box.x + box.width // 2, box.y + box.height // 2 + 1
    canvas.draw_batch([centred(piece_icon(symbol, world), *middle)])


def draw_focus(canvas: Canvas, box: Box) -> None:
    canvas.draw_outline(box.x, box.y, box.width, box.height, p.WHITE, 3)


def _face(look: str, width: float, height: float) -> Canvas:
    canvas = Canvas(blank(int(width), int(height)))
    draw_slab(canvas, Box(2, 2, width - 4, height - 4), *LOOKS[look][:3])
    return canvas
