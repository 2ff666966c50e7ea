"""The main menu: a row of cabinets. One press on a cabinet starts its game."""

from math import ceil

from game.engine.body import Box
from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD
from game.graphics.sprites import load_sheet
from game.graphics.text import text_width
from game.host import title
from game.shell import hints
from game.shell.records import best_score
from game.shell.requests import Do, OpenMenu, OpenScene
from game.shell.screens.game_card import ART, GameCard
from game.shell.screens.screen import FINGER, Button, Screen
from game.shell.screens.widgets import draw_button, shortened
from game.shell.table import EDITOR, GAMES, OPENS_LEVELS

LOGO_SPELLS = "Loopcade"
IN_VIEW = 3
FRAMES_A_SECOND = 10
MAKE_LEVELS = "Make levels", OpenMenu(EDITOR)


class Home(Screen):
    is_step = False

    def __init__(self, came_from: str) -> None:
        super().__init__()
        self.title = title()
        index = list(GAMES).index(came_from) if came_from in GAMES else 0
        self.page, self.focus = divmod(index, IN_VIEW)
        self._frame = 0

    def lay_out(self) -> list[Button]:
        names = list(GAMES)[self.page * IN_VIEW :][:IN_VIEW]
        games = [self._game_button(name) for name in names]
        levels = [Button(GAMES[name].levels_label, OpenMenu(name)) for name in names]
        others = self._other_buttons()
        row = FINGER if self.data.small else 54
        low = 2 * (FINGER - row) // 3  # of the bottom row
        for index, (game, button) in enumerate(zip(games, levels, strict=True)):
            place = index + (IN_VIEW - len(names)) / 2  # fewer games stand in the middle
            if self.data.upright:
                game.box = Box(12, 536 - 168 * place, 426, 152)
                button.box = Box(264, 542 - 168 * place, 162, FINGER)
            else:
                game.box = Box(14 + 262 * place, 126, 248, 242)
                button.box = Box(31 + 262 * place, low + row, 214, row)
        for index, button in enumerate(others):
            if self.data.upright:
                step = 3 * FINGER // ceil(len(others) / 2)
                down, column = divmod(index, 2)
                width = 432 if button is others[-1] and not column else 216
                button.box = Box(9 + 216 * column, 190 - step * (down + 1), width, step)
            else:
                step = 778 // len(others)
                button.box = Box(11 + step * index, low, step, row)
        if OPENS_LEVELS in names and not self.data.upright:  # under its cabinet, beside its levels
            beside = levels[names.index(OPENS_LEVELS)].box
            beside.x, beside.width = beside.x - 20, 102
            levels.append(Button(*MAKE_LEVELS, box=Box(beside.x + 102, beside.y, 152, row)))
        self._cards = [GameCard(name, game) for name, game in zip(names, games, strict=True)]
        return [*games, *levels, *others]

    def _game_button(self, name: str) -> Button:
        speed = self.data.settings.speed
        note = (
            f"{'Best' if speed == 100 else 'Slow'} {best_score(self.data.records, name, speed):,}"
        )
        return Button(GAMES[name].title, OpenScene(name), note=note)

    def _other_buttons(self) -> list[Button]:
        buttons = [
            Button("Lab", Do.LAB if self.data.has_page else OpenMenu("lessons")),
            Button("Replays", OpenMenu("replays")),
            Button("Open file", Do.OPEN_FILE),
            Button("Settings", OpenMenu("settings")),
        ]
        if OPENS_LEVELS in GAMES and self.data.upright:
            buttons.insert(0, Button(*MAKE_LEVELS))
        if len(GAMES) > IN_VIEW:
            buttons.append(Button("More games", self._turn))
        if self.data.can_quit:
            buttons.append(Button("Quit", Do.QUIT))
        return buttons

    def _turn(self) -> None:
        self.page = self.page + 1 if (self.page + 1) * IN_VIEW < len(GAMES) else 0
        self.focus = 0

    def leave(self) -> None:
        """There is nothing behind the main menu."""

    def notice_room(self) -> Box:
        """Between the cabinets and the name, which shrinks to make the room."""
        (width, height), first = self.data.size, self.buttons[0].box
        top = first.y + first.height + 6
        return Box(0, top, width, height - 28 - top)

    def draw(self, canvas: Canvas) -> None:
        self._draw_name(canvas)
        for index, button in enumerate(self.buttons):
            if index < len(self._cards):
                self._cards[index].draw(canvas, index == self.focus)
            else:
                draw_button(canvas, button, index == self.focus)
        self._draw_screens(canvas)

    def _draw_name(self, canvas: Canvas) -> None:
        top, room = canvas.height - (20 if self.data.upright else 4), canvas.width - 24
        if self.data.notice:
            name = shortened(self.title, room, 3)
            canvas.draw_text(name, canvas.width // 2, canvas.height - 24, GOLD, 3, "centre")
        elif self.title == LOGO_SPELLS:
            logo = load_sheet(ART / "logo.png")[0]
            canvas.draw_sprite(logo, (canvas.width - logo.width) // 2, top - logo.height)
        else:
            scale = next((s for s in (7, 6, 5, 4) if text_width(self.title, s) <= room), 3)
            name = shortened(self.title, room, scale)
            canvas.draw_text(name, canvas.width // 2, top - 60, GOLD, scale, "centre")

    def animate(self, canvas: Canvas, seconds: float) -> bool:
        frame = int(seconds * FRAMES_A_SECOND)
        if frame == self._frame:
            return False
        self._frame = frame
        self._draw_screens(canvas)
        return True

    def _draw_screens(self, canvas: Canvas) -> None:
        prompt = f"{hints.CHOOSE[self.data.device]} to play"
        for index, card in enumerate(self._cards):
            card.draw_screen(canvas, self._frame, prompt if index == self.focus else "")
