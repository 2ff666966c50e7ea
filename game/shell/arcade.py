"""The running arcade's state: one scene in the loop, and a stack of menus over it."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, cast

from game.engine.controls import Controls
from game.engine.loop import Loop
from game.host.base import Host
from game.scene import Scene, Size, sound_file, usual_size
from game.shell.debug import Debug
from game.shell.menu_backdrop import MenuBackdrop
from game.shell.requests import AskText
from game.shell.saves import Saves
from game.shell.screens.screen import MenuData, Screen
from game.shell.settings import Settings
from game.shell.workspace import Workspace

if TYPE_CHECKING:  # not imported at the start, to keep that short
    from game.shell.play import Play

SOUNDS = Path(__file__).parent / "sounds"
NOTICE_SECONDS = 5.0


class Arcade:
    def __init__(self, host: Host) -> None:
        self.host = host
        # Made first, because pygame can convert a sprite only once there is a display.
        self.canvas = host.new_canvas(usual_size(host.upright))
        self.loop = Loop()
        self.controls = Controls(host.first_device, host.key_labels)
        self.controls.has_pads = host.has_page
        self.debug = Debug(self.loop)
        self.scene: Scene = MenuBackdrop()
        self.last_play: Play | None = None
        self.screens: tuple[Screen, ...] = ()  # the top one last. Only the navigator changes it
        self.way_back: tuple[Screen, ...] = ()  # the menus that the scene was started from
        self.question: AskText | None = None  # what the host's text box was opened for
        self.clipboard: object = None  # a workspace's, which outlives it
        self.notice = ""
        self.notice_seconds = 0.0  # left to show it
        self.window_stale = False  # the window has lost its picture
        self.saves = Saves(host.storage, self.notify)
        self.load_settings()

    @property
    def screen(self) -> Screen | None:
        """The top menu, laid out for things as they are now."""
        if not self.screens:
            return None
        host, screen = self.host, self.screens[-1]
        size, device = usual_size(host.upright), self.controls.device
        rest = self.controls.key_name, self.debug.on, host.has_page, host.can_quit
        room = host.small or host.upright, self.notice_seconds > 0
        screen.update(MenuData(size, device, self.settings, self.saves.records, *rest, *room))
        return screen

    @property
    def play(self) -> "Play | None":
        return cast("Play", self.scene) if self.scene.is_run else None

    @property
    def workspace(self) -> Workspace | None:
        """The scene, if it is a workspace and no menu is over it."""
        return self.scene if isinstance(self.scene, Workspace) and not self.screens else None

    @property
    def size(self) -> Size:
        """The size of the canvas."""
        upright = self.host.upright
        return usual_size(upright) if self.screens else self.scene.size(upright)

    @property
    def can_pause(self) -> bool:
        return not self.screens and not self.scene.idle

    @property
    def debugging(self) -> bool:
        """The debug panel gives way to every menu but the main one."""
        on_main_menu = isinstance(self.scene, MenuBackdrop) and len(self.screens) == 1
        return self.debug.on and (on_main_menu or not self.screens)

    def change_settings(self, changes: Mapping[str, object]) -> None:
        self.saves.update(settings=changes)
        self._apply_settings()

    def load_settings(self) -> None:
        """Take in what another tab, or an import, has put in the save."""
        self.saves.update()
        self._apply_settings()

    def _apply_settings(self) -> None:
        motion = not self.host.reduced_motion
        defaults = Settings(self.host.default_fps, shake=motion, flashes=motion)
        self.settings = settings = defaults.overlaid(self.saves.settings)
        self.loop.target_fps = settings.fps
        self.controls.bind(settings.keys, settings.buttons)
        loudness = 0 if settings.muted else 0.01
        self.host.audio.set_volumes(settings.music * loudness, settings.effects * loudness)
        if self.play:
            self.play.apply_settings(settings)

    def save_progress(self) -> None:
        if isinstance(self.scene, Workspace):
            self.scene.save()
        self.record_run()
        self.saves.retry()

    def record_run(self) -> None:
        """The one place where a run becomes a record. It costs nothing if the run has not moved."""
        if self.play and (records := self.play.take_records()):
            self.saves.update(records=records)

    def notify(self, notice: str) -> None:
        self.notice, self.notice_seconds = notice, NOTICE_SECONDS
        self.host.announce(notice)

    def beep(self, name: str) -> None:
        self.host.audio.play(sound_file(SOUNDS, name))

    def tick(self) -> None:
        for sound in self.scene.advance(*self.controls.for_tick()):
            self.host.audio.play(sound)
        if self.scene.ticks == self.host.options.ticks:
            self.loop.stop()

    def step(self) -> None:
        """One tick by hand. The run it touches sets no record."""
        self.scene.disqualify()
        self.tick()

    def toggle_debug(self) -> None:
        debug = self.debug
        debug.on, debug.slow = not debug.on, False
        if debug.on:
            self.scene.disqualify()
        elif not self.screens or self.scene.idle:
            self.loop.resume()
