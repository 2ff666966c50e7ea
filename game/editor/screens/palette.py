"""Every piece of the legend, by group."""

from game.editor.commands import ChoosePiece
from game.editor.view.buttons import draw_focus, draw_piece_button
from game.engine.body import Box
from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD, MIST, NIGHT
from game.platformer.rules.layout import World
from game.platformer.rules.legend import PIECES
from game.platformer.rules.tiles import EMPTY
from game.shell.requests import Do
from game.shell.screens.screen import Button, Screen
from game.shell.screens.widgets import draw_button

OFFERED = [piece for piece in PIECES if piece.symbol != EMPTY]  # the eraser paints that
GROUPS = list(dict.fromkeys(piece.group for piece in OFFERED))
HEADING, TOP = 16, 52  # px


class Palette(Screen):
    title = "Pieces"

    def __init__(self, brush: str, world: World) -> None:
        super().__init__()
        self._world = world
        self.focus = [piece.symbol for piece in OFFERED].index(brush)

    def lay_out(self) -> list[Button]:
        (width, height), side = self.data.size, 54 if self.data.upright else 50
        per_row = (width - 16) // side
        left, y = (width - per_row * side) // 2, height - TOP
        self._headings, boxes = [], {}
        for group in GROUPS:
            y -= HEADING + 8 * self.data.upright
            self._headings.append((group.title(), left + 2, y + 2))
            for index, piece in enumerate(p for p in OFFERED if p.group == group):
                y -= side if index % per_row == 0 else 0
                boxes[piece] = Box(left + index % per_row * side, y, side, side)
        buttons = [
            Button(p.name, ChoosePiece(p.symbol), box=boxes[p], closes=True) for p in OFFERED
        ]
        return [*buttons, Button("Back", Do.BACK, box=Box(width - 112, height - 50, 100, 42))]

    def draw(self, canvas: Canvas) -> None:
        canvas.clear(NIGHT)
        *pieces, back = self.buttons
        focused = self.buttons[self.focus]
        name = self.title if focused is back else focused.label
        canvas.draw_text(
            name, self._headings[0][1], canvas.height - 38, GOLD, 3 - self.data.upright
        )
        for heading, x, y in self._headings:
            canvas.draw_text(heading, x, y, MIST, outline=None)
        for piece, button in zip(OFFERED, pieces, strict=True):
            draw_piece_button(canvas, piece.symbol, self._world, button.box, button is focused)
        draw_button(canvas, back, focused is back)
        if focused is not back:
            draw_focus(canvas, focused.box)
