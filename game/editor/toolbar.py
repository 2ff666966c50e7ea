"""The buttons around the level: which there are, and where they stand in each shape of window."""

from dataclasses import replace
from typing import NamedTuple, get_args

from game.editor.commands import ChoosePiece, ChooseTool, Command, Edit
from game.editor.model.tools import Tool
from game.engine.body import Box
from game.platformer.rules.legend import NAMES
from game.scene import NOTICE_HEIGHT, TALL, WIDE
from game.shell.hints import ROW_HEIGHT
from game.shell.screens.screen import FINGER

SLOT = 50  # px
TOOLS = [ChooseTool(tool) for tool in get_args(Tool) if tool != "paste"]
FIRST_PIECES = "XSQo%g^J+"  # on the toolbar; the rest are in the palette
LAST_ON_TOP = (Edit.UNDO, Edit.REDO, Edit.SHARE)
ON_SELECTION = (Edit.COPY, Edit.CUT, Edit.DELETE, Edit.DONE)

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
    Edit.CUT: ("Cut", "Take it away, to put down elsewhere"),
    ChooseTool("paste"): ("Paste", "Put down what you last copied"),
    Edit.SELECT_ALL: ("All", "Select the whole level"),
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

    @property
    def notice_room(self) -> Box:
        """The top of the level, but for its right side, where buttons come and go."""
        level, most = self.level, self.floating([*ON_SELECTION, Edit.PROBLEM])
        width = min(box.x for box in most.values()) - level.x
        return Box(level.x, level.y + level.height - NOTICE_HEIGHT, width, NOTICE_HEIGHT)

    def floating(self, commands: list[Command]) -> dict[Command, Box]:
        """Buttons that come and go stand over the level, in columns from its right side."""
        level, side = self.level, self.slots[0].height
        right, top = level.x + level.width - 4, self.caption_y - 2
        places = (divmod(index, int((top - level.y) // side)) for index in range(len(commands)))
        return {
            name: Box(right - side * (column + 1), top - side * (row + 1), side, side)
            for name, (column, row) in zip(commands, places, strict=True)
        }


def _row(first: Box, *commands: Command) -> dict[Command, Box]:
    return dict(zip(commands, _boxes(first, len(commands)), strict=True))


def _boxes(first: Box, count: int) -> list[Box]:
    return [replace(first, x=first.x + first.width * index) for index in range(count)]


def _column(top: int, width: int, height: int, *commands: Command) -> dict[Command, Box]:
    return {each: Box(0, top - height * row, width, height) for row, each in enumerate(commands, 1)}


def _desktop() -> Layout:
    buttons = _row(Box(0, 400, SLOT, SLOT), Edit.MENU)
    buttons |= _row(Box(500, 400, SLOT, SLOT), Edit.PIECES, Edit.WORLD, Edit.SKY, *LAST_ON_TOP)
    buttons |= _column(400, SLOT, SLOT, *TOOLS, Edit.ZOOM_IN, Edit.ZOOM_OUT)
    buttons |= {Edit.PLAY: Box(0, 0, 120, SLOT), Edit.START: Box(120, 0, 70, SLOT)}
    buttons |= _row(Box(750, 0, SLOT, SLOT), Edit.HELP)
    slots = _boxes(Box(SLOT, 400, SLOT, SLOT), 9)
    return Layout(WIDE, Box(50, 50, 750, 350), Box(190, 0, 560, SLOT), buttons, slots)


# A phone has fewer and larger buttons. World and Sky are in the menu too.


def _sideways() -> Layout:
    buttons = _row(Box(0, 388, 66, FINGER), Edit.MENU)
    buttons |= _row(Box(528, 388, 68, FINGER), Edit.PIECES, *LAST_ON_TOP)
    buttons |= _column(386, 66, 64, *TOOLS)
    buttons |= {Edit.PLAY: Box(0, 0, 120, FINGER), Edit.START: Box(120, 0, 70, FINGER)}
    buttons |= _row(Box(614, 0, FINGER, FINGER), Edit.ZOOM_OUT, Edit.ZOOM_IN, Edit.HELP)
    slots = _boxes(Box(66, 388, 66, FINGER), 7)
    return Layout(WIDE, Box(66, 62, 734, 326), Box(190, 6, 424, SLOT), buttons, slots)


def _upright() -> Layout:
    top = Edit.MENU, Edit.ZOOM_OUT, Edit.ZOOM_IN, Edit.HELP, *LAST_ON_TOP
    buttons = _row(Box(1, 738, 64, FINGER), *top) | _row(Box(385, 62, 64, FINGER), Edit.PIECES)
    buttons |= _row(Box(1, 0, FINGER, FINGER), *TOOLS)
    buttons |= _row(Box(311, 0, 69, FINGER), Edit.START, Edit.PLAY)
    slots = _boxes(Box(1, 62, 64, FINGER), 6)
    return Layout(TALL, Box(0, 174, 450, 564), Box(0, 124, 450, SLOT), buttons, slots)


DESKTOP, SIDEWAYS, UPRIGHT = _desktop(), _sideways(), _upright()


def layout_for(upright: bool, small: bool) -> Layout:
    return UPRIGHT if upright else SIDEWAYS if small else DESKTOP
