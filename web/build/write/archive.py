"""The site as one zip, within the limits that itch.io documents for HTML5 games."""

import zipfile
from collections.abc import Mapping
from pathlib import Path

from ...runtime import BuildError
from ..files import write_file, zip_of
from ..record import is_our_zip

MAX_FILES = 1000
MAX_PATH_CHARACTERS = 240
MAX_FILE_MB = 200
MAX_TOTAL_MB = 500
LARGEST_VIEWPORT = 1280, 720  # A larger one would not fit in a laptop's browser.
NEXT_STEPS = """\
To put it on itch.io, open https://itch.io/game/new and:
  1. Set "Kind of project" to HTML.
  2. Upload this zip, and tick "This file will be played in the browser".
  3. Set "Viewport dimensions" to {}.
  4. Tick "Mobile friendly" and "Fullscreen button", and save.
  5. When it plays as it should, set "Visibility" to Public, and send your friends the link."""


def upload_advice(window_size: tuple[int, int] | None) -> str:
    if not window_size:
        return NEXT_STEPS.format("your window's size. 800 x 600 will do: the game is scaled to fit")
    scale = min(1, *(most / side for most, side in zip(LARGEST_VIEWPORT, window_size, strict=True)))
    viewport = "{} x {}".format(*(round(side * scale) for side in window_size))
    own = ", which is the shape of the game's {} x {}".format(*window_size)
    return NEXT_STEPS.format(viewport + own * (scale < 1))


def write_zip(out: Path, files: Mapping[str, bytes]) -> None:
    if out.is_dir():
        raise BuildError(f"{out} is a folder. Give --out the zip's name, such as {out / 'web.zip'}")
    if out.is_symlink() or (out.exists() and not is_our_zip(out)):
        raise BuildError(
            f"No Loopcade build wrote {out}, or it was edited since. "
            "Nothing was changed. Move it away, or choose another --out."
        )
    sizes_mb = [len(data) / 1e6 for data in files.values()]
    for amount, limit, unit in (
        (len(files), MAX_FILES, "files"),
        (max(map(len, files)), MAX_PATH_CHARACTERS, "characters in a path"),
        (max(sizes_mb), MAX_FILE_MB, "MB in one file"),
        (sum(sizes_mb), MAX_TOTAL_MB, "MB in all"),
    ):
        if amount > limit:
            raise BuildError(f"The site has {amount:.0f} {unit}, and itch.io takes {limit}.")
    write_file(out, zip_of(files, zipfile.ZIP_DEFLATED))
