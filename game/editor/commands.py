"""What a button, a key or a menu can ask of the editor. actions.py carries it out."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.editor.model.tools import Tool
from game.platformer.rules.tiles import Cell
from game.shell.requests import WorkspaceCommand


class Edit(WorkspaceCommand, StrEnum):
    """The commands that need no details. In small letters, each names its button and icon."""

    UNDO = auto()
    REDO = auto()
    COPY = auto()
    CUT = auto()
    DELETE = auto()
    SELECT_ALL = auto()
    DONE = auto()  # with the selection
    TRIM = auto()
    WORLD = auto()
    SKY = auto()
    RENAME = auto()
    WRITE_SIGN = auto()
    PICK = auto()
    PREVIOUS_PIECE = auto()
    NEXT_PIECE = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    GO_TO_START = auto()
    GO_TO_END = auto()
    PROBLEM = auto()  # go to the next
    PLAY = auto()  # from the cursor
    START = auto()  # play from the start
    PIECES = auto()
    TOOLBAR = auto()
    MENU = auto()
    HELP = auto()
    DOWNLOAD = auto()
    SHARE = auto()
    SHARE_ANYWAY = auto()


@dataclass(frozen=True)
class ChooseTool(WorkspaceCommand):
    tool: Tool

    def __str__(self) -> str:
        return self.tool


@dataclass(frozen=True)
class ChoosePiece(WorkspaceCommand):
    symbol: str

    def __str__(self) -> str:
        return f"piece {self.symbol}"


@dataclass(frozen=True)
class SetText(WorkspaceCommand):
    text: str
    sign: Cell | None = None  # None sets the level's title


Command = Edit | ChooseTool | ChoosePiece | SetText
