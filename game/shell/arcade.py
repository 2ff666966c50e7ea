"""The running arcade: one scene in the loop, and a stack of menus over it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.engine.controls import Controls
from game.engine.loop import Loop
from game.host.base import Host
from game.scene import Scene
from game.shell.debug import Debug
from game.shell.lobby import Lobby
from game.shell.play import Play, sound_file
from game.shell.records import Record
from game.shell.saves import Saves
from game.shell.screens.screen import Screen
from game.shell.settings import Settings

SOUNDS = Path(__file__).parent / "sounds"
NOTICE_SECONDS = 5.0

Job = Iterator[None]  # slow work that yields between its parts, so that no frame is long


class Arcade:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.loop = Loop()
        self.controls = Controls(host.first_device)
        self.debug = Debug(self.loop)
        self.scene: Scene = Lobby()
        self.last_play: Play | None = None
        self.screens: list[Screen] = []
        self.job: Job | None = None
        self.notice = ""
        self.notice_seconds = 0.0  # left to show it
        self.redraws = 0  # raised when the picture is stale for a reason the painter cannot see
        self.saves = Saves(host.storage, self.say)
        self.change()

    @property
    def screen(self) -> Screen | None:
        return self.screens[-1] if self.screens else None

    @property
    def play(self) -> Play | None:
        return self.scene if isinstance(self.scene, Play) else None

    @property
    def can_pause(self) -> bool:
        return not self.screens and self.scene.has_pause_menu and not self.scene.idle

    @property
    def debugging(self) -> bool:
        """The debug panel gives way to every menu but the main one."""
        on_main_menu = isinstance(self.scene, Lobby) and len(self.screens) == 1
        return self.debug.on and (on_main_menu or not self.screens)

    def change(self, **changes: Any) -> None:
        """Store these settings, take in any from another tab, and put them all into effect."""
        self.saves.update(settings=changes)
        lively = not self.host.reduced_motion
        defaults = Settings(self.host.default_fps, shake=lively, flashes=lively)
        self.settings = settings = defaults.overlaid(self.saves.settings)
        self.loop.target_fps = settings.fps
        self.controls.bind(settings.keys)
        loudness = 0 if settings.muted else 0.01
        self.host.audio.set_volumes(settings.music * loudness, settings.effects * loudness)
        if self.play:
            self.play.obey(settings)
        self.redraws += 1

    def enter(self, scene: Scene) -> None:
        self.keep_record()
        self.scene = scene
        self.last_play = self.play or self.last_play
        self.screens = []
        self.controls.forget_presses()
        self.loop.start()

    def keep_record(self) -> None:
        """A run counts when it ends, and also when the player leaves it."""
        if (play := self.play) and play.counts and play.kept_ticks != play.run.ticks:
            game, run = play.game, play.run
            play.kept_ticks = run.ticks
            record = Record.of(run.replay, game.best_by, game.secured(run.state))
            self.saves.update(records={play.record_key: record})

    def show(self, screen: Screen) -> None:
        if not self.screens and not self.scene.idle:
            self.loop.pause()
        self.screens.append(screen)

    def back(self) -> None:
        self.screens.pop()
        if not self.screens:
            self.controls.forget_presses()
            self.loop.resume()

    def say(self, notice: str) -> None:
        self.notice, self.notice_seconds = notice, NOTICE_SECONDS
        self.host.announce(notice)

    def beep(self, name: str) -> None:
        self.host.audio.play(sound_file(SOUNDS, name))

    def tick(self) -> None:
        for sound in self.scene.tick(*self.controls.for_tick()):
            self.host.audio.play(sound)
        if self.loop.tick == self.host.options.ticks:
            self.loop.stop()

    def step(self) -> None:
        """One tick by hand. The run it touches sets no record."""
        self.disqualify()
        self.loop.tick += 1
        self.tick()

    def disqualify(self) -> None:
        if self.play and not self.play.run.over:
            self.play.run.replay.debugged = True
