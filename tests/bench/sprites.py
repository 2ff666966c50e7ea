"""1,000 alpha-blended sprites. This file runs natively and in the bare page."""

import random
import time
import zlib

import pygame

COUNT, SIDE, SCREEN = 1000, 32, (800, 450)
SECONDS = 0.3


def measure():
    """Every pixel has a random alpha, so no blitter can take a short cut."""
    pygame.display.init()
    screen = pygame.display.set_mode(SCREEN, depth=32)
    dice = random.Random(1)
    noise = dice.randbytes(SIDE * SIDE * 4)
    sprite = pygame.image.frombytes(noise, (SIDE, SIDE), "RGBA").convert_alpha()
    batch = [(sprite, [dice.randrange(side - SIDE) for side in SCREEN]) for _ in range(COUNT)]
    screen.fill("teal")
    screen.fblits(batch)
    pixels = zlib.crc32(pygame.image.tobytes(screen, "RGB"))
    began, times = time.perf_counter(), 0
    while (passed := time.perf_counter() - began) < SECONDS:
        screen.fblits(batch)
        times += 1
    return {"ms": passed / times * 1000, "pixels": pixels}
