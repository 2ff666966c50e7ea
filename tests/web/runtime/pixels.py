"""Draws random pixels in every way that our patch touches, and prints a checksum for each.

The same file runs natively and in the browser's runtime.
"""

import random
import zlib

import pygame

BLENDS = [name for name in dir(pygame) if name.startswith(("BLEND_RGB_", "BLEND_RGBA_"))]
# Widths on both sides of each SIMD step and of each branch in copy_run.h.
WIDTHS = (1, 2, 3, 4, 5, 7, 8, 9, 31, 32, 127, 128, 131)
KEY = (255, 0, 255)
dice = random.Random(1)


def noise(width, height=5):
    data = dice.randbytes(width * height * 4)
    surface = pygame.image.frombytes(data, (width, height), "RGBA").convert_alpha()
    # Wholly clear and wholly solid pixels take short cuts.
    surface.set_at((0, 0), (9, 9, 9, 0))
    surface.set_at((0, 1), (9, 9, 9, 255))
    return surface


def faded(surface):
    surface.set_alpha(99)
    return surface


def run_length_encoded(width):
    surface = noise(width).convert()
    surface.set_at((width // 3, 2), KEY)
    surface.set_colorkey(KEY, pygame.RLEACCEL)
    return surface


WAYS = {
    "alpha": lambda onto, width: onto.blit(noise(width), (3, 1)),
    "faded alpha": lambda onto, width: onto.blit(faded(noise(width)), (3, 1)),
    "run-length": lambda onto, width: onto.blit(run_length_encoded(width), (3, 1)),
    "clipped run-length": lambda onto, width: onto.blit(run_length_encoded(width + 2), (-2, 1)),
    "fill": lambda onto, width: onto.fill((1, 2, 3), (3, 1, width, 4)),
}
for blend in BLENDS:
    flags = getattr(pygame, blend)
    WAYS[f"blit {blend}"] = lambda onto, w, f=flags: onto.blit(noise(w), (3, 1), None, f)
    WAYS[f"fill {blend}"] = lambda onto, w, f=flags: onto.fill((200, 9, 99, 77), (3, 1, w, 4), f)


def checksum(draw, mode):
    total = 0
    for width in WIDTHS:
        onto = noise(140, 8) if mode == "RGBA" else noise(140, 8).convert()
        draw(onto, width)
        total = zlib.crc32(pygame.image.tobytes(onto, mode), total)
    return total


pygame.display.init()
pygame.display.set_mode((8, 8), depth=32)
for name, draw in WAYS.items():
    for mode in ("RGB", "RGBA"):
        print(f"{name} onto {mode}: {checksum(draw, mode):08x}")
