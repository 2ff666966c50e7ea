"""The Lab's frame as the editor meets it: JSON messages in, and pygame's events."""

import json
import shutil
import wave
import zipfile
from io import BytesIO

import pygame

from game.host.sdl.keycodes import CODES
from game.lab.commands import answer_json
from game.lab.session import Session

SCANCODES = {code: scancode for scancode, code in CODES.items()}


class Lab:
    def __init__(self, folder):
        self.session = Session(folder)
        self.held = set()
        pygame.event.clear()

    def ask(self, kind, **details):
        if kind in ("open", "files"):  # as the frame's script does
            for path in self.session.folder.iterdir():
                shutil.rmtree(path) if path.is_dir() else path.unlink()
            for name, data in details.pop("files", {}).items():
                (self.session.folder / name).parent.mkdir(parents=True, exist_ok=True)
                (self.session.folder / name).write_bytes(data)
        return json.loads(answer_json(self.session, json.dumps({"type": kind, **details})))

    def key(self, code, down):
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        pygame.event.post(pygame.Event(kind, scancode=SCANCODES[code], key=0))

    def mouse(self, x, from_top, button=None, down=True):
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        details = {"button": button} if button else {}
        kind = kind if button else pygame.MOUSEMOTION
        pygame.event.post(pygame.Event(kind, pos=(x, from_top), **details))

    def run(self, ticks, *codes):
        """Hold those keys for that many ticks, and draw."""
        for code in self.held ^ set(codes):
            self.key(code, code in codes)
        self.held = set(codes)
        for _ in range(ticks):
            self.session.read_events()
            self.session.tick()
        self.session.draw()
        return self.state

    @property
    def state(self):
        return self.session.live.state

    @property
    def mistake(self):
        return self.ask("look")["mistake"]

    def patch(self, colour):
        """Where a colour is in the window, as pygame counts: (left, top, width, height)."""
        mask = pygame.mask.from_threshold(pygame.display.get_surface(), colour, (70, 100, 70))
        (box,) = mask.get_bounding_rects()
        return tuple(box)


def game(step="pass", draw="pass", top="", fields="n: int = 0"):
    """A small project. Its `top` is on line 5, its `step` on line 11 and its `draw` on line 15."""
    return f"""import pygame
from dataclasses import dataclass, field
from game.lab.kit import *
WIDTH, HEIGHT, TICK_SECONDS = 400, 300, 1 / 60
{top}
@dataclass
class State:
    {fields}
def step(state, keys):
    state.n += 1
    {step}
    return state
def draw(canvas, state):
    canvas.clear("black")
    {draw}
"""


def png(colour, size=(10, 20)):
    picture, file = pygame.Surface(size), BytesIO()
    picture.fill(colour)
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def zip_of(files):
    with zipfile.ZipFile(data := BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


def wav():
    file = BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 2, 22050, 0, "NONE", ""))
        sound.writeframes(b"\x10\x10" * 220500)
    return file.getvalue()
