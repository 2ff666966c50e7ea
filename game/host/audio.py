"""Effects and a looping tune, through pygame.mixer. Without a sound device it does nothing."""

from pathlib import Path

import pygame

RATE = 22050  # the sounds' own, so nothing is resampled
BUFFER_SAMPLES = 512
VOICES = 16


class Audio:
    def __init__(self) -> None:
        self._on = False
        self._effects: dict[Path, pygame.mixer.Sound] = {}
        self._effects_volume = self._music_volume = 1.0
        self._tune: Path | None = None
        self._paused = False

    def start(self, buffer_samples: int = BUFFER_SAMPLES) -> None:
        try:
            pygame.mixer.init(RATE, channels=1, buffer=buffer_samples)
        except pygame.error:
            return
        pygame.mixer.set_num_channels(VOICES)
        self._on = True
        self.set_volumes(self._music_volume, self._effects_volume)

    def set_volumes(self, music: float, effects: float) -> None:
        self._music_volume, self._effects_volume = music, effects
        if self._on:
            pygame.mixer.music.set_volume(music)
            for sound in self._effects.values():
                sound.set_volume(effects)

    def play(self, path: Path) -> None:
        """A missing file is silence: not every event has a sound, and a page's arrive late."""
        if not self._on or not self._effects_volume:
            return
        if path not in self._effects:
            if not path.exists():
                return
            self._effects[path] = pygame.mixer.Sound(path)
            self._effects[path].set_volume(self._effects_volume)
        self._effects[path].stop()  # copies of one sound would pile up into noise
        self._effects[path].play()

    def loop(self, tune: Path | None, paused: bool) -> None:
        """Say each frame what should be playing."""
        if not self._on:
            return
        music = pygame.mixer.music
        if tune != self._tune:
            music.stop()
            self._tune, self._paused = None, False
            if tune and tune.exists():
                music.load(tune)
                music.play(loops=-1)
                self._tune = tune
        if paused != self._paused:
            self._paused = paused
            (music.pause if paused else music.unpause)()
