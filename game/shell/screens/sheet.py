"""The usual menu: a title, some words and figures, and columns of buttons on a panel."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.engine.body import Box
from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD, INK, MIST, NIGHT, SLATE, WHITE
from game.graphics.text import wrap
from game.scene import Size
from game.shell.arcade import Arcade
from game.shell.screens.button import MARGIN, Button, draw_slab
from game.shell.screens.screen import Screen

PADDING = 18
GAP = 8
TITLE_HEIGHT = 42
LINE_HEIGHT = 24
FACT_WIDTH = 320  # at least
MAX_LINES = 10
PER_PAGE = 12


@dataclass
class Contents:
    buttons: Sequence[Button]  # down each column in turn; a long list is shown a page at a time
    words: str = ""
    facts: Sequence[tuple[str, str]] = ()
    headline: str = ""  # in large figures, under the title
    columns: int = 1  # in a wide window
    upright_columns: int = 1
    width: int = 420  # of the panel in a wide window
    back: str = "Back"  # the label of the button that leaves; "" for none


class Sheet(Screen):
    def __init__(self, arcade: Arcade, title: str, contents: Callable[[], Contents]) -> None:
        super().__init__(arcade)
        self.title = title
        self._contents = contents
        self._page = 0

    def lay_out(self, size: Size) -> list[Button]:
        contents, upright = self._contents(), size[1] > size[0]
        grid, footer = self._this_page(contents)
        width = size[0] - 16 if upright else contents.width
        inner = width - 2 * PADDING
        noted = any(button.note for button in grid)
        columns = contents.upright_columns if upright else contents.columns
        rows = -(-len(grid) // columns)
        self._lines = wrap(contents.words[:600], inner)[:MAX_LINES] if contents.words else []
        self._shown = contents
        self._fact_columns = max(1, inner // FACT_WIDTH)
        text_rows = len(self._lines) + -(-len(contents.facts) // self._fact_columns)
        text_rows += 2 * bool(contents.headline)
        above = TITLE_HEIGHT + text_rows * LINE_HEIGHT + (GAP if text_rows else 0)
        count = rows + bool(footer)
        roomy = (64 if noted or upright else 44) + GAP
        pitch = min(roomy, (size[1] - 8 - 2 * PADDING - above + GAP) // count // 2 * 2)
        height = above + count * pitch - GAP + 2 * PADDING
        self.panel = panel = Box((size[0] - width) // 2, (size[1] - height) // 2, width, height)

        def place(button: Button, row: int, column: int, of: int) -> None:
            step = (inner + GAP) // of
            y = panel.y + PADDING + (count - 1 - row) * pitch
            button.box = Box(panel.x + PADDING + column * step, y, step - GAP, pitch - GAP)

        for index, button in enumerate(grid):
            place(button, index % rows, index // rows, columns)
        for index, button in enumerate(footer):
            place(button, rows, index, len(footer))
        return [*grid, *footer]

    def _this_page(self, contents: Contents) -> tuple[Sequence[Button], list[Button]]:
        footer = [Button(contents.back, self.leave)] if contents.back else []
        pages = -(-len(contents.buttons) // PER_PAGE)
        if pages <= 1:
            return contents.buttons, footer
        page = self._page % pages
        footer.insert(0, Button(f"More ({page + 1}/{pages})", self._turn_page))
        return contents.buttons[page * PER_PAGE : (page + 1) * PER_PAGE], footer

    def _turn_page(self) -> None:
        self._page += 1
        self.arcade.redraws += 1
        self.focus = [button.act for button in self.buttons].index(self._turn_page)

    def neighbour(self, dx: int, dy: int) -> int:
        """Up and down go through every button in turn, so that sliders never trap the focus."""
        return (self.focus - dy) % len(self.buttons) if dy else super().neighbour(dx, dy)

    def draw(self, canvas: Canvas) -> None:
        buttons, panel = self.buttons, self.panel
        canvas.shade(INK, 150)
        draw_slab(canvas, panel.inset(-2, -2), SLATE, SLATE, INK)
        draw_slab(canvas, panel, NIGHT, NIGHT, NIGHT)
        centre, y = canvas.width // 2, panel.y + panel.height - PADDING - TITLE_HEIGHT
        canvas.draw_text(self.title, centre, y + 16, GOLD, 4, "centre")
        if self._shown.headline:
            y -= 2 * LINE_HEIGHT
            canvas.draw_text(self._shown.headline, centre, y + 10, WHITE, 6, "centre")
        step = (panel.width - 2 * PADDING) // self._fact_columns
        for index, (label, value) in enumerate(self._shown.facts):
            column = index % self._fact_columns
            y -= LINE_HEIGHT if column == 0 else 0
            left = panel.x + PADDING + column * step
            canvas.draw_text(label, left + MARGIN, y + 6, MIST)
            ink = GOLD if value.endswith("★") else WHITE
            canvas.draw_text(value, left + step - MARGIN, y + 6, ink, align="right")
        for line in self._lines:
            y -= LINE_HEIGHT
            canvas.draw_text(line, centre, y + 6, WHITE, align="centre")
        for index, button in enumerate(buttons):
            button.draw(canvas, index == self.focus)

    def speech(self) -> str:
        told = super().speech()
        facts = (f"{label} {value}." for label, value in self._shown.facts)
        return " ".join([told, self._shown.headline, *facts, self._shown.words])

    def describe(self) -> dict[str, object]:
        described, shown = super().describe(), self._shown
        return described | {
            "headline": shown.headline,
            "facts": dict(shown.facts),
            "words": shown.words,
        }
