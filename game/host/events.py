"""What a host reports. Our page and SDL both speak in these."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

MAX_FILE_CHARACTERS = 10_000_000  # hosts read one more than this, and no further


class Key(NamedTuple):
    """A key, or an on-screen button such as "Touch:left". Auto-repeat is left out."""

    code: str
    down: bool
    printed: str = ""  # what the player's layout calls it


class Pointer(NamedTuple):
    phase: Literal["down", "move", "up", "cancel"]
    id: int
    across: float  # 0 to 1 over the picture, and beyond that outside it
    down: float
    touch: bool


class Gamepad(NamedTuple):
    """A gamepad's whole state, sent when it changes. An unplugged one holds nothing."""

    id: int
    buttons: Sequence[int] = ()  # indices into engine.gamepad.BUTTONS
    x: float = 0.0
    y: float = 0.0  # counts up


class Opened(NamedTuple):
    """The text of a file that was dropped or picked, or of a link's fragment."""

    text: str


class Notice(NamedTuple):
    text: str


class Signal(NamedTuple):
    name: Literal["blur", "quit", "redraw", "saved-elsewhere"]


HostEvent = Key | Pointer | Gamepad | Opened | Notice | Signal
