"""Keys and a gamepad's buttons in the editor: the cursor, and the commands that they stand for."""

from collections.abc import Mapping

from game.editor.commands import ChooseTool, Edit
from game.editor.state import EditorState
from game.editor.toolbar import TOOLS
from game.engine.bindings import MENU
from game.host.events import Key
from game.shell.requests import Do, Request
from game.shell.screens.screen import DIRECTIONS

USE = ("Space", "PadA")
ERASE = ("KeyX", "Backspace", "Delete", "PadX")
HURRY = ("ShiftLeft", "ShiftRight")
BY_CODE: dict[str, Request] = {
    **dict.fromkeys(("Enter", "NumpadEnter", "KeyP", "PadStart"), Edit.PLAY),
    **dict.fromkeys(("Escape", "PadB", "PadBack"), Edit.TOOLBAR),
    **dict.fromkeys(("KeyE", "PadY"), Edit.PIECES),
    **dict.fromkeys(("BracketLeft", "PadLB"), Edit.PREVIOUS_PIECE),
    **dict.fromkeys(("BracketRight", "PadRB"), Edit.NEXT_PIECE),
    **dict.fromkeys(("Equal", "NumpadAdd", "PadRS"), Edit.ZOOM_IN),
    **dict.fromkeys(("Minus", "NumpadSubtract", "PadLS"), Edit.ZOOM_OUT),
    **{f"Digit{number}": tool for number, tool in enumerate(TOOLS, 1)},
    "KeyQ": Edit.PICK,
    "KeyH": Edit.HELP,
    "KeyM": Do.MUTE,
    "KeyF": Do.FULLSCREEN,
    "Home": Edit.GO_TO_START,
    "End": Edit.GO_TO_END,
    "PadLT": Edit.UNDO,
    "PadRT": Edit.REDO,
}
WITH_COMMAND: dict[str, Request] = {
    "z": Edit.UNDO,
    "y": Edit.REDO,
    "c": Edit.COPY,
    "x": Edit.CUT,
    "v": ChooseTool("paste"),
    "a": Edit.SELECT_ALL,
}
WITH_SHIFT: dict[Request, Request] = {Edit.UNDO: Edit.REDO, Edit.PLAY: Edit.START}
# A held direction waits, then repeats, then quickens.
WAIT_TICKS, REPEAT_TICKS, QUICK_AFTER_TICKS, QUICK_TICKS = 14, 4, 60, 2
HURRIED_STEP = 4  # cells


class KeyCursor:
    def __init__(self, editor: EditorState) -> None:
        self.editor = editor
        self._held: dict[str, int] = {}  # for each direction key that is down, the ticks since
        self._pressing: str | None = None  # the key that holds the tool down

    def let_go(self) -> None:
        self._held, self._pressing = {}, None

    def handle(self, event: Key) -> Request | None:
        """Returns the command that the key stands for."""
        editor, code = self.editor, event.code
        if not event.down:
            self._held.pop(code, None)
            return self._release() if code == self._pressing else None
        if event.command:
            latin = event.printed.isascii() and event.printed.isalpha()
            command = WITH_COMMAND.get(
                (event.printed if latin else code.removeprefix("Key")).lower()
            )
        elif MENU.get(code) in DIRECTIONS:
            self._held[code] = 0
            self._step(code, event.shift)
            return None
        elif code in ERASE and editor.tools.selection and not editor.tools.gesture:
            return Edit.DELETE
        elif code in USE or code in ERASE:
            editor.use_keys()
            editor.press(editor.cursor, erase=code in ERASE)
            self._pressing = code
            return None
        else:
            command = BY_CODE.get(code)
        return WITH_SHIFT.get(command, command) if command and event.shift else command

    def tick(self, keys: Mapping[str, bool]) -> None:
        self._held = {code: ticks + 1 for code, ticks in self._held.items() if keys[code]}
        for code, ticks in self._held.items():
            every = QUICK_TICKS if ticks > QUICK_AFTER_TICKS else REPEAT_TICKS
            if ticks >= WAIT_TICKS and ticks % every == 0:
                self._step(code, any(keys[shift] for shift in HURRY))

    def _step(self, code: str, hurried: bool) -> None:
        editor, (across, up) = self.editor, DIRECTIONS[MENU[code]]
        editor.use_keys()
        cells = HURRIED_STEP if hurried or editor.tools.tool == "look" else 1
        goal = editor.cursor[0] + across * cells, editor.cursor[1] + up * cells
        editor.drag_to(editor.viewport.reach(editor.draft.area).nearest(goal))

    def _release(self) -> Request | None:
        self._pressing = None
        return self.editor.release()
