"""The main menu: a row of cabinets. One press on a cabinet starts its game."""

from functools import partial

from game.engine.body import Box
from game.graphics.canvas import Canvas
from game.graphics.sprites import load_sheet
from game.scene import Size
from game.shell import flow, hints, opening
from game.shell.arcade import Arcade
from game.shell.records import best_score
from game.shell.screens.button import Button
from game.shell.screens.cabinet import ART, Cabinet
from game.shell.screens.screen import Screen
from game.shell.table import GAMES

IN_VIEW = 3
FRAMES_A_SECOND = 10


class Home(Screen):
    title = "Loopcade"

    def __init__(self, arcade: Arcade, came_from: str) -> None:
        super().__init__(arcade)
        index = list(GAMES).index(came_from) if came_from in GAMES else 0
        self._first, self.focus = index - index % IN_VIEW, index % IN_VIEW
        self._frame = 0

    def lay_out(self, size: Size) -> list[Button]:
        names = list(GAMES)[self._first : self._first + IN_VIEW]
        cabinets = [self._cabinet(name) for name in names]
        levels = [
            Button(GAMES[name].levels_label, flow.action(self.arcade, flow.choose_level, name))
            for name in names
        ]
        others = self._other_buttons()
        if size[0] > size[1]:
            for i, (cabinet, button) in enumerate(zip(cabinets, levels, strict=True)):
                cabinet.box = Box(14 + 262 * i, 120, 248, 242)
                button.box = Box(34 + 262 * i, 70, 208, 42)
            step = 782 // len(others)
            for i, button in enumerate(others):
                button.box = Box(14 + step * i, 12, step - 10, 44)
        else:
            for i, (cabinet, button) in enumerate(zip(cabinets, levels, strict=True)):
                cabinet.box = Box(12, 526 - 172 * i, 426, 152)
                button.box = Box(268, 536 - 172 * i, 154, 52)
            step = 156 // -(-len(others) // 2)
            for i, button in enumerate(others):
                button.box = Box(12 + 218 * (i % 2), 174 - step * (i // 2 + 1), 208, step - 10)
        return [*cabinets, *levels, *others]

    def _cabinet(self, name: str) -> Cabinet:
        arcade, speed = self.arcade, self.arcade.settings.speed
        best = best_score(arcade.saves.records, name, speed)
        note = f"{'Best' if speed == 100 else 'Slow'} {best:,}"
        return Cabinet(
            GAMES[name].title, flow.action(arcade, flow.open_scene, name), note=note, game=name
        )

    def _other_buttons(self) -> list[Button]:
        arcade, host = self.arcade, self.arcade.host
        buttons = [
            Button(
                "Lab", host.open_lab if host.has_page else partial(flow.show, arcade, "lessons")
            ),
            Button("Replays", partial(flow.show, arcade, "best_runs")),
            Button("Open file", partial(opening.pick_file, arcade)),
            Button("Settings", partial(flow.show, arcade, "settings")),
        ]
        if len(GAMES) > IN_VIEW:
            buttons.append(Button("More games", self._turn))
        if host.can_quit:
            buttons.append(Button("Quit", arcade.loop.stop))
        return buttons

    def _turn(self) -> None:
        self._first = self._first + IN_VIEW if self._first + IN_VIEW < len(GAMES) else 0
        self.focus = 0

    def leave(self) -> None:
        """There is nothing behind the main menu."""

    def draw(self, canvas: Canvas) -> None:
        logo = load_sheet(ART / "logo.png")[0]
        above = 6 if canvas.width > canvas.height else 24
        canvas.draw_sprite(
            logo, (canvas.width - logo.width) // 2, canvas.height - logo.height - above
        )
        for index, button in enumerate(self.buttons):
            button.draw(canvas, index == self.focus)
        self._draw_screens(canvas)

    def animate(self, canvas: Canvas) -> bool:
        frame = int(self.arcade.loop.now * FRAMES_A_SECOND)
        if frame == self._frame:
            return False
        self._frame = frame
        self._draw_screens(canvas)
        return True

    def _draw_screens(self, canvas: Canvas) -> None:
        prompt = f"{hints.CHOOSE[self.arcade.controls.device]} to play"
        for index, button in enumerate(self.buttons):
            if isinstance(button, Cabinet):
                button.draw_screen(canvas, self._frame, prompt if index == self.focus else "")


build = Home
