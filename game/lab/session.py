"""The code that the Lab is running, with its window, its clock and its input."""

import random
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.engine.loop import Loop
from game.engine.rng import SEEDS
from game.graphics.canvas import Canvas
from game.graphics.palette import CORAL, INK
from game.graphics.text import wrap
from game.lab import assets
from game.lab.console import Console
from game.lab.devices import Devices
from game.lab.half_typed import Change
from game.lab.hot_reload import LiveLesson
from game.lab.mistakes import Mistake
from game.lab.project import MAIN
from web.lab_kind import is_script

if TYPE_CHECKING:  # not imported at the start, to keep that short
    from game.lab.course.page import Page

IN_PAGE = sys.platform == "emscripten"


class Session:
    live: LiveLesson

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.start_at(folder / MAIN, MAIN)
        self.loop = Loop(0 if IN_PAGE else 60)
        self.devices = Devices()
        self.has_script = False  # the page runs that, and meanwhile `live` does not run
        self.script_starts = 0  # the page starts it over whenever this goes up
        self.lacks = ""  # the variant of the runtime that the code's imports need, if another
        self.last_reported_tick: int | None = None  # the tick that the page last asked about
        self._drawn: object = None
        pygame.display.init()
        assets.start_mixer()
        self.files_changed()
        self.open(None)

    def start_at(self, path: Path, file: str) -> None:
        """Choose the main file, which mistakes call `file`, for the next `open`."""
        self.path, self.file = path, file

    def open(self, source: str | None, page: "Page | None" = None, play: bool = False) -> None:
        """Start afresh. In `play` there is no editor, so a mistake shows on the picture."""
        self.has_script = False
        self.page, self.play_only = page, play
        self.source = page.starter if page else ""
        self.console = Console(echo=sys.stdout)
        self._script_mistake: Mistake | None = None
        original, given = (page.starter, page.given) if page else (None, None)
        seed = random.randrange(SEEDS)
        self.live = LiveLesson(self.file, self.path, seed, self.console, original, given, play)
        self._drawn = self.last_reported_tick = None
        self._silence()
        self.loop.start()
        if source is not None:
            self.edit(source, restart=True)

    def edit(self, source: str, restart: bool = False, change: Change | None = None) -> None:
        """`source` is the main file's text, or else that of the changed file, which is saved."""
        file = change.file if change else self.file
        if file == self.file:
            self.source = source
        self._script_mistake = None
        if self.page is None and is_script(self.source):
            return self._start_script(source, file)
        with suppress(Mistake), self.live.lesson.running():  # A field may be a property.
            if self.page and self.page.is_out_of_sight(self.live.state, self.live.lesson.size):
                restart = True  # or a correct edit would have no visible effect
        if restart:
            self._silence()
        self._fit_window()  # the top of a file may load pictures, which needs a window
        with assets.heard_through(assets.mixer_speaker):
            self.live.edit(self.source, restart, change)
        self.has_script = False
        return self.draw()

    def restart(self) -> None:
        self.edit(self.source, restart=True)

    def files_changed(self) -> None:
        sys.path_importer_cache.clear()  # `invalidate_caches` would fetch the whole library
        assets.use_folder(self.folder)

    @property
    def mistake(self) -> Mistake | None:
        return self._script_mistake or (None if self.has_script else self.live.mistake)

    def pause(self) -> None:
        if not self.loop.paused and pygame.mixer.get_init():
            pygame.mixer.pause()
            pygame.mixer.music.pause()
        self.loop.pause()

    def resume(self) -> None:
        self.read_events()
        self.loop.resume()
        if pygame.mixer.get_init():
            pygame.mixer.unpause()
            pygame.mixer.music.unpause()

    def seek(self, tick: int) -> None:
        self.pause()
        self.live.seek(tick)

    def step(self, by: int) -> None:
        """Forward goes through the recorded ticks first, and only then runs a new one."""
        self.pause()
        history = self.live.history
        if history.now.tick + by <= history.moments[-1].tick:
            self.seek(history.now.tick + by)
        else:
            self.read_events()
            self.tick()

    def read_events(self) -> None:
        for event in pygame.event.get():
            if event.type == pygame.QUIT and not IN_PAGE:
                self.loop.stop()
            elif event.type == pygame.WINDOWEXPOSED:
                self._drawn = None
            self.devices.handle(event, self.live.lesson.size[1])
        if self.loop.paused:  # only keys that are still down count in the next tick
            self.devices.keyboard.forget_presses()
        self.loop.tick_seconds = self.live.lesson.tick_seconds

    def tick(self) -> None:
        if not self.has_script:
            with assets.heard_through(assets.mixer_speaker):
                self.live.advance(self.devices.for_tick(self.live.lesson.size))

    def draw(self) -> None:
        blend = 1.0 if self.live.halted else self.loop.blend
        picture = (self.live.revision, blend, self.mistake, self.lacks)
        if picture == self._drawn or (self.has_script and not self._shows_mistake):
            return
        self._drawn = picture
        canvas = Canvas(self._fit_window())
        if not self.has_script:
            with assets.heard_through(None if self.loop.paused else assets.mixer_speaker):
                self.live.draw(canvas, blend)
        if self._shows_mistake:
            _draw_mistake(canvas, str(self.mistake))
        pygame.display.flip()

    @property
    def _shows_mistake(self) -> bool:
        return self.play_only and self.mistake is not None and not self.lacks

    def _fit_window(self) -> pygame.Surface:
        window = pygame.display.get_surface()
        if window and window.size == self.live.lesson.size:
            return window
        return pygame.display.set_mode(self.live.lesson.size)

    def _start_script(self, source: str, file: str) -> None:
        """After a syntax error, the version before it runs on."""
        from game.lab.script import check_syntax

        try:
            check_syntax(source, file)
        except Mistake as mistake:
            self._script_mistake = mistake
            return
        self.has_script = True
        self.script_starts += 1
        self._silence()
        self.resume()

    def script_failed(self, traceback: str, summary: str) -> None:
        from game.lab.script import mistake_in

        found = mistake_in(traceback, summary, self.folder, self.file)
        self._script_mistake = self._script_mistake or found

    def _silence(self) -> None:
        if pygame.mixer.get_init():
            pygame.mixer.stop()
            pygame.mixer.music.stop()


def _draw_mistake(canvas: Canvas, text: str) -> None:
    canvas.shade(INK, 200)
    for row, line in enumerate(wrap(f"This game has stopped.\n{text}", canvas.width - 32)):
        canvas.draw_text(line, 16, canvas.height - 32 - 24 * row, CORAL)
