"""What a host reports. Our page and SDL both speak in these."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.engine.controls import Device
from game.engine.documents import Kind


class Key(NamedTuple):
    """A key, or an on-screen button such as "Touch:left". Auto-repeat is left out."""

    code: str
    down: bool
    printed: str = ""  # what the player's layout calls it
    shift: bool = False
    command: bool = False  # Ctrl, or Command on a Mac
    device: Device = "keyboard"  # an on-screen button is pressed by "touch" or "mouse"


class Pointer(NamedTuple):
    phase: Literal["down", "move", "up", "cancel"]
    id: int
    across: float  # 0 to 1 over the picture, and beyond that outside it
    down: float
    touch: bool
    button: int = 0  # 0 is the left one; the editor also gets 1 (middle) and 2 (right)


class Wheel(NamedTuple):
    """In notches, which a touchpad splits finely. Only the editor gets these."""

    x: float
    y: float  # counts up
    command: bool = False  # with Ctrl held, or a pinch on a touchpad


class Gamepad(NamedTuple):
    """A gamepad's whole state, sent when it changes. An unplugged one holds nothing."""

    id: int
    buttons: Sequence[int] = ()  # indices into engine.gamepad.BUTTONS
    x: float = 0.0
    y: float = 0.0  # counts up


class Opened(NamedTuple):
    """The text of a file that was dropped or picked, or of a link's fragment."""

    text: str
    wanted: Kind | None = None  # what `pick_file` asked for


class Typed(NamedTuple):
    """The answer to `ask_text`."""

    text: str | None  # None if the player cancelled


class Moved(NamedTuple):
    """The player went Back or Forward in the browser, or put a new link in the address."""

    address: str
    depth: int
    new_entry: bool = False  # in the browser's history: it was not Back or Forward
    state: str = ""  # what `set_address` kept with that entry


class Notice(NamedTuple):
    text: str


class Signal(NamedTuple):
    name: Literal["blur", "quit", "redraw", "saved-elsewhere"]


HostEvent = Key | Pointer | Wheel | Gamepad | Opened | Typed | Moved | Notice | Signal
