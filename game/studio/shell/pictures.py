"""The docs' pictures, drawn by the game itself: `python -m game.studio.shell.pictures`."""

import os
from collections.abc import Iterator

import pygame
from PIL import Image

from game.editor.scene import EditorScene
from game.graphics.canvas import Canvas
from game.host.options import Options
from game.host.sdl.window import WindowHost
from game.host.storage import Storage
from game.scene import WIDE
from game.shell.arcade import Arcade
from game.shell.launch import launch
from game.shell.renderer import compose
from game.shell.requests import Remix
from game.shell.table import OPENS_LEVELS, load_game
from game.studio import GAME
from game.studio.kit.pixels import Picture, blank

IMAGES = GAME.parent / "docs/images"
TICKS_A_FRAME = 3
FRAMES = 80
TILE = (400, 225)  # half the canvas, where one px is one px of art
CLIPS = (  # a recorded replay, and the tick to start from
    ("platformer/replays/1-2-gems", 500),
    ("runner/replays/keys", 2500),
    ("shooter/replays/normal", 10_800),
    ("platformer/replays/3-4", 2300),
)


def film(link: str, first_tick: int = 0) -> Iterator[Picture]:
    arcade = launch(WindowHost(Options(address=f"#{link}"), Storage())).arcade
    ticks = first_tick
    while True:
        for _ in range(ticks):
            arcade.tick()
        yield _picture(arcade)
        ticks = TICKS_A_FRAME


def editor() -> Picture:
    """A remix of the first level."""
    navigator = launch(WindowHost(Options(), Storage()))
    navigator.perform(Remix(load_game(OPENS_LEVELS).levels[0]))
    navigator.jobs.hurry()
    if isinstance(scene := navigator.arcade.scene, EditorScene):
        scene.editor.go_to((80, 7))
    return _picture(navigator.arcade)


def _picture(arcade: Arcade) -> Picture:
    canvas = Canvas(pygame.Surface(WIDE))
    compose(arcade, canvas)
    return Image.frombytes("RGB", WIDE, pygame.image.tobytes(canvas.surface, "RGB"))


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    next(film("")).quantize().save(IMAGES / "menu.png", optimize=True)
    editor().quantize().save(IMAGES / "editor.png", optimize=True)
    frames = [blank(*WIDE).convert("RGB") for _ in range(FRAMES)]
    for index, (name, tick) in enumerate(CLIPS):
        link = (GAME.parent / f"tests/{name}.replay").read_text()
        corner = index % 2 * TILE[0], index // 2 * TILE[1]
        for frame, picture in zip(frames, film(link, tick), strict=False):
            frame.paste(picture.resize(TILE, Image.Resampling.NEAREST), corner)
    frames[0].save(
        IMAGES / "games.gif", save_all=True, append_images=frames[1:], duration=50, loop=0
    )


if __name__ == "__main__":
    main()
