"""The editor's small menus. Their buttons give the same commands as the toolbar's."""

from collections.abc import Callable
from functools import partial

from game.editor.desk import PIECE, Desk
from game.editor.toolbar import WORDS
from game.editor.view.desk import caption
from game.graphics.canvas import Canvas
from game.platformer.rules.layout import WORLD_NAMES
from game.platformer.rules.legend import NAMES
from game.shell.hints import draw_strip
from game.shell.requests import Do, OpenMenu, OpenScene
from game.shell.screens.dialog import Contents, Dialog, Fact
from game.shell.screens.screen import Action, Button, MenuData, Screen
from game.shell.table import EDITOR

Perform = Callable[[str], Action | None]
NEW = "new"  # in the place of a level's id
REPEATED = ("undo", "redo", "world", "sky", "zoom_in", "zoom_out")  # these leave the focus on them

HELP = {
    "mouse": {
        "Paint": "Drag",
        "Erase": "Right button",
        "Look around": "Wheel, map",
        "Zoom": "Ctrl + wheel",
        "Move Pip, the finish": "Drag them",
        "Play here, and back": "Enter",
        "Undo, redo": "Ctrl + Z, Y",
        "Copy, cut, paste": "Ctrl + C, X, V",
    },
    "touch": {
        "Paint": "Drag",
        "Look around": "Two fingers",
        "Zoom": "Pinch",
        "Go far": "Tap the map",
        "Move Pip, the finish": "Drag them",
        "Write on a sign": "Tap it",
    },
    "keyboard": {
        "Move, quickly": "Arrows, Shift",
        "Paint, erase": "Space, X",
        "Tools": "1 to 5",
        "Pieces": "E, [ ], Q picks",
        "Zoom": "+ -",
        "Play here, and back": "Enter",
        "Play from start": "Shift + Enter",
        "Undo, redo": "Ctrl + Z, Y",
        "Copy, cut, paste": "Ctrl + C, X, V",
        "Every button": "Esc",
    },
    "gamepad": {
        "Paint, erase": "A, X",
        "Pieces": "Y, LB, RB",
        "Undo, redo": "LT, RT",
        "Zoom": "Press a stick",
        "Play here, and back": "Start",
        "Every button": "B",
    },
}


class Help(Dialog):
    title = "Making a level"

    def contents(self) -> Contents:
        facts = [Fact(*pair) for pair in HELP[self.data.device].items()]
        words = "Paint past an edge and the level grows. It is saved as you go. "
        words += "Win it from the start, and its link carries your run."
        return Contents(facts=facts, words=words, width=780, back="OK")


class _Commands(Screen):
    """A menu that closes once it has given its command."""

    def __init__(self, perform: Perform) -> None:
        super().__init__()
        self._perform = perform

    def button(self, label: str, command: str, value: str = "", stays: bool = False) -> Button:
        return Button(label, partial(self._give, command, stays), value)

    def _give(self, command: str, stays: bool) -> Action | None:
        self.answered = not stays
        return self._perform(command)


class NotCleared(_Commands, Dialog):
    title = "Not cleared yet"

    def contents(self) -> Contents:
        words = "Win it from the start, and your friends see that it can be done, and race your "
        words += "ghost. Otherwise the link says that it is not cleared."
        buttons = [self.button("Play it", "start"), self.button("Share anyway", "share_anyway")]
        return Contents(buttons, words, width=560)


class EditorMenu(_Commands, Dialog):
    def __init__(self, desk: Desk, perform: Perform) -> None:
        super().__init__(perform)
        self.desk = desk

    def own_state(self) -> object:
        return self.desk.draft

    def contents(self) -> Contents:
        draft = self.desk.draft
        self.title = draft.title or "No name"
        buttons = [
            self.button("Rename", "title"),
            self.button("World", "world", WORLD_NAMES[draft.world], stays=True),
            self.button("Sky", "sky", draft.sky.title(), stays=True),
            self.button("Trim empty edges", "trim", stays=True),
            self.button("Save as a file", "download"),
            self.button("Share", "share"),
            Button("New level", OpenScene(EDITOR, level_id=NEW)),
            Button("My levels", OpenMenu(EDITOR)),
            Button("Open file", Do.OPEN_FILE),
            Button("Main menu", Do.HOME),
        ]
        words = f"{draft.area.width:,} × {draft.area.height:,} tiles"
        return Contents(buttons, words, columns=2, width=640)


class ToolbarFocus(_Commands):
    """Lets keys or a gamepad walk over the buttons that a mouse would click."""

    title = "Buttons"
    is_step = False

    def __init__(self, desk: Desk, perform: Perform) -> None:
        super().__init__(perform)
        self.desk = desk

    def lay_out(self) -> list[Button]:
        self.desk.lay_out(self.data.upright)
        boxes, first = self.desk.buttons(), not self.buttons
        self._commands, buttons = list(boxes), []
        for command, box in boxes.items():
            label = NAMES[command[-1]] if command.startswith(PIECE) else WORDS[command][0]
            buttons.append(self.button(label, command, stays=command in REPEATED))
            buttons[-1].box = box
        if first:
            self.focus = self._commands.index(next(iter(self.desk.floating_buttons()), "menu"))
        return buttons

    def update(self, data: MenuData) -> None:
        super().update(data)
        self.desk.hovered = None if self.answered else self._commands[self.focus]

    def leave(self) -> Action:
        self.desk.hovered = None
        return Do.BACK

    def point(self, phase: str, x: float, y: float) -> bool:
        """A press on the level goes back to it."""
        self.answered = phase == "down" and not self.desk.button_at(x, y)
        return super().point(phase, x, y) or self.answered

    def click(self, x: float) -> Action | None:
        return None if self.answered else super().click(x)

    def draw(self, canvas: Canvas) -> None:
        draw_strip(canvas, caption(self.desk, self.data.device), self.desk.layout.caption_y)
