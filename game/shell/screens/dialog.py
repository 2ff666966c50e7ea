"""The usual menu: a title, some words and figures, and columns of buttons on a panel."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import NamedTuple

from game.engine.body import Box
from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD, INK, LEMON, MIST, NIGHT, SLATE, WHITE
from game.graphics.text import text_width, wrap
from game.shell.screens.awards import draw_medal
from game.shell.screens.screen import EDGE, FINGER, NOTICE_ROOM, Button, Screen
from game.shell.screens.widgets import MARGIN, draw_button, draw_slab, shortened

PADDING = 18
TITLE_HEIGHT = 48
FOOT = 4  # px under the last row of buttons
MOST_SLACK = 24  # px of air round the title and the buttons, where there is room for it
BANNER_HEIGHT = 72
LINE_HEIGHT = 24
TIGHT_LINE_HEIGHT = 20  # on a phone, where the buttons would otherwise be too low for a finger
STAT_WIDTH = 320  # at least
MAX_LINES = 10
SCENE_HEIGHT = 254  # of a wide picture shrunk to fit an upright canvas


class Stat(NamedTuple):
    label: str
    value: str
    new_record: bool = False
    medal: str = ""  # drawn beside the value


class Contents(NamedTuple):
    buttons: Sequence[Button] = ()  # down each column in turn
    words: str = ""
    stats: Sequence[Stat] = ()
    headline: str = ""  # in large figures, under the title
    banner: Callable[[Canvas, Box], None] | None = None  # draws in the headline's place
    main: Button | None = None  # on a row of its own, above the others
    footer: Sequence[Button] = ()  # on the last row, beside the button that leaves
    back: str = "Back"  # that button's label; "" for none
    columns: int = 1  # in a wide window
    upright_columns: int = 1
    width: int = 420  # of the panel in a wide window
    per_page: int = 16  # of the buttons
    shows_scene: bool = False  # upright, the panel stands below the scene and not over it


def _place_row(buttons: Sequence[Button], row: Box, by_label: bool) -> None:
    """Side by side: all as wide, or each as wide as its label needs and a share of the rest."""
    needs = [text_width(button.label) * by_label for button in buttons]
    share, x = (row.width - sum(needs)) // len(buttons), row.x
    for button, need in zip(buttons, needs, strict=True):
        button.box = Box(x, row.y, need + share, row.height)
        x += need + share


def _footer_rows(footer: Sequence[Button], width: int) -> list[Sequence[Button]]:
    if sum(text_width(button.label) + 2 * MARGIN for button in footer) <= width:
        return [footer]
    return [footer[: len(footer) // 2], footer[len(footer) // 2 :]]


class Dialog(Screen):
    def contents(self) -> Contents:
        raise NotImplementedError

    def lay_out(self) -> list[Button]:
        self.shown = self.contents()
        (canvas_width, canvas_height), upright = self.data.size, self.data.upright
        grid, footer = self._this_page()
        contents = self.shown
        width = canvas_width - 16 if upright else contents.width
        inner = width - 2 * PADDING
        self._lines = wrap(contents.words[:600], inner)[:MAX_LINES] if contents.words else []
        self._tip_rows = max((len(wrap(b.tip, inner)) for b in grid if b.tip), default=0)
        self._stat_columns = max(1, inner // STAT_WIDTH)
        text_rows = len(self._lines) + self._tip_rows
        text_rows += ceil(len(contents.stats) / self._stat_columns)
        headline = BANNER_HEIGHT if contents.banner else 2 * LINE_HEIGHT * bool(contents.headline)

        columns = contents.upright_columns if upright else contents.columns
        main, grid_rows = [contents.main] if contents.main else [], ceil(len(grid) / columns)
        feet = _footer_rows(footer, inner)
        rows = [*filter(None, (main, *(grid[i::grid_rows] for i in range(grid_rows)), *feet))]
        for_notice = NOTICE_ROOM * (2 if upright else 1)
        frame = TITLE_HEIGHT + headline + FOOT  # the panel's height without its buttons
        for_text = canvas_height - for_notice - frame - len(rows) * FINGER
        tight = self.data.small and text_rows * LINE_HEIGHT > for_text
        self._line_height = TIGHT_LINE_HEIGHT if tight else LINE_HEIGHT
        frame += text_rows * self._line_height
        for_scene = min(SCENE_HEIGHT, canvas_height - frame - len(rows) * FINGER)
        self.room_above = max(for_notice, for_scene) if upright and contents.shows_scene else 0
        free = canvas_height - max(for_notice, self.room_above) - frame
        tall = self.data.small or any(button.note for button in grid)
        pitch = min(70 if tall else 50, free // len(rows) // 2 * 2)
        self._slack = min(MOST_SLACK, free - len(rows) * pitch) // 4
        height = frame + len(rows) * pitch + 4 * self._slack
        bottom = min(canvas_height - self.room_above - height, 2 * (frame + free - height)) // 2
        self.panel = Box((canvas_width - width) // 2, bottom, width, height)
        for number, row in enumerate(reversed(rows)):
            y = bottom + FOOT + 2 * self._slack + number * pitch
            box = Box(self.panel.x + PADDING - EDGE, y, inner + 2 * EDGE, pitch)
            _place_row(row, box, by_label=row in feet)
        return [*main, *grid, *footer]

    def notice_room(self) -> Box:
        (width, height), top = self.data.size, self.panel.y + self.panel.height
        return Box(0, top, width, height - top)

    def _this_page(self) -> tuple[Sequence[Button], list[Button]]:
        buttons, size = self.shown.buttons, self.shown.per_page
        footer = [*self.shown.footer]
        if self.shown.back:
            footer.append(Button(self.shown.back, self.leave))
        pages = ceil(len(buttons) / size)
        self.page = self.page % max(1, pages)
        if pages > 1:
            words = f"{self.shown.words} Page {self.page + 1} of {pages}"
            self.shown = self.shown._replace(words=words.strip())
            footer[:0] = (
                Button("← Page", lambda: self._turn(-1)),
                Button("Page →", lambda: self._turn(1)),
            )
        return buttons[self.page * size : (self.page + 1) * size], footer

    def _turn(self, pages: int) -> None:
        from_end = len(self.buttons) - self.focus
        self.page += pages
        self.update(self.data)
        self.focus = len(self.buttons) - from_end

    def neighbour(self, dx: int, dy: int) -> int:
        """Up and down go through every button in turn, so that steppers never trap the focus."""
        if dy and self.wraps:
            return (self.focus - dy) % len(self.buttons)
        return super().neighbour(dx, dy)

    def draw(self, canvas: Canvas) -> None:
        panel, shown, inner = self.panel, self.shown, int(self.panel.width) - 2 * PADDING
        if not self.room_above:
            canvas.shade(INK, 150)
        draw_slab(canvas, panel.inset(-2, -2), SLATE, SLATE, SLATE)
        draw_slab(canvas, panel, NIGHT, NIGHT, NIGHT)
        centre, y = canvas.width // 2, panel.y + panel.height - self._slack - TITLE_HEIGHT
        scale = 4 if text_width(self.title, 4) <= inner else 3
        canvas.draw_text(shortened(self.title, inner, scale), centre, y + 12, GOLD, scale, "centre")
        if shown.banner:
            y -= BANNER_HEIGHT
            shown.banner(canvas, Box(panel.x + PADDING, y + 4, inner, BANNER_HEIGHT - 6))
        elif shown.headline:
            y -= 2 * LINE_HEIGHT
            canvas.draw_text(shown.headline, centre, y + 6, WHITE, 6, "centre")
        step = inner // self._stat_columns
        for index, (label, value, new_record, medal) in enumerate(shown.stats):
            column = index % self._stat_columns
            y -= self._line_height if column == 0 else 0
            left = panel.x + PADDING + column * step
            canvas.draw_text(label, left + MARGIN, y + 6, MIST)
            text, ink = (f"{value} New ★", GOLD) if new_record else (value, WHITE)
            canvas.draw_text(text, left + step - MARGIN, y + 6, ink, align="right")
            if medal:
                draw_medal(canvas, medal, left + step - MARGIN - text_width(text) - 30, y + 5)
        tip = wrap(self.buttons[self.focus].tip, inner)[: self._tip_rows]
        for lines, ink in ((self._lines, WHITE), (tip, LEMON)):
            for line in lines:
                y -= self._line_height
                canvas.draw_text(line, centre, y + 6, ink, align="centre")
        for index, button in enumerate(self.buttons):
            self.draw_button(canvas, button, index == self.focus)

    def draw_button(self, canvas: Canvas, button: Button, focused: bool) -> None:
        draw_button(canvas, button, focused)

    def speech(self) -> str:
        shown = self.shown
        stats = (f"{a} {b}{', a new record' if new else ''}." for a, b, new, _ in shown.stats)
        return " ".join([super().speech(), shown.headline, *stats, shown.words])

    def describe(self) -> dict[str, object]:
        shown = self.shown
        return super().describe() | {
            "headline": shown.headline,
            "facts": {stat.label: stat.value for stat in shown.stats},
            "new_records": [stat.label for stat in shown.stats if stat.new_record],
            "words": shown.words,
        }
