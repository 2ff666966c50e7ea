"""The buttons around the level: which there are, and where they stand in each shape of window."""

from typing import NamedTuple, get_args

from game.editor.commands import ChoosePiece, ChooseTool, Command, Edit
from game.editor.model.tools import Tool
from game.engine.body import Box
from game.platformer.rules.legend import NAMES
from game.scene import TALL, WIDE
from game.shell.hints import ROW_HEIGHT

SLOT = 50  # px
TOOLS = [ChooseTool(tool) for tool in get_args(Tool) if tool != "paste"]
FIRST_PIECES = "XSQo%g^J+"  # on the toolbar; the rest are in the palette
ON_SELECTION = (Edit.COPY, Edit.DELETE, Edit.DONE)

# Each command's label, and what it says while the mouse or the focus is on it.
WORDS: dict[Command, tuple[str, str]] = {
    Edit.MENU: ("Menu", "Name, files and My levels"),
    Edit.PIECES: ("More", "Every piece"),
    Edit.WORLD: ("World", "Change the world"),
    Edit.SKY: ("Sky", "Early or late"),
    Edit.UNDO: ("Undo", "Undo"),
    Edit.REDO: ("Redo", "Redo"),
    Edit.SHARE: ("Share", "Send this level as a link"),
    ChooseTool("paint"): ("Paint", "Paint, or drag Pip and the finish"),
    ChooseTool("erase"): ("Erase", "Rub out. For a lot: Select, Delete"),
    ChooseTool("box"): ("Box", "Drag to fill a box"),
    ChooseTool("select"): ("Select", "Drag a box, then move or copy it"),
    ChooseTool("look"): ("Look", "Drag to look around"),
    Edit.ZOOM_IN: ("Closer", "Zoom in"),
    Edit.ZOOM_OUT: ("Farther", "Zoom out"),
    Edit.PLAY: ("Play", "Play from the cursor"),
    Edit.START: ("From start", "Win from the start to clear it"),
    Edit.HELP: ("Help", "How it works"),
    Edit.COPY: ("Copy", "Then press to put copies down"),
    Edit.DELETE: ("Delete", "Delete what is selected"),
    Edit.DONE: ("Done", "Let go of the selection"),
    Edit.PROBLEM: ("Show me", "Go to the next problem"),
}


def words_for(command: Command) -> tuple[str, str]:
    return (NAMES[command.symbol],) * 2 if isinstance(command, ChoosePiece) else WORDS[command]


class Layout(NamedTuple):
    size: tuple[int, int]
    level: Box
    panel: Box  # of the title and the map
    buttons: dict[Command, Box]
    slots: list[Box]  # of the toolbar's pieces

    @property
    def map(self) -> Box:
        return Box(self.panel.x + 6, self.panel.y + 4, self.panel.width - 12, 26)

    @property
    def caption_y(self) -> int:
        """The y of the strip of hints, along the top of the level."""
        return int(self.level.y + self.level.height) - ROW_HEIGHT

    def floating(self, commands: list[Command]) -> dict[Command, Box]:
        """Buttons that come and go stand over the level, down its right side."""
        x, top = self.level.x + self.level.width - SLOT - 6, self.level.y + self.level.height - 34
        return {
            name: Box(x, top - SLOT * (i + 1), SLOT + 2, SLOT) for i, name in enumerate(commands)
        }


def _row(x: int, y: int, *commands: Command, height: int = SLOT) -> dict[Command, Box]:
    return {each: Box(x + SLOT * index, y, SLOT, height) for index, each in enumerate(commands)}


def _wide() -> Layout:
    column: tuple[Command, ...] = (*TOOLS, Edit.ZOOM_IN, Edit.ZOOM_OUT)
    buttons = _row(0, 400, Edit.MENU)
    buttons |= _row(500, 400, Edit.PIECES, Edit.WORLD, Edit.SKY, Edit.UNDO, Edit.REDO, Edit.SHARE)
    buttons |= {each: Box(0, 350 - SLOT * index, SLOT, SLOT) for index, each in enumerate(column)}
    buttons |= {Edit.PLAY: Box(0, 0, 120, SLOT), Edit.START: Box(120, 0, 70, SLOT)}
    buttons |= _row(750, 0, Edit.HELP)
    slots = [Box(SLOT * index, 400, SLOT, SLOT) for index in range(1, 10)]
    return Layout(WIDE, Box(50, 50, 750, 350), Box(190, 0, 560, SLOT), buttons, slots)


def _upright() -> Layout:
    buttons = _row(0, 744, Edit.MENU, Edit.WORLD, Edit.SKY, Edit.ZOOM_OUT, Edit.ZOOM_IN, height=56)
    buttons |= _row(250, 744, Edit.UNDO, Edit.REDO, Edit.HELP, Edit.SHARE, height=56)
    buttons |= _row(400, 60, Edit.PIECES, height=56) | _row(0, 0, *TOOLS, height=60)
    buttons |= {Edit.START: Box(250, 0, 74, 60), Edit.PLAY: Box(324, 0, 126, 60)}
    slots = [Box(SLOT * index, 60, SLOT, 56) for index in range(8)]
    return Layout(TALL, Box(0, 166, 450, 578), Box(0, 116, 450, SLOT), buttons, slots)


LAYOUTS = {False: _wide(), True: _upright()}  # by whether the window is upright
