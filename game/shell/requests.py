"""What a screen can ask for. A screen only returns one of these; navigator.py carries it out."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from game.engine.documents import Kind
from game.engine.rules import Level

if TYPE_CHECKING:  # not imported at the start, to keep that short
    from game.engine.replay import Replay
    from game.shell.save_format import MyLevel

ReplayUse = Literal["watch", "race", "save", "share"]

TOO_LONG = "Too long for a link. "


class Do(Enum):
    """The requests that need no details."""

    BACK = auto()  # close the top menu
    HOME = auto()
    LEAVE = auto()  # the scene, for the menu that started it
    PAUSE = auto()
    RESTART = auto()
    CANCEL = auto()  # give up on what is loading
    QUIT = auto()
    MUTE = auto()  # or unmute
    FULLSCREEN = auto()
    DEBUG = auto()
    LAB = auto()
    OPEN_FILE = auto()
    IMPORT_SAVE = auto()
    EXPORT_SAVE = auto()


SHORTCUT_REQUESTS = {
    "pause": Do.PAUSE,
    "restart": Do.RESTART,
    "mute": Do.MUTE,
    "fullscreen": Do.FULLSCREEN,
    "debug": Do.DEBUG,
}


class WorkspaceCommand:
    """The base of a workspace's own commands, such as the editor's. It carries them out itself."""


class OpenMenu(NamedTuple):
    name: str  # as in the address: "settings", or a game's name for its levels
    record: str | None = None  # the key of one in "replays"


class OpenScene(NamedTuple):
    name: str
    seed: int | None = None
    level_id: str | None = None


class RunSetup(NamedTuple):
    """All that starts a run. The run keeps it, so that it can be played again."""

    game: str
    level: Level
    seed: int | None = None  # None leaves it to the level
    rival: "Replay | None" = None  # None races the player's own best
    proof: "Replay | None" = None  # the winning run of a shared level's maker


class Remix(NamedTuple):
    """Open a copy of the level in the editor."""

    level: Level
    keep: bool = False  # in My levels at once, and not only when it is changed


class FromMenu(NamedTuple):
    """Open the menu and then make the request, so that Back leads to that menu."""

    menu: OpenMenu
    request: "Request"


class UseReplay(NamedTuple):
    how: ReplayUse
    replay: "Replay"


class OpenFile(NamedTuple):
    """A level, a replay or a save: its text, or where it is on the disk."""

    source: str | Path
    wanted: Kind | None = None
    seed: int | None = None


class Share(NamedTuple):
    """Copy a link that holds `token`."""

    token: str


class Download(NamedTuple):
    name: str
    text: str
    reason: str = ""  # said before where it went


class ChangeSettings(NamedTuple):
    changes: Mapping[str, object]
    notice: str = ""


class AskText(NamedTuple):
    label: str
    text: str
    answer: Callable[[str], Any]  # gives what the typed text asks for, as a button does
    selected_from: int = 0  # typing replaces the text from this character on


class Delete(NamedTuple):
    keys: Sequence[str]  # of records
    replays_only: bool


class KeepLevel(NamedTuple):
    """Put a level in My levels, in the place of `previous` if that is given."""

    previous: "MyLevel | None"
    level: "MyLevel"


class DeleteLevel(NamedTuple):
    id: str  # in My levels


Request = (
    Do
    | AskText
    | Delete
    | KeepLevel
    | DeleteLevel
    | Remix
    | FromMenu
    | OpenMenu
    | OpenScene
    | RunSetup
    | UseReplay
    | OpenFile
    | Share
    | Download
    | ChangeSettings
    | WorkspaceCommand
)
