"""Draws random pixels in every way that our patches touch, and prints a checksum for each.

The same file runs natively and in the browser's runtime. A checksum covers every byte, since even
an unused one decides whether a pixel matches a colour key.
"""

import random
import zlib
from functools import partial
from itertools import product

import pygame
from pygame import gfxdraw, transform

BLENDS = [name for name in dir(pygame) if name.startswith(("BLEND_RGB_", "BLEND_RGBA_"))]
WIDTHS = (1, 2, 3, 4, 9, 34, 131)  # On both sides of a SIMD step, and of each branch in copy_run.h.
RGB, BGR = (0xFF0000, 0xFF00, 0xFF), (0xFF, 0xFF00, 0xFF0000)
FORMATS = {
    "XRGB": (32, (*RGB, 0)),
    "ARGB": (32, (*RGB, 0xFF000000)),
    "XBGR": (32, (*BGR, 0)),
    "ABGR": (32, (*BGR, 0xFF000000)),
    "RGB": (24, (*RGB, 0)),
    "BGR": (24, (*BGR, 0)),
    "RGBA": (32, (0xFF000000, 0xFF0000, 0xFF00, 0xFF)),
    "565": (16, (0xF800, 0x7E0, 0x1F, 0)),
    "palette": (8, (0, 0, 0, 0)),
}
dice = random.Random(1)


def noise(form, width, height=4):
    depth, masks = FORMATS[form]
    surface = pygame.Surface((width, height), pygame.SRCALPHA if masks[3] else 0, depth, masks)
    surface.get_buffer().write(dice.randbytes(surface.get_pitch() * height))
    # Wholly clear and wholly solid pixels take short cuts.
    surface.fill((9, 70, 200, 0), (0, 0, width * 2 // 3 + 1, 1))
    surface.fill((200, 9, 70, 255), (width // 3, 0, width // 2, 2))
    return surface


def sprite(form, width, key=False, alpha=255, flags=0):
    surface = noise(form, width)
    if key:
        surface.set_colorkey(surface.get_at_mapped((width // 2, 1)), flags)
    if alpha != 255:
        surface.set_alpha(alpha)
    return surface


def blit(form, to, width, flags=0, target_alpha=255, at=(3, 1), **settings):
    target = sprite(to, 140, alpha=target_alpha)
    target.blit(sprite(form, width, **settings), at, None, flags)
    return target


def run_length(form, width, at):
    target = noise("XRGB", 140)
    target.blit(sprite(form, width + 2, key=True, flags=pygame.RLEACCEL), at)
    return target


def onto_itself(form, width, flags):
    target = noise(form, 140)
    target.blit(target, (3, 1), (0, 0, width, 3), flags)
    return target


def fill(form, width, flags):
    target = noise(form, 140)
    target.fill((200, 9, 99, 77), (3, 1, width, 2), flags)
    return target


def polygon(draw, width):
    target = noise("XRGB", 40, 40)
    draw(target, [(dice.randrange(40), dice.randrange(40)) for _ in range(width + 2)])
    return target


def changed(change, form, width):
    return change(noise(form, width + 1, 7))


SETTINGS = [{"key": key, "alpha": a} for key in (False, True) for a in (255, None, 0, 99, 128)]
CHANGES = {
    "convert": pygame.Surface.convert,
    "convert_alpha": pygame.Surface.convert_alpha,
    "enlarge": lambda surface: transform.scale(surface, (150, 23)),
    "shrink": lambda surface: transform.scale(surface, (2, 3)),
    "rotozoom": lambda surface: transform.rotozoom(surface, 0, 1.5),
    "flip": lambda surface: transform.flip(surface, True, False),
    "turn over": lambda surface: transform.flip(surface, True, True),
    "invert": transform.invert,
    "grayscale": transform.grayscale,
}
WAYS = {}
for form, to in product(FORMATS, [form for form in FORMATS if form != "RGBA"]):
    pair = partial(blit, form, to)
    for settings in SETTINGS:
        WAYS[f"{form} {settings} onto {to}"] = partial(pair, **settings)
    WAYS[f"{form} onto unblended {to}"] = partial(pair, target_alpha=None)
    WAYS[f"{form} onto {to}, by SDL"] = partial(pair, flags=pygame.BLEND_ALPHA_SDL2)
    for blend, (alpha, target_alpha) in product(BLENDS, ((255, 255), (None, 255), (99, None))):
        flags = getattr(pygame, blend)
        way = partial(pair, flags=flags, alpha=alpha, target_alpha=target_alpha)
        WAYS[f"{form} {alpha} onto {to} {target_alpha}, {blend}"] = way
for form in FORMATS:
    for flags in 0, *(getattr(pygame, blend) for blend in BLENDS):
        WAYS[f"{form} onto itself, {flags}"] = partial(onto_itself, form, flags=flags)
        WAYS[f"fill {form}, {flags}"] = partial(fill, form, flags=flags)
    for name, change in CHANGES.items():
        WAYS[f"{name} {form}"] = partial(changed, change, form)
for form, size in product(("XRGB", "ABGR", "BGR"), ((150, 23), (2, 3))):
    smooth = partial(transform.smoothscale, size=size)
    WAYS[f"smoothscale {form} to {size}"] = partial(changed, smooth, form)
for at in (3, 1), (-2, 1):
    WAYS[f"run-length at {at}"] = partial(run_length, "XRGB", at=at)
for to in "XRGB", "ARGB":
    WAYS[f"premultiplied onto {to}"] = lambda width, to=to: (
        target := noise(to, 140),
        target.blit(noise("ARGB", width).premul_alpha(), (3, 1), None, pygame.BLEND_PREMULTIPLIED),
    )[0]
WAYS["polygon"] = partial(polygon, lambda onto, points: pygame.draw.polygon(onto, "red", points))
WAYS["gfxdraw"] = partial(polygon, lambda onto, at: gfxdraw.filled_polygon(onto, at, (9, 9, 9)))

pygame.display.init()
pygame.display.set_mode((8, 8), depth=32)
for name, way in WAYS.items():
    print(f"{name}: {zlib.crc32(b''.join(way(width).get_buffer().raw for width in WIDTHS)):08x}")
