"""A picture in each pixel format that loading and converting give."""

import random

import pygame

KEY = (255, 0, 255)


def drawn(size):
    """A speckled oval with a soft edge, on a clear ground of KEY's colour."""
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fill((*KEY, 0))
    pygame.draw.ellipse(picture, (40, 90, 200, 120), picture.get_rect())
    inner = pygame.draw.ellipse(picture, (40, 200, 90), picture.get_rect().inflate(-6, -6))
    dice = random.Random(1)
    for _ in range(size[0]):
        at = [dice.randrange(side // 2) + side // 4 for side in size]
        picture.fill([*dice.randbytes(3)], (at, (inner.w // 8, 2)))
    return picture


def as_loaded(picture, mode):
    return pygame.image.frombytes(pygame.image.tobytes(picture, mode), picture.get_size(), mode)


def rgb(picture):
    masks = (0xFF, 0xFF00, 0xFF0000, 0)
    return as_loaded(picture, "RGB").convert(pygame.Surface((1, 1), 0, 24, masks))


def indexed(picture):
    palette = [(r, g, b) for r in range(0, 256, 51) for g in range(0, 256, 51) for b in (0, 255)]
    result = pygame.Surface(picture.get_size(), depth=8)
    result.set_palette(palette)
    result.blit(rgb(picture), (0, 0))
    return result


FORMATS = {
    "convert()": lambda picture: picture.convert(),
    "convert_alpha()": lambda picture: picture.convert_alpha(),
    "JPEG": rgb,  # And a PNG with no alpha.
    "BMP": lambda picture: picture.convert(24),
    "PNG": lambda picture: as_loaded(picture, "RGBA"),
    "GIF": indexed,  # And a PNG with a palette.
}


def picture(form, size=(64, 64), key=False, alpha=None):
    result = FORMATS[form](drawn(size))
    if key:
        result.set_colorkey(KEY)
    if alpha:
        result.set_alpha(alpha)
    return result
