"""The real main.py on a host that a test controls: its clock, its events and its storage."""

from unittest.mock import patch

import pygame

import main
from game.graphics.canvas import Canvas
from game.host.base import Host
from game.host.events import Gamepad, Key, Opened, Pointer
from game.host.options import Options
from game.host.storage import Storage
from game.shell import launch

SHORT_LEVEL = "\n".join(["-" * 12] * 10 + ["-M--o---F---", "X" * 12])  # won by walking right


class ScriptedHost(Host):
    has_page = True

    def __init__(self, options, storage):
        super().__init__(options, storage)
        pygame.display.init()
        pygame.display.set_mode((1, 1))
        self.now = 0.0
        self.queue, self.files, self.links = [], {}, []
        self.entries = {0: ""}  # the browser's history: an address for each depth
        self.presented = 0
        self.canvas = self.pads = None

    def next_frame(self, not_before):
        return self.now

    def events(self):
        taken, self.queue = self.queue, []
        return taken

    def new_canvas(self, size):
        self.canvas = Canvas(pygame.Surface(size))
        return self.canvas

    def present(self, canvas):
        self.presented += 1

    def toggle_fullscreen(self):
        pass

    def offer_file(self, name, text):
        self.files[name] = text
        return f"Saved {name}"

    def share(self, token):
        self.links.append(f"#{token}")

    def show_controls(self, device, pads, pause):
        self.device, self.pads = device, pads

    def set_address(self, address, depth, state):
        self.place, self.entries[depth], self.entry_state = (address, depth), address, state

    def pick_file(self, wanted=None):
        self.wanted = wanted

    def serve(self, commands):
        self.command = commands


class Rig:
    def __init__(self, storage=None, host_attributes=None, **options):
        self.host = ScriptedHost(Options(**options), storage or Storage())
        vars(self.host).update(host_attributes or {})
        self.navigator = launch.launch(self.host)
        self.arcade = self.navigator.arcade
        self._main = main.main()
        with (
            patch("main.open_host", return_value=self.host),
            patch.object(launch, "launch", return_value=self.navigator),
        ):
            self._main.send(None)

    def reloaded(self):
        host = self.host
        rig = Rig(host.storage, address=host.place[0], entry_state=host.entry_state)
        rig.send()
        return rig

    def frames(self, count=1, hertz=60):
        for _ in range(count):
            self.host.now += 1 / hertz
            self._main.send(None)

    def until(self, condition, frames=3000):
        for _ in range(frames):
            if condition():
                return
            self.frames()
        raise AssertionError(f"it never happened; the menu is {self.title!r}")

    def send(self, *events):
        self.host.queue += events
        self.frames()
        self.until(lambda: not self.navigator.jobs.busy)

    def press(self, *codes):
        for code in codes:
            self.send(Key(code, True), Key(code, False))

    def press_pad(self, index):
        self.send(Gamepad(0, [index]), Gamepad(0))

    def click(self, x, y, touch=False):
        across, down = x / self.host.canvas.width, 1 - y / self.host.canvas.height
        self.send(*(Pointer(phase, 1, across, down, touch) for phase in ("down", "up")))

    def perform(self, request):
        self.navigator.perform(request)
        self.send()

    def choose(self, label, touch=False):
        self.host.now += 0.5  # or it might be the second half of a double click
        self.frames()
        box = next(b.box for b in self.arcade.screen.buttons if b.label == label)
        self.click(box.x + box.width / 2, box.y + box.height - 8, touch)

    def open(self, text):
        self.send(Opened(text))

    def finish(self):
        """Let the run end by itself, and wait out the results' lockout."""
        self.until(lambda: self.arcade.screen)
        self.frames(30)

    @property
    def title(self):
        return self.arcade.screen and self.arcade.screen.title

    @property
    def screen(self):
        return self.host.command({"type": "screen"})

    @property
    def labels(self):
        return [button.label for button in self.arcade.screen.buttons]

    @property
    def report(self):
        return self.host.command({"type": "state"})
