"""Writes sprite sheets as `game.graphics.sheets` reads them."""

import json
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from game.graphics.sheets import INDEX_FILE, SheetFolder
from game.studio.kit.pixels import LEGEND, Picture, Sheets, blank, stamp

COLOURS = list(LEGEND.values())


def save_sheet(path: Path, frames: Sequence[Picture]) -> None:
    """Write equal frames in a row, as an indexed PNG. A colour outside the palette is an error."""
    width, height = frames[0].size
    sheet = blank(width * len(frames), height)
    for index, frame in enumerate(frames):
        if frame.size != (width, height):
            raise ValueError(f"{path.name}: frame {index} is {frame.size}, not {width, height}")
        stamp(sheet, frame, index * width, 0)
    indices = {bytes((*colour, 255)): i for i, colour in enumerate(COLOURS, 1)} | {bytes(4): 0}
    data = sheet.tobytes()
    pixels = [data[i : i + 4] for i in range(0, len(data), 4)]
    if unknown := set(pixels) - set(indices):
        raise ValueError(f"{path.name}: {tuple(min(unknown))} is not in the palette")
    indexed = Image.frombytes("P", sheet.size, bytes(indices[pixel] for pixel in pixels))
    indexed.putpalette([part for colour in [(0, 0, 0), *COLOURS] for part in colour])
    path.parent.mkdir(parents=True, exist_ok=True)
    indexed.save(path, optimize=True, transparency=0)


def save_sheets(folder: SheetFolder, sheets: Sheets) -> None:
    """All of a game's sheets, and the index of their frame widths."""
    for name, frames in sheets.items():
        save_sheet(folder.file(name), frames)
    widths = {name: frames[0].width for name, frames in sorted(sheets.items())}
    (folder.path / INDEX_FILE).write_text(json.dumps(widths, indent=2) + "\n", encoding="utf-8")
