"""What the arcade needs from wherever it runs."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal

from game.engine.controls import Device, Pad
from game.engine.documents import Kind
from game.graphics.canvas import Canvas
from game.host.audio import Audio
from game.host.events import HostEvent
from game.host.key_labels import KeyLabels
from game.host.options import Options
from game.host.storage import Storage

Commands = Callable[[Mapping[str, Any]], object]
# How much input is the arcade's. "keys" takes the browser's own keys too. "editor" adds keys with
# Ctrl or Command, the other mouse buttons and the wheel.
Capture = Literal["play", "keys", "editor"]


class Host:
    default_fps = 0
    first_device: Device = "keyboard"
    reduced_motion = False
    upright = False  # the window is taller than it is wide
    small = False  # the window is a phone's, so buttons must be drawn larger
    has_page = False  # our own, with the Lab, an address, pads and a file picker
    can_quit = False
    quitting = False  # Ctrl+C or SIGTERM has come, for a loop that reads no events
    capturing: Capture = "play"

    def __init__(self, options: Options, storage: Storage) -> None:
        self.options = options
        self.storage = storage
        self.audio = Audio()
        self.key_labels = KeyLabels(storage)

    def next_frame(self, not_before: float) -> float:
        """The time of this frame in seconds. A host that may sleep until it is due does so."""
        raise NotImplementedError

    def events(self) -> list[HostEvent]:
        raise NotImplementedError

    def new_canvas(self, size: tuple[int, int]) -> Canvas:
        raise NotImplementedError

    def present(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def toggle_fullscreen(self) -> None:
        raise NotImplementedError

    def offer_file(self, name: str, text: str) -> str:
        """Hand the player a file, and return a sentence that says where it went."""
        raise NotImplementedError

    def share(self, token: str) -> None:
        """Put a link on the clipboard. A Notice tells how that went."""
        raise NotImplementedError

    def capture(self, what: Capture) -> None:
        self.capturing = what

    def ask_text(self, label: str, text: str, selected_from: int) -> None:
        """Let the player edit a line of text. It arrives as a Typed event."""
        raise NotImplementedError

    # Only a page has the rest.

    def has_pack(self, folder: str) -> bool:
        """Whether a folder of game/ can be imported yet. Asking starts its download.

        Raises BadInput, once, if that failed.
        """
        return True

    def set_address(self, address: str, depth: int, state: str) -> None:
        """Name what is on screen, `depth` steps from the main menu. Back goes up one.

        `state` stays with that entry of the browser's history, but is no part of a copied address.
        """

    def show_controls(self, device: Device, pads: Sequence[Pad] | None, pause: bool) -> None:
        """The on-screen buttons for the scene in play, or None under a menu."""

    def announce(self, text: str) -> None:
        """Tell screen readers what the canvas says."""

    def serve(self, commands: Commands) -> None:
        """Answer `window.loopcade.command`."""

    def pick_file(self, wanted: Kind | None = None) -> None:
        """The choice arrives as an Opened event."""

    def open_lab(self) -> None: ...
