"""What games call in each frame, and as they load."""

import base64
import math
import tempfile
from functools import partial
from pathlib import Path

import pygame
from pygame import draw, gfxdraw, transform

from .pictures import FORMATS, picture

LINE = "Score: 12,345  Lives: 3"
STAR = [(300 + math.cos(n * 2.51) * 90, 300 + math.sin(n * 2.51) * 90) for n in range(5)]


def everyday(screen):
    size, font = screen.get_size(), pygame.font.Font(None, 32)
    sprite, small = picture("convert_alpha()"), picture("convert()", (320, 180))
    tile, mask = picture("convert()", (32, 32)), pygame.mask.from_surface(sprite)
    tiles = [(tile, (x, y)) for x in range(0, 640, 32) for y in range(0, 320, 32)]
    veil = pygame.Surface(size, pygame.SRCALPHA)
    veil.fill((0, 0, 0, 150))
    rects = [pygame.Rect(n * 7, n * 3, 20, 20) for n in range(200)]

    def blit(*how, **settings):
        return partial(screen.blit, picture(*how, **settings), (0, 0))

    return {
        "fill the screen": partial(screen.fill, "navy"),
        "background, no convert()": blit("JPEG", size),
        "background with alpha, no convert()": blit("PNG", size),
        "background, convert()": blit("convert()", size),
        "background, set_alpha": blit("convert()", size, alpha=99),
        "see-through veil": partial(screen.blit, veil, (0, 0)),
        "sprite, convert_alpha()": blit("convert_alpha()"),
        "sprite, no convert()": blit("PNG"),
        "sprite with a key, convert()": blit("convert()", key=True),
        "sprite with a key, no convert()": blit("JPEG", key=True),
        "alpha sprite, set_alpha": blit("convert_alpha()", alpha=99),
        "200 tiles": partial(screen.blits, tiles),
        "glow": partial(screen.blit, sprite, (9, 9), None, pygame.BLEND_RGB_ADD),
        "new Surface": partial(pygame.Surface, (200, 200), pygame.SRCALPHA),
        "copy": sprite.copy,
        "rotate": partial(transform.rotate, sprite, 33),
        "rotozoom": partial(transform.rotozoom, sprite, 33, 1.3),
        "flip": partial(transform.flip, sprite, True, False),
        "scale to the screen": partial(transform.scale, small, size),
        "smoothscale": partial(transform.smoothscale, sprite, (150, 150)),
        "rect": partial(draw.rect, screen, "red", (10, 10, 200, 40)),
        "circle": partial(draw.circle, screen, "red", (300, 300), 40),
        "line": partial(draw.line, screen, "red", (10, 10), (400, 300), 3),
        "polygon": partial(draw.polygon, screen, "red", STAR),
        "text": partial(font.render, LINE, True, "white"),
        "mask from a sprite": partial(pygame.mask.from_surface, sprite),
        "mask overlap": partial(mask.overlap, mask, (55, 55)),
        "collidelistall": partial(rects[99].collidelistall, rects),
    }


def transforms():
    calls = {}
    for form in FORMATS:
        image = picture(form, (128, 128))
        ways = {
            "rotate": partial(transform.rotate, image, 33),
            "rotate 90": partial(transform.rotate, image, 90),
            "rotozoom": partial(transform.rotozoom, image, 33, 1.3),
            "zoom": partial(transform.rotozoom, image, 0, 1.3),
            "flip x": partial(transform.flip, image, True, False),
            "flip y": partial(transform.flip, image, False, True),
            "scale up": partial(transform.scale, image, (300, 300)),
            "scale down": partial(transform.scale, image, (50, 50)),
            "scale2x": partial(transform.scale2x, image),
            "grayscale": partial(transform.grayscale, image),
            "invert": partial(transform.invert, image),
            "average_color": partial(transform.average_color, image),
            "convert": image.convert,
            "convert_alpha": image.convert_alpha,
            "copy": image.copy,
            "scroll": partial(image.copy().scroll, 3, 1),
            "get_bounding_rect": image.get_bounding_rect,
            "tobytes": partial(pygame.image.tobytes, image, "RGBA"),
        }
        if form != "GIF":
            ways["smoothscale up"] = partial(transform.smoothscale, image, (300, 300))
            ways["smoothscale down"] = partial(transform.smoothscale, image, (50, 50))
            ways["box_blur"] = partial(transform.box_blur, image, 3)
        calls |= {f"{name}, {form}": call for name, call in ways.items()}
    image = picture("convert_alpha()")
    return calls | {
        "gaussian_blur": partial(transform.gaussian_blur, image, 3),
        "premul_alpha": image.premul_alpha,
        "hsl": partial(transform.hsl, image, 30),
        "subsurface": partial(image.subsurface, (1, 1, 9, 9)),
    }


def drawing(screen):
    box, red, glass = (100, 100, 200, 120), (255, 0, 0), (255, 0, 0, 99)
    ways = {
        "small rect": (draw.rect, red, (9, 9, 4, 4)),
        "rect outline": (draw.rect, red, box, 2),
        "rounded rect": (draw.rect, red, box, 0, 12),
        "rounded outline": (draw.rect, red, box, 3, 12),
        "dot": (draw.circle, red, (300, 300), 3),
        "large circle": (draw.circle, red, (300, 300), 200),
        "ring": (draw.circle, red, (300, 300), 60, 4),
        "aacircle": (draw.aacircle, red, (300, 300), 60),
        "ellipse": (draw.ellipse, red, box),
        "arc": (draw.arc, red, box, 0, 2, 4),
        "thin line": (draw.line, red, (10, 10), (400, 300)),
        "level line": (draw.line, red, (0, 10), (800, 10)),
        "upright line": (draw.line, red, (10, 0), (10, 600)),
        "lines": (draw.lines, red, True, STAR, 2),
        "aaline": (draw.aaline, red, (10, 10), (400, 300)),
        "aalines": (draw.aalines, red, True, STAR),
        "gfxdraw.box": (gfxdraw.box, box, glass),
        "gfxdraw.aacircle": (gfxdraw.aacircle, 300, 300, 60, red),
        "gfxdraw.filled_circle": (gfxdraw.filled_circle, 300, 300, 60, glass),
        "gfxdraw.filled_polygon": (gfxdraw.filled_polygon, STAR, red),
        "gfxdraw.line": (gfxdraw.line, 10, 10, 400, 300, red),
        "set_at": (pygame.Surface.set_at, (5, 5), red),
        "get_at": (pygame.Surface.get_at, (5, 5)),
        "fill a tile": (pygame.Surface.fill, red, (9, 9, 32, 32)),
        "PixelArray": (lambda onto: pygame.PixelArray(onto)[:99].replace(red, (0, 0, 0)),),
    }
    return {name: partial(call, screen, *rest) for name, (call, *rest) in ways.items()}


def text():
    font = pygame.font.Font(None, 32)  # The baseline's pygame.freetype does not start.
    return {
        "smooth": partial(font.render, LINE, True, "white"),
        "jagged": partial(font.render, LINE, False, "white"),
        "on a ground": partial(font.render, LINE, True, "white", "black"),
        "large": partial(pygame.font.Font(None, 120).render, "Game over", True, "white"),
        "wrapped": partial(font.render, LINE * 8, True, "white", wraplength=400),
        "size": partial(font.size, LINE),
        "a new Font for each line": lambda: pygame.font.Font(None, 32).render(LINE, True, "white"),
    }


def masks():
    keyed = picture("convert()", key=True)
    mask = pygame.mask.from_surface(keyed)
    return {
        "from a key": partial(pygame.mask.from_surface, keyed),
        "from a PNG": partial(pygame.mask.from_surface, picture("PNG")),
        "from_threshold": partial(pygame.mask.from_threshold, keyed, (40, 200, 90), (9, 9, 9)),
        "overlap_area": partial(mask.overlap_area, mask, (9, 9)),
        "overlap_mask": partial(mask.overlap_mask, mask, (9, 9)),
        "outline": mask.outline,
        "centroid": mask.centroid,
        "count": mask.count,
        "to_surface": mask.to_surface,
        "get_bounding_rects": mask.get_bounding_rects,
    }


def decoding(samples):
    def loading(name, data):
        file = Path(tempfile.gettempdir(), f"loopcade-bench.{name}")
        file.write_bytes(base64.b64decode(data))
        is_picture = name.endswith(("png", "jpg"))
        return partial(pygame.image.load if is_picture else pygame.mixer.Sound, str(file))

    return {name: loading(name, data) for name, data in samples.items()}
