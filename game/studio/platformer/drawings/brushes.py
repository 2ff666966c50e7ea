"""Strokes that the drawings share. y counts down, and light comes from the top left."""

from collections.abc import Callable, Sequence
from math import atan2, hypot, sin, sqrt, tau

from PIL import Image, ImageDraw

from game.graphics import palette as p
from game.graphics.palette import Colour
from game.studio.pixels import Picture, blank, from_text, stamp

Sheets = dict[str, list[Picture]]

UPRIGHT_HEIGHT = 330

# One letter for each colour of the palette, ramp by ramp. Capitals are the darker ones.
LEGEND: dict[str, Colour] = {
    "K": p.INK, "N": p.NIGHT, "D": p.DUSK, "S": p.SLATE, "a": p.ASH, "m": p.MIST, "w": p.WHITE,
    "W": p.WINE, "R": p.RED, "c": p.CORAL, "p": p.PEACH,
    "B": p.BARK, "C": p.CLAY, "t": p.TAN, "s": p.SAND,
    "O": p.ORANGE, "g": p.GOLD, "l": p.LEMON,
    "P": p.PINE, "M": p.MOSS, "f": p.LEAF, "i": p.LIME,
    "T": p.TEAL, "n": p.MINT,
    "V": p.NAVY, "b": p.BLUE, "k": p.SKY, "e": p.ICE,
    "U": p.PLUM, "v": p.VIOLET, "q": p.PINK, "h": p.BLUSH,
}  # fmt: skip


def art(rows: str) -> Picture:
    return from_text(rows, LEGEND)


def painted(width: int, height: int, letter_at: Callable[[int, int], str]) -> Picture:
    """A picture from a function of x and y that gives a colour's letter, or a dot for none."""
    return art(" ".join("".join(letter_at(x, y) for x in range(width)) for y in range(height)))


def layered(width: int, height: int, *parts: tuple[Picture, int, int]) -> Picture:
    """Pictures and their places, from the back to the front."""
    picture = blank(width, height)
    for part in parts:
        stamp(picture, *part)
    return picture


def standing(picture: Picture, width: int, height: int, lift: int = 0) -> Picture:
    """In the middle of the floor of a larger frame."""
    left, top = (width - picture.width) // 2, height - picture.height - lift
    return layered(width, height, (picture, left, top))


def stamp_round(strip: Picture, picture: Picture, x: int, y: int) -> None:
    """What hangs over one end of a repeating strip comes back at the other."""
    for shift in (-strip.width, 0, strip.width):
        stamp(strip, picture, x + shift, y)


def box(picture: Picture, x: int, y: int, width: int, height: int, letter: str) -> None:
    picture.paste(LEGEND[letter], (x, y, x + width, y + height))


def polygon(picture: Picture, letter: str, *corners: tuple[float, float]) -> None:
    ImageDraw.Draw(picture).polygon(corners, LEGEND[letter])


def line(picture: Picture, letter: str, *points: tuple[float, float]) -> None:
    ImageDraw.Draw(picture).line(points, LEGEND[letter])


def recoloured(picture: Picture, old: str, new: str) -> Picture:
    pairs = zip(old, new, strict=True)
    swaps = {bytes((*LEGEND[a], 255)): bytes((*LEGEND[b], 255)) for a, b in pairs}
    data = picture.tobytes()
    pixels = (data[i : i + 4] for i in range(0, len(data), 4))
    return Image.frombytes("RGBA", picture.size, b"".join(swaps.get(c, c) for c in pixels))


def early_and_late(world: str, early: Sheets, old: str, new: str) -> Sheets:
    """A world's backdrop in its two lights: the late one is the early one in other colours."""
    return {
        f"{world}/{sky}/{name}": [recoloured(frame, old, colours) for frame in frames]
        for sky, colours in (("early", old), ("late", new))
        for name, frames in early.items()
    }


def mirrored(picture: Picture) -> Picture:
    return picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def upturned(picture: Picture) -> Picture:
    return picture.transpose(Image.Transpose.FLIP_TOP_BOTTOM)


def stretched(picture: Picture, width: int, height: int) -> Picture:
    return picture.resize((width, height), Image.Resampling.NEAREST)


def ball(width: int, height: int, ramp: str) -> Picture:
    """An oval, shaded with a ramp of letters from dark to light."""

    def letter_at(x: int, y: int) -> str:
        across, down = (2 * x + 1) / width - 1, (2 * y + 1) / height - 1
        if (flat := across * across + down * down) > 1:
            return "."
        light = -0.45 * across - 0.6 * down + 0.66 * sqrt(1 - flat)
        return ramp[min(len(ramp) - 1, int(((light + 0.75) / 1.75) ** 2 * (len(ramp) - 0.2) + 0.3))]

    return painted(width, height, letter_at)


def bevelled(shape: Picture, ramp: str, depth: int = 1) -> Picture:
    """Any shape in three letters: shadow at the bottom right, body, light at the top left."""
    alpha = shape.getchannel("A")

    def solid(x: int, y: int) -> bool:
        return 0 <= x < shape.width and 0 <= y < shape.height and bool(alpha.getpixel((x, y)))

    def letter_at(x: int, y: int) -> str:
        if not solid(x, y):
            return "."
        if not (solid(x, y - 1) and solid(x - 1, y - 1)):
            return ramp[2]
        return ramp[1] if solid(x + depth, y + depth) else ramp[0]

    return painted(*shape.size, letter_at)


def gear(size: int, teeth: int, turn: float, letter: str, spokes: int = 0) -> Picture:
    """`turn` is in teeth. With spokes it is an open wheel; without, it only has an axle hole."""

    def letter_at(x: int, y: int) -> str:
        across, down = x + 0.5 - size / 2, y + 0.5 - size / 2
        reach = hypot(across, down) / size * 2
        angle = atan2(down, across) / tau - turn / teeth
        rim = 1 if (angle * teeth + 0.25) % 1 < 0.5 else 1 - 2.2 / teeth
        off_spoke = abs((angle * spokes + 0.5) % 1 - 0.5) * reach > 0.02 * spokes
        open_part = reach < 0.13 or (spokes and 0.28 < reach < 0.6 and off_spoke)
        return letter if reach <= rim and not open_part else "."

    return painted(size, size, letter_at)


def swell(x: float, width: int, *waves: tuple[int, float, float]) -> float:
    """A sum of (how many across the width, height, phase) waves, so it repeats seamlessly."""
    return sum(height * sin(tau * count * x / width + phase) for count, height, phase in waves)


def heightened(picture: Picture) -> Picture:
    """With its top row repeated upward, to fill an upright canvas even when it has sunk."""
    taller = stretched(picture.crop((0, 0, picture.width, 1)), picture.width, UPRIGHT_HEIGHT)
    taller.paste(picture, (0, UPRIGHT_HEIGHT - picture.height))
    return taller


def banded(width: int, height: int, bands: Sequence[tuple[str, int]]) -> Picture:
    """A sky. Each (letter, first row) band begins as thin lines that thicken until they join."""
    sky = blank(width, height)
    for letter, top in bands:
        box(sky, 0, top, width, height, letter)
        for above, thickness in ((4, 3), (8, 2), (12, 1), (17, 1)):
            box(sky, 0, top - above, width, thickness, letter)
    return sky


def puffs(width: int, height: int, ramp: str, *rounds: tuple[int, int, int]) -> Picture:
    """A cloud or a treetop, from (centre x, centre y, radius) rounds, back to front."""
    return layered(width, height, *((ball(2 * r, 2 * r, ramp), x - r, y - r) for x, y, r in rounds))
