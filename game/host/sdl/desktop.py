"""The native host: a resizable window, or none at all under --headless."""

import os
import signal
from time import perf_counter, sleep

import pygame

from game.host.base import Host
from game.host.events import HostEvent
from game.host.options import Options
from game.host.sdl.arguments import read_arguments
from game.host.sdl.disk import DiskStorage
from game.host.sdl.gamepads import Gamepads
from game.host.sdl.window import WindowHost
from game.host.storage import Storage

SHORTEST_SLEEP_SECONDS = 0.002  # so that even an uncapped loop does not spin a core
STUCK_SECONDS = 1.0
QUIT_SIGNALS = [s for s in signal.Signals if s.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


class DesktopHost(WindowHost):
    default_fps = 60
    can_quit = True

    def __init__(self, options: Options) -> None:
        super().__init__(options, DiskStorage(), pygame.RESIZABLE)
        self._gamepads = Gamepads()
        self.audio.start()

    def next_frame(self, not_before: float) -> float:
        sleep(max(SHORTEST_SLEEP_SECONDS, not_before - perf_counter()))
        return perf_counter()

    def translate(self, event: pygame.Event) -> HostEvent | None:
        return self._gamepads.read(event) or super().translate(event)


def open_host() -> Host:
    options = read_arguments()
    if options.headless:
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    # Headless, the player's own saves are neither read nor changed.
    host = WindowHost(options, Storage()) if options.headless else DesktopHost(options)
    _quit_on_signals(host)
    return host


def _quit_on_signals(host: Host) -> None:
    """Ctrl+C, `kill` or a closed terminal ends the arcade as closing its window does."""

    asked_at: list[float] = []

    def ask_to_quit(number: int, frame: object) -> None:
        host.quitting = True
        asked_at.append(perf_counter())
        # Launchers pass a signal on, so one press may come twice. A later one means we are stuck.
        if asked_at[-1] - asked_at[0] > STUCK_SECONDS:
            signal.signal(number, signal.SIG_DFL)
            signal.raise_signal(number)

    for number in QUIT_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN or number == signal.SIGINT:  # keep nohup's
            signal.signal(number, ask_to_quit)
