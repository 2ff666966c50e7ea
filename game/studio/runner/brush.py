"""Strokes and shading that the runner's pictures share. y counts down."""

from collections.abc import Sequence

import numpy as np
from PIL import ImageChops, ImageDraw

from game.graphics import palette as p
from game.graphics.palette import Colour
from game.studio.pixels import Picture, blank, from_text

Point = tuple[float, float]

LEGEND = {
    **{"k": p.INK, "n": p.NIGHT, "d": p.DUSK, "l": p.SLATE, "a": p.ASH, "i": p.MIST, "w": p.WHITE},
    **{"W": p.WINE, "r": p.RED, "o": p.CORAL, "p": p.PEACH},
    **{"b": p.BARK, "c": p.CLAY, "t": p.TAN, "s": p.SAND},
    **{"O": p.ORANGE, "g": p.GOLD, "y": p.LEMON},
    **{"F": p.PINE, "M": p.MOSS, "L": p.LEAF, "I": p.LIME, "e": p.TEAL, "m": p.MINT},
    **{"N": p.NAVY, "B": p.BLUE, "S": p.SKY, "C": p.ICE},
    **{"P": p.PLUM, "v": p.VIOLET, "K": p.PINK, "h": p.BLUSH},
}


def drawn(rows: str) -> Picture:
    return from_text(rows, LEGEND)


def stroke(onto: Picture, path: Sequence[Point], radii: Sequence[float], colour: Colour) -> Picture:
    """A Bezier curve through the first and last points, swelling through each radius in turn."""
    shares = np.linspace(0, 1, 80)
    points = np.array(path, dtype=float)[:, :, None]
    while len(points) > 1:
        points = points[:-1] * (1 - shares) + points[1:] * shares
    widths = np.interp(shares, np.linspace(0, 1, len(radii)), radii)
    ys, xs = np.indices((onto.height, onto.width))
    inside = np.hypot(xs[..., None] - points[0, 0], ys[..., None] - points[0, 1]) <= widths
    for y, x in np.argwhere(inside.any(axis=2)).tolist():
        onto.putpixel((x, y), colour)
    return onto


def rim(picture: Picture, colour: Colour, dx: int, dy: int) -> Picture:
    """Recolour the pixels that have nothing dx, dy away: (2, 2) shades, (-1, -1) lights."""
    shape = picture.getchannel("A")
    beyond = shape.crop((dx, dy, shape.width + dx, shape.height + dy))
    picture.paste(colour, mask=ImageChops.subtract(shape, beyond))
    return picture


def within(picture: Picture, detail: Picture) -> Picture:
    """Paint a detail, but only where the picture already is."""
    picture.paste(detail, mask=ImageChops.darker(picture.getchannel("A"), detail.getchannel("A")))
    return picture


def block(onto: Picture, x: int, y: int, width: int, height: int, colour: Colour | None) -> Picture:
    """A colour of None erases."""
    onto.paste(blank(width, height, colour), (x, y))
    return onto


def polygon(onto: Picture, corners: Sequence[Point], colour: Colour) -> Picture:
    ImageDraw.Draw(onto).polygon(list(corners), colour)
    return onto
