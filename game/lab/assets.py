"""Sprites and sounds by name: the project's own files first, and then the gallery's."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

import pygame
from pygame.mixer import Sound as _MixerSound

from game.graphics.sheets import SheetFolder
from game.graphics.sprites import Sprite
from game.lab.spelling import nearest

GALLERY = SheetFolder(Path(__file__).parent / "gallery")
SUFFIXES = {
    "sprite": (".png", ".jpg", ".jpeg", ".gif", ".bmp"),
    "sound": (".ogg", ".wav", ".mp3"),
}

Speaker = Callable[[Path], object]

_folders = [Path.cwd(), GALLERY.path]
_speaker: Speaker | None = None
_has_host = False  # An ordinary program has none, and its sounds just play.


def use_folder(folder: Path | None) -> None:
    """For whatever hosts a `step` and a `draw`. Call it again when the project's files change."""
    global _has_host
    _has_host = True
    _folders[:] = [folder, GALLERY.path] if folder else [GALLERY.path]
    for remembered in (_find, sprite_frames, _load_sound):
        remembered.cache_clear()


def listing(folder: Path, kind: str) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.suffix.lower() in SUFFIXES[kind])


@cache
def _find(name: str, kind: str) -> Path:
    """By its path in the project, with or without the ending."""
    if not isinstance(name, str):
        raise TypeError(f'A {kind}\'s name goes in quotes, such as "coin".')
    within, _, wanted = name.replace("\\", "/").rpartition("/")
    paths = [path for folder in _folders for path in listing(folder / within, kind)]
    for path in paths:
        if wanted.lower() in (path.name.lower(), path.stem.lower()):
            return path
    meant = nearest(name, (f"{within}/{path.stem}".lstrip("/") for path in paths))
    advice = f'Did you mean "{meant}"?' if meant else "Pick one from the gallery, or add a file."
    raise LookupError(f'No {kind} is called "{name}". {advice}')


@cache
def sprite_frames(name: str) -> list[Sprite]:
    path = _find(name, "sprite")
    if path.parent == GALLERY.path:
        return GALLERY.frames(path.stem)
    try:
        return [pygame.image.load(path).convert_alpha()]
    except pygame.error as error:
        raise ValueError(f"{path.name} cannot be read as a picture: {error}") from None


def sprite_size(name: str) -> tuple[int, int]:
    """A sprite's width and height."""
    return sprite_frames(name)[0].size


@contextmanager
def heard_through(speaker: Speaker | None) -> Iterator[None]:
    """Sounds play only inside this block, as code also runs for dry runs and checks."""
    global _speaker
    before, _speaker = _speaker, speaker
    try:
        yield
    finally:
        _speaker = before


def play_sound(name: str) -> None:
    """Play a sound from the gallery or from the project's files. Call it in `step`."""
    path = _find(name, "sound")
    if not _has_host:
        start_mixer()
        return mixer_speaker(path)
    _load_sound(path)  # now, so that a damaged file is blamed on the line that asked for it
    if _speaker:
        _speaker(path)
    return None


def start_mixer() -> None:
    """With no sound device, a silent one takes its place, so that the same code runs."""
    try:
        pygame.mixer.init()
    except pygame.error:
        os.environ["SDL_AUDIODRIVER"] = "dummy"
        with suppress(pygame.error):
            pygame.mixer.init()


def mixer_speaker(path: Path) -> None:
    if sound := _load_sound(path):
        sound.stop()  # copies of one sound would pile up into noise
        sound.play()


@cache
def _load_sound(path: Path) -> _MixerSound | None:
    try:
        return _MixerSound(path) if pygame.mixer.get_init() else None
    except pygame.error as error:
        raise ValueError(f"{path.name} cannot be read as a sound: {error}") from None


class Sound(_MixerSound):
    """Stands in for pygame's own, so that it too keeps quiet out of play."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        start_mixer()
        super().__init__(*arguments, **options)

    def play(self, *arguments: Any, **options: Any) -> Any:
        return super().play(*arguments, **options) if _speaker else None
