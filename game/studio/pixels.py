"""Pixel art as text, on Pillow images. As in any image editor, y counts down here."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PIL import Image, ImageFilter

from game.graphics import palette
from game.graphics.palette import Colour

Picture = Image.Image

COLOURS: list[Colour] = [value for name, value in vars(palette).items() if name.isupper()]


def blank(width: int, height: int, colour: Colour | None = None) -> Picture:
    return Image.new("RGBA", (width, height), colour or (0, 0, 0, 0))


def from_text(rows: str, legend: Mapping[str, Colour]) -> Picture:
    """One letter to a pixel, with white space between rows. A dot is see-through."""
    lines = rows.split()
    picture = blank(max(map(len, lines)), len(lines))
    for y, line in enumerate(lines):
        for x, letter in enumerate(line):
            if letter != ".":
                picture.putpixel((x, y), legend[letter])
    return picture


def stamp(onto: Picture, picture: Picture, x: int, y: int) -> Picture:
    onto.paste(picture, (x, y), picture)
    return onto


def outlined(picture: Picture, colour: Colour = palette.INK) -> Picture:
    """The same size, so leave a pixel free around the edge."""
    beside = ImageFilter.Kernel((3, 3), (0, 1, 0, 1, 1, 1, 0, 1, 0), scale=1)
    width, height = picture.size
    # Pillow's kernels skip an image's border, so the filter runs on a copy one pixel larger.
    shape = picture.getchannel("A").crop((-1, -1, width + 1, height + 1)).filter(beside)
    edge = blank(width, height)
    edge.paste(colour, mask=shape.crop((1, 1, width + 1, height + 1)))
    return stamp(edge, picture, 0, 0)


def save_sheet(path: Path, frames: Sequence[Picture], columns: int = 0) -> None:
    """Write equal frames in rows, as an indexed PNG. A colour outside the palette is an error."""
    width, height = frames[0].size
    columns = columns or len(frames)
    sheet = blank(width * columns, height * -(-len(frames) // columns))
    for index, frame in enumerate(frames):
        if frame.size != (width, height):
            raise ValueError(f"{path.name}: frame {index} is {frame.size}, not {width, height}")
        stamp(sheet, frame, index % columns * width, index // columns * height)
    indices = {bytes((*colour, 255)): i for i, colour in enumerate(COLOURS, 1)} | {bytes(4): 0}
    data = sheet.tobytes()
    pixels = [data[i : i + 4] for i in range(0, len(data), 4)]
    if strangers := set(pixels) - set(indices):
        raise ValueError(f"{path.name}: {tuple(min(strangers))} is not in the palette")
    indexed = Image.frombytes("P", sheet.size, bytes(indices[pixel] for pixel in pixels))
    indexed.putpalette([part for colour in [(0, 0, 0), *COLOURS] for part in colour])
    path.parent.mkdir(parents=True, exist_ok=True)
    indexed.save(path, optimize=True, transparency=0)
