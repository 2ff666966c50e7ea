"""Our own page. Its glue, web/arcade/host/bridge.js, forwards the browser's events."""

import json
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import get_args

import pygame

from game.engine.controls import Device, Pad
from game.engine.documents import MAX_FILE_CHARACTERS, Kind
from game.engine.errors import BadInput
from game.graphics.canvas import Canvas
from game.host.base import Capture, Commands, Host
from game.host.events import HostEvent
from game.host.options import Options
from game.host.pad_layouts import standard_pad
from game.host.storage import LocalStorage

page = import_module("loopcade_page")

# 46 ms. A page mixes sound between frames, and on a slow phone half that leaves gaps.
BUFFER_SAMPLES = 1024
PAUSE_PAD = Pad("pause", "", "top")
EVENTS: dict[str, Callable[..., HostEvent]] = {kind.__name__: kind for kind in get_args(HostEvent)}
EVENTS["UnmappedGamepad"] = standard_pad
RISKS = {
    "week": "Safari erases a site's saves after a week without a visit. Export yours to keep it.",
    "embedded": "Safari may not keep an embedded game's saves. Export yours to keep it.",
}


class PageStorage(LocalStorage):
    def write(self, name: str, text: str) -> None:
        super().write(name, text)
        page.askToPersist()

    def risk(self) -> str:
        return RISKS.get(page.storageRisk(), "")


class PageHost(Host):
    has_page = True

    def __init__(self) -> None:
        browser = json.loads(page.start(MAX_FILE_CHARACTERS))
        options = Options(address=browser["address"], entry_state=browser["entryState"])
        super().__init__(options, PageStorage(page.storage))
        self.first_device = "touch" if browser["touch"] else "keyboard"
        self.reduced_motion = browser["reducedMotion"]
        self.upright = browser["upright"]
        self._poll = page.poll
        self._events: list[HostEvent] = []
        pygame.display.init()
        pygame.event.set_blocked(None)

    def next_frame(self, not_before: float) -> float:
        # One call a frame, since each crossing into JavaScript has a cost.
        now_ms, self.upright, self.small, happened = json.loads(self._poll())
        for fields in happened:  # web/arcade/host/events.d.ts declares them
            kind = fields.pop("type")
            if kind == "Sound":
                self.audio.start(BUFFER_SAMPLES)
            elif kind == "KeyLabel":
                self.key_labels.learn(**fields)
            elif kind == "KeyLayout":
                self.key_labels.learn_layout(**fields)
            else:
                self._events.append(EVENTS[kind](**fields))
        return float(now_ms) / 1000

    def events(self) -> list[HostEvent]:
        taken, self._events = self._events, []
        return taken

    def new_canvas(self, size: tuple[int, int]) -> Canvas:
        return Canvas(pygame.display.set_mode(size))

    def present(self, canvas: Canvas) -> None:
        pygame.display.flip()

    def toggle_fullscreen(self) -> None:
        page.toggleFullscreen()

    def offer_file(self, name: str, text: str) -> str:
        page.download(name, text)
        return f"Downloaded {name}"

    def share(self, token: str) -> None:
        page.share(token)

    def has_pack(self, folder: str) -> bool:
        state = page.askForPack(folder)
        if state == "failed":
            raise BadInput("This part could not be fetched. Check the connection, then try again.")
        return bool(state == "here")

    def capture(self, what: Capture) -> None:
        super().capture(what)
        page.capture(what)

    def ask_text(self, label: str, text: str, selected_from: int) -> None:
        page.askText(label, text, selected_from)

    def set_address(self, address: str, depth: int, state: str) -> None:
        page.setAddress(address, depth, state)

    def show_controls(self, device: Device, pads: Sequence[Pad] | None, pause: bool) -> None:
        if pads is not None and pause:
            pads = [*pads, PAUSE_PAD]
        page.showControls(device, json.dumps(pads))

    def announce(self, text: str) -> None:
        page.announce(text)

    def serve(self, commands: Commands) -> None:
        def answer(message: str) -> str:
            return json.dumps(commands(json.loads(message)))

        page.serve(answer)

    def pick_file(self, wanted: Kind | None = None) -> None:
        page.pickFile(wanted or "")

    def open_lab(self) -> None:
        page.openLab()


def open_host() -> Host:
    return PageHost()
