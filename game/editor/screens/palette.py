"""Every piece of the legend, by group."""

from game.editor.commands import ChoosePiece
from game.editor.toolbar import SLOT
from game.editor.view.buttons import draw_focus, draw_piece_button
from game.engine.body import Box
from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD, MIST, NIGHT
from game.platformer.rules.layout import World
from game.platformer.rules.legend import PIECES, Piece
from game.platformer.rules.tiles import EMPTY
from game.shell.requests import Do
from game.shell.screens.screen import FINGER, Button, Screen
from game.shell.screens.widgets import draw_button

OFFERED = [piece for piece in PIECES if piece.symbol != EMPTY]  # the eraser paints that
GROUPS = list(dict.fromkeys(piece.group for piece in OFFERED))
HEADING, TOP, MARGIN = 16, 52, 24  # px


class Palette(Screen):
    title = "Pieces"

    def __init__(self, brush: str, world: World) -> None:
        super().__init__()
        self._world = world
        self.focus = [piece.symbol for piece in OFFERED].index(brush)

    def lay_out(self) -> list[Button]:
        width, height = self.data.size
        self._headings: list[tuple[str, float, float]] = []
        boxes = self._in_one_block() if self.data.small else self._under_headings()
        buttons = [
            Button(p.name, ChoosePiece(p.symbol), box=boxes[p], closes=True) for p in OFFERED
        ]
        top = FINGER if self.data.small else TOP
        return [*buttons, Button("Back", Do.BACK, box=Box(width - 116, height - top, 108, top))]

    def _under_headings(self) -> dict[Piece, Box]:
        y, boxes = self.data.size[1] - TOP, {}
        for group in GROUPS:
            y -= HEADING + SLOT
            self._headings.append((group.title(), MARGIN + 2, y + SLOT + 2))
            for index, piece in enumerate(p for p in OFFERED if p.group == group):
                boxes[piece] = Box(MARGIN + index * SLOT, y, SLOT, SLOT)
        return boxes

    def _in_one_block(self) -> dict[Piece, Box]:
        """Buttons for a finger leave no room for headings."""
        (width, height), side = self.data.size, FINGER + 2
        per_row = width // side
        left, top = (width - per_row * side) // 2, height - FINGER - side
        pieces = sorted(OFFERED, key=lambda piece: GROUPS.index(piece.group))
        return {
            piece: Box(left + index % per_row * side, top - index // per_row * side, side, side)
            for index, piece in enumerate(pieces)
        }

    def notice_room(self) -> Box:
        """Under the pieces, or else between the name and Back."""
        (width, height), low = self.data.size, min(button.box.y for button in self.buttons)
        return (
            Box(0, 0, width, low) if self.data.small else Box(width - 440, height - TOP, 320, TOP)
        )

    def draw(self, canvas: Canvas) -> None:
        canvas.clear(NIGHT)
        *pieces, back = self.buttons
        focused = self.buttons[self.focus]
        name = self.title if focused is back else focused.label
        canvas.draw_text(name, MARGIN + 2, canvas.height - 38, GOLD, 3 - self.data.upright)
        for heading, x, y in self._headings:
            canvas.draw_text(heading, x, y, MIST, outline=None)
        for piece, button in zip(OFFERED, pieces, strict=True):
            draw_piece_button(canvas, piece.symbol, self._world, button.box, button is focused)
        draw_button(canvas, back, focused is back)
        if focused is not back:
            draw_focus(canvas, focused.box)
