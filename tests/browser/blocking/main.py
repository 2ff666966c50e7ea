"""A plain desktop game with no `async`. It runs what a test hands it, in the middle of its loop."""

import json
import platform
import queue  # noqa: F401
import threading  # noqa: F401
from pathlib import Path

import pygame

pygame.init()
screen = pygame.display.set_mode((320, 240))
clock = pygame.time.Clock()
window = platform.window
window.saved = Path("score").read_text() if Path("score").exists() else "nothing"

while not pygame.event.get(pygame.QUIT):
    if source := getattr(window, "order", None):
        window.order = None
        exec(source, names := dict(globals()))
        window.answer = json.dumps([names.get("result")])
    screen.fill("navy")
    pygame.display.flip()
    clock.tick(60)

Path("score").write_text("after the loop")
