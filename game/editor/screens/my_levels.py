"""My levels: every level that the player is making, with its picture."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from math import ceil

from game.editor.screens.level_menu import LevelMenu
from game.editor.screens.menus import NEW
from game.editor.view.buttons import command_button, draw_focus
from game.editor.view.thumbnail import SIZE, thumbnail
from game.engine.body import Box
from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD, LIME, MIST, NIGHT
from game.graphics.sprites import Sprite
from game.graphics.text import text_width
from game.shell.level_titles import NO_NAME, split_number
from game.shell.requests import Do, OpenScene
from game.shell.save_format import MyLevel
from game.shell.saves import Saves
from game.shell.screens.screen import FINGER, Button, Screen
from game.shell.screens.widgets import FOCUSED, PLAIN, draw_button, draw_slab, shortened
from game.shell.table import EDITOR

CAPTION = 46  # px under a picture
TITLE = 36  # px


def newest_first(levels: Mapping[str, MyLevel]) -> list[MyLevel]:
    return sorted(levels.values(), key=lambda level: level.date)[::-1]


class MyLevels(Screen):
    title = "My levels"
    address = f"?menu={EDITOR}"

    def __init__(self, saves: Saves) -> None:
        super().__init__()
        self._saves = saves
        self._pictures: dict[str, Sprite] = {}  # by excerpt; one more is drawn in each frame

    def own_state(self) -> object:
        return self._saves.levels

    def lay_out(self) -> list[Button]:
        width, upright = self.data.size[0], self.data.upright
        columns, rows = (2, 4) if upright else (3, 2)
        levels, size = newest_first(self._saves.levels), columns * rows
        self._pages = max(1, ceil(len(levels) / size))
        self.page %= self._pages
        self._shown = levels[self.page * size :][:size]
        step, cards, menus = min(SIZE[0] + 20, width // columns), [], []
        left = (width - columns * step) // 2
        for index, level in enumerate(self._shown):
            row, column = divmod(index, columns)
            y = FINGER + (rows - 1 - row) * (SIZE[1] + CAPTION + 6) + 2
            box = Box(left + column * step + (step - SIZE[0]) // 2, y, SIZE[0], SIZE[1] + CAPTION)
            name, note = level.title or NO_NAME, "✓ Cleared" if level.cleared else "Not cleared"
            cards.append(Button(name, OpenScene(EDITOR, level_id=level.id), note=note, box=box))
            corner = Box(box.x + box.width - FINGER, y, FINGER, FINGER)
            menus.append(
                Button(f"Options for {name}", partial(LevelMenu, self._saves, level), box=corner)
            )
        footer = [
            Button("New level", OpenScene(EDITOR, level_id=NEW)),
            Button("Open file", Do.OPEN_FILE),
        ]
        footer += [Button("More →", self._turn)] * (self._pages > 1) + [Button("Back", Do.BACK)]
        step = min(190, width // len(footer))
        for index, button in enumerate(footer):
            x = (width - step * len(footer)) // 2 + step * index
            button.box = Box(x, 0, step, FINGER).inset(0, 0 if self.data.small else 4)
        self._title_y = FINGER + rows * (SIZE[1] + CAPTION + 6) - 2
        return [*cards, *menus, *footer]

    def notice_room(self) -> Box:
        (width, height), low = self.data.size, self._title_y + TITLE
        return Box(0, low, width, height - low)

    def _turn(self) -> None:
        self.page += 1
        self.update(self.data)
        self.focus = len(self.buttons) - 2

    def picture(self) -> object:
        return super().picture(), len(self._pictures)

    def draw(self, canvas: Canvas) -> None:
        canvas.clear(NIGHT)
        pages = f" {self.page + 1}/{self._pages}" * (self._pages > 1)
        canvas.draw_text(
            self.title + pages, canvas.width // 2, self._title_y + 10, GOLD, 3, "centre"
        )
        count = len(self._shown)
        if missing := [v.picture for v in self._shown if v.picture not in self._pictures]:
            self._pictures[missing[0]] = thumbnail(missing[0])
        for index, button in enumerate(self.buttons):
            box, focused = button.box, index == self.focus
            if index < count:
                self._draw_card(canvas, self._shown[index], button, focused)
            elif index < 2 * count:
                canvas.draw_sprite(
                    command_button("menu", "Options", "piece", FINGER, CAPTION), box.x, box.y
                )
            else:
                draw_button(canvas, button, focused)
        if self.focus < 2 * count:
            box = self.buttons[self.focus].box  # of Options, only the part that is drawn
            draw_focus(
                canvas, box.inset(-3, -3) if self.focus < count else replace(box, height=CAPTION)
            )
        if not count:
            canvas.draw_text("None yet.", canvas.width // 2, canvas.height // 2, MIST, 2, "centre")

    def _draw_card(self, canvas: Canvas, level: MyLevel, button: Button, focused: bool) -> None:
        box, (face, top, bottom, ink, small) = button.box, FOCUSED if focused else PLAIN
        draw_slab(canvas, box, face, top, bottom)
        if picture := self._pictures.get(level.picture):
            canvas.draw_sprite(picture, box.x, box.y + CAPTION)
        name, number = split_number(button.label)  # a copy's number must stay in sight
        name = shortened(name, box.width - FINGER - 10 - text_width(number)) + number
        canvas.draw_text(name, box.x + 8, box.y + 27, ink, outline=None)
        small = LIME if level.cleared and not focused else small
        canvas.draw_text(button.note, box.x + 8, box.y + 8, small, outline=None)
