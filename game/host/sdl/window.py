"""An SDL window that shows the canvas as large as fits, and reports SDL's events."""

from itertools import count
from pathlib import Path
from time import perf_counter
from typing import Literal

import pygame

from game.engine.errors import BadInput
from game.graphics.canvas import Canvas
from game.graphics.palette import INK
from game.host import title
from game.host.base import Host
from game.host.events import HostEvent, Key, Notice, Opened, Pointer, Signal, Wheel
from game.host.files import read_file
from game.host.options import Options
from game.host.sdl.keycodes import CODES
from game.host.sdl.text_box import TextBox
from game.host.storage import Storage

WINDOW_SIZE = (800, 450)
SETTLE_SECONDS = 0.5
MOUSE = -1  # its pointer id
COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI

_Phase = Literal["down", "move", "up"]
_MOUSE: dict[int, _Phase] = {
    pygame.MOUSEBUTTONDOWN: "down",
    pygame.MOUSEMOTION: "move",
    pygame.MOUSEBUTTONUP: "up",
}
_FINGER: dict[int, _Phase] = {
    pygame.FINGERDOWN: "down",
    pygame.FINGERMOTION: "move",
    pygame.FINGERUP: "up",
}
_PRESSES = (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.MOUSEBUTTONDOWN, pygame.JOYBUTTONDOWN)
_UNSETTLED = (pygame.WINDOWFOCUSLOST, pygame.MOUSEMOTION)
_SIGNALS = {
    pygame.QUIT: Signal("quit"),
    pygame.WINDOWFOCUSLOST: Signal("blur"),
    pygame.WINDOWFOCUSGAINED: Signal("saved-elsewhere"),
    pygame.WINDOWEXPOSED: Signal("redraw"),
    pygame.WINDOWSIZECHANGED: Signal("redraw"),
}


class WindowHost(Host):
    def __init__(self, options: Options, storage: Storage, flags: int = 0) -> None:
        super().__init__(options, storage)
        pygame.display.init()
        pygame.display.set_caption(title())
        self._flags = flags
        self._window = pygame.display.set_mode(WINDOW_SIZE, flags)
        self._windowed_size: tuple[int, int] | None = None  # set while fullscreen
        self._picture = self._window.get_rect()
        self._notices: list[HostEvent] = []
        self._settled_at = 0.0
        self._text_box: TextBox | None = None

    def next_frame(self, not_before: float) -> float:
        return perf_counter()

    def events(self) -> list[HostEvent]:
        happened, self._notices = self._notices, []
        happened += filter(None, map(self._route, pygame.event.get()))
        self.upright = self._window.height > self._window.width
        return [*happened, Signal("quit")] if self.quitting else happened

    def _route(self, event: pygame.Event) -> HostEvent | None:
        if not self._text_box or event.type not in _PRESSES:
            return self.translate(event)
        if answer := self._text_box.handle(event):
            self._text_box = None
        self._notices.append(Signal("redraw"))
        return answer

    def translate(self, event: pygame.Event) -> HostEvent | None:
        # A window that changes size or goes fullscreen reports a blur and mouse moves of its own.
        if event.type == pygame.WINDOWSIZECHANGED:
            self._settled_at = perf_counter() + SETTLE_SECONDS
        if event.type in _UNSETTLED and perf_counter() < self._settled_at:
            return None
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.scancode in CODES:
            return self._key(event)
        editing = self.capturing == "editor"
        if event.type in _MOUSE and not event.touch:
            button = getattr(event, "button", 1) - 1  # SDL counts from 1; 4 and 5 are the wheel
            pointer = self._pointer(_MOUSE[event.type], MOUSE, *event.pos)._replace(button=button)
            return pointer if button < (3 if editing else 1) else None
        if event.type == pygame.MOUSEWHEEL and editing:
            return Wheel(event.precise_x, event.precise_y, bool(pygame.key.get_mods() & COMMAND))
        if event.type in _FINGER:
            x, y = event.x * self._window.width, event.y * self._window.height
            return self._pointer(_FINGER[event.type], event.finger_id, x, y)
        if event.type == pygame.DROPFILE:
            try:
                return Opened(read_file(Path(event.file)))
            except BadInput as error:
                return Notice(str(error))
        return _SIGNALS.get(event.type)

    def _key(self, event: pygame.Event) -> Key:
        code, printed = CODES[event.scancode], pygame.key.name(event.key, use_compat=False).lower()
        self.key_labels.learn(code, printed)
        shift, command = (bool(event.mod & mask) for mask in (pygame.KMOD_SHIFT, COMMAND))
        return Key(code, event.type == pygame.KEYDOWN, printed, shift, command)

    def _pointer(self, phase: _Phase, pointer: int, x: float, y: float) -> Pointer:
        left, top, width, height = self._picture
        return Pointer(phase, pointer, (x - left) / width, (y - top) / height, pointer != MOUSE)

    def new_canvas(self, size: tuple[int, int]) -> Canvas:
        return Canvas(pygame.Surface(size))

    def present(self, canvas: Canvas) -> None:
        canvas = self._text_box.drawn_over(canvas) if self._text_box else canvas
        window = self._window.get_rect()
        fitted = canvas.surface.get_rect().fit(window)
        if not fitted:
            return  # the window has been shrunk to nothing
        self._picture = fitted
        if fitted != window:
            self._window.fill(INK)
        if fitted.size == canvas.surface.size:
            self._window.blit(canvas.surface, fitted)
        else:
            pygame.transform.scale(canvas.surface, fitted.size, self._window.subsurface(fitted))
        pygame.display.flip()

    def toggle_fullscreen(self) -> None:
        if self._windowed_size:
            self._window = pygame.display.set_mode(self._windowed_size, self._flags)
            self._windowed_size = None
        else:
            self._windowed_size = self._window.size
            desktop = pygame.display.get_desktop_sizes()[0]
            self._window = pygame.display.set_mode(desktop, pygame.FULLSCREEN)
        self._settled_at = perf_counter() + SETTLE_SECONDS
        self._notices.append(Signal("redraw"))

    def ask_text(self, label: str, text: str, selected_from: int) -> None:
        self._text_box = TextBox(label, text)
        self._notices.append(Signal("redraw"))

    def offer_file(self, name: str, text: str) -> str:
        """Into the current folder, never over a file that is there."""
        wanted = Path(name).absolute()
        numbered = (wanted.with_stem(f"{wanted.stem}-{n}") if n > 1 else wanted for n in count(1))
        path = next(path for path in numbered if not path.exists())
        try:
            path.write_text(text, encoding="utf-8")
        except OSError as error:
            return f"Cannot write {path}: {error.strerror}."
        return f"Saved as {path}"

    def share(self, token: str) -> None:
        pygame.scrap.put_text(f"#{token}")
        self._notices.append(Notice("Copied. Paste it after the address of any Loopcade page."))
