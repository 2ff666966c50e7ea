"""My levels: every level that the player is making, with its picture."""

from collections.abc import Mapping
from functools import partial
from math import ceil

from game.editor.art import icon
from game.editor.screens.menus import NEW
from game.editor.view.buttons import draw_focus
from game.editor.view.thumbnail import SIZE, thumbnail
from game.engine.body import Box
from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD, LIME, MIST, NIGHT
from game.graphics.sprites import Sprite
from game.shell.requests import DeleteLevel, Do, OpenScene
from game.shell.save_format import MyLevel
from game.shell.saves import Saves
from game.shell.screens.messages import Confirm
from game.shell.screens.screen import Button, Screen
from game.shell.screens.widgets import FOCUSED, PLAIN, draw_button, draw_slab, shortened
from game.shell.table import EDITOR

CAPTION = 46  # px under a picture
BIN = 44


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
        (width, height), upright = self.data.size, self.data.upright
        columns, rows = (2, 4) if upright else (3, 2)
        levels, size = newest_first(self._saves.levels), columns * rows
        self._pages = max(1, ceil(len(levels) / size))
        self.page %= self._pages
        self._shown = levels[self.page * size :][:size]
        step, cards, bins = min(SIZE[0] + 20, width // columns), [], []
        left = (width - columns * step) // 2
        for index, level in enumerate(self._shown):
            row, column = divmod(index, columns)
            y = height - 52 - (row + 1) * (SIZE[1] + CAPTION + 12)
            box = Box(left + column * step + (step - SIZE[0]) // 2, y, SIZE[0], SIZE[1] + CAPTION)
            name, note = level.title or "No name", "✓ Cleared" if level.cleared else "Not cleared"
            cards.append(Button(name, OpenScene(EDITOR, level_id=level.id), note=note, box=box))
            words = f"{name} will be gone for good."
            ask = partial(Confirm, "Delete this level?", words, "Delete", DeleteLevel(level.id))
            bins.append(
                Button(f"Delete {name}", ask, box=Box(box.x + SIZE[0] - BIN, y, BIN, CAPTION))
            )
        footer = [Button("New level", OpenScene(EDITOR, level_id=NEW))]
        footer += [Button("More →", self._turn)] * (self._pages > 1) + [Button("Back", Do.BACK)]
        step = min(200, (width - 8) // len(footer))
        for index, button in enumerate(footer):
            x = (width - step * len(footer)) // 2 + step * index
            button.box = Box(x + 6, 10, step - 12, 56 if upright else 42)
        return [*cards, *bins, *footer]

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
            self.title + pages, canvas.width // 2, canvas.height - 44, GOLD, 4, "centre"
        )
        count = len(self._shown)
        if missing := [v.picture for v in self._shown if v.picture not in self._pictures]:
            self._pictures[missing[0]] = thumbnail(missing[0])
        for index, button in enumerate(self.buttons):
            box, focused = button.box, index == self.focus
            if index < count:
                self._draw_card(canvas, self._shown[index], button, focused)
            elif index < 2 * count:
                canvas.draw_sprite(icon("delete"), box.x + 8, box.y + 10)
            else:
                draw_button(canvas, button, focused)
        if self.focus < 2 * count:
            draw_focus(canvas, self.buttons[self.focus].box.inset(-3, -3))
        if not count:
            canvas.draw_text("None yet.", canvas.width // 2, canvas.height // 2, MIST, 2, "centre")

    def _draw_card(self, canvas: Canvas, level: MyLevel, button: Button, focused: bool) -> None:
        box, (face, top, bottom, ink, small) = button.box, FOCUSED if focused else PLAIN
        draw_slab(canvas, box, face, top, bottom)
        if picture := self._pictures.get(level.picture):
            canvas.draw_sprite(picture, box.x, box.y + CAPTION)
        name = shortened(button.label, box.width - BIN - 10)
        canvas.draw_text(name, box.x + 8, box.y + 27, ink, outline=None)
        small = LIME if level.cleared and not focused else small
        canvas.draw_text(button.note, box.x + 8, box.y + 8, small, outline=None)
