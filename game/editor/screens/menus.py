"""The editor's small menus. Their buttons give the same commands as the toolbar's."""

from game.editor.commands import Edit
from game.editor.state import EditorState
from game.editor.toolbar import Layout, layout_for, words_for
from game.editor.view.buttons import draw_focus
from game.editor.view.layers import tooltip
from game.editor.view.marks import draw_starting_place
from game.engine.body import Box
from game.graphics.canvas import Canvas
from game.platformer.rules.layout import WORLD_NAMES
from game.shell.hints import draw_strip
from game.shell.level_titles import NO_NAME
from game.shell.requests import Do, OpenMenu, OpenScene
from game.shell.screens.dialog import Contents, Dialog, Stat
from game.shell.screens.screen import Action, Button, Screen
from game.shell.table import EDITOR

NEW = "new"  # in the place of a level's id
# The focus stays on these, to press them again.
REPEATED = (Edit.UNDO, Edit.REDO, Edit.WORLD, Edit.SKY, Edit.ZOOM_IN, Edit.ZOOM_OUT)

HELP = {
    "mouse": {
        "Paint": "Drag",
        "Erase": "Right button",
        "Look around": "Wheel, Look",
        "Go far": "Click the map",
        "Move Pip, the finish": "Drag them",
        "Write on a sign": "Click it",
        "Copy, cut, paste": "Select",
    },
    "touch": {
        "Paint": "Drag",
        "Look around": "Two fingers",
        "Zoom": "Pinch",
        "Go far": "Tap the map",
        "Move Pip, the finish": "Drag them",
        "Write on a sign": "Tap it",
        "Copy, cut, paste": "Select",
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
        stats = [Stat(*pair) for pair in HELP[self.data.device].items()]
        words = "Paint past an edge and the level grows. It is saved as you go. "
        words += "Win it from the start, and its link carries your run."
        return Contents(stats=stats, words=words, width=780, back="OK")


class NotCleared(Dialog):
    title = "Not cleared yet"

    def contents(self) -> Contents:
        words = "Win it from the start, and your friends see that it can be done, and race your "
        words += "ghost. Otherwise the link says that it is not cleared."
        buttons = [
            Button("Play it", Edit.START, closes=True),
            Button("Share anyway", Edit.SHARE_ANYWAY, closes=True),
        ]
        return Contents(buttons, words, width=560)


class EditorMenu(Dialog):
    def __init__(self, editor: EditorState) -> None:
        super().__init__()
        self.editor = editor

    def own_state(self) -> object:
        return self.editor.draft

    def contents(self) -> Contents:
        draft = self.editor.draft
        self.title = draft.title or NO_NAME
        buttons = [
            Button("Rename", Edit.RENAME, closes=True),
            Button("World", Edit.WORLD, WORLD_NAMES[draft.world]),
            Button("Sky", Edit.SKY, draft.sky.title()),
            Button("Trim empty edges", Edit.TRIM),
            Button("Save as a file", Edit.DOWNLOAD, closes=True),
            Button("Share", Edit.SHARE, closes=True),
            Button("New level", OpenScene(EDITOR, level_id=NEW)),
            Button("My levels", OpenMenu(EDITOR)),
            Button("Open file", Do.OPEN_FILE),
            Button("Main menu", Do.HOME),
        ]
        words = f"{draft.area.width:,} × {draft.area.height:,} tiles"
        if self.data.small:  # a row fewer
            return Contents(buttons[:8], words, footer=buttons[8:], columns=2, width=640)
        return Contents(buttons, words, columns=2, width=640)


class ToolbarFocus(Screen):
    """Lets keys or a gamepad walk over the buttons that a mouse would click."""

    title = "Buttons"
    is_step = False

    def __init__(self, editor: EditorState) -> None:
        super().__init__()
        self.editor = editor

    @property
    def _layout(self) -> Layout:
        return layout_for(self.data.upright, self.data.small)

    def notice_room(self) -> Box:
        return self._layout.notice_room

    def lay_out(self) -> list[Button]:
        boxes = self.editor.buttons(self._layout)
        self._commands = list(boxes)
        if not self.buttons:
            self.focus = self._commands.index([*self.editor.floating_commands(), Edit.MENU][0])
        return [
            Button(words_for(command)[0], command, box=box, closes=command not in REPEATED)
            for command, box in boxes.items()
        ]

    def point(self, phase: str, x: float, y: float) -> bool:
        """A press that misses every button closes it."""
        self.answered = phase == "down" and not self.editor.button_at(x, y)
        return super().point(phase, x, y) or self.answered

    def click(self, x: float) -> Action | None:
        return None if self.answered else super().click(x)

    def draw(self, canvas: Canvas) -> None:
        editor, command = self.editor, self._commands[self.focus]
        if command is Edit.PLAY:
            draw_starting_place(canvas, editor.tools, editor.viewport, editor.starting_place())
        draw_focus(canvas, self.buttons[self.focus].box)
        if not self.data.notice:
            draw_strip(canvas, tooltip(command), editor.layout.caption_y)
