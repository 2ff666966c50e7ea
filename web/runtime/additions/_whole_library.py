"""Swap the small library that the page starts with for the whole one.

The page does that ahead of time for the Lab. If other code turns out to need a module that the
build did not foresee, such as an encoding, `Finder` fetches the whole library there and then.
"""

import sys
import zlib
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from zipimport import zipimporter

ZIP = "/lib/python313.zip"
GZIP_MAGIC = b"\x1f\x8b"
LEFT_OUT = "left-out.txt"  # The names of the modules and files that only the whole library has.
ICON = "pygame/pygame_icon.bmp"  # Opening a window loads it, so both libraries have it.
PACKAGES = Path("/lib/python3.13/site-packages")

_left_out: set[str] = set()
_fetch: Callable[[], None] | None = None


class Finder:
    """Last on `sys.meta_path`, so it is asked only about modules that nothing else has."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, _: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, path) if fetch_for(name) else None


def start(fetch: Callable[[], None] | None = None) -> None:
    """`fetch` blocks until it has replaced the zip and called `replaced`."""
    global _fetch
    _fetch = fetch
    _left_out.update(zipimporter(ZIP).get_data(LEFT_OUT).decode().split())
    sys.meta_path.append(Finder)
    _write_out(ICON)


def fetch_for(name: str) -> bool:
    """Fetch the whole library if only that has this module or file."""
    if _fetch is None or name not in _left_out:
        return False
    _fetch()
    return True


def replaced() -> None:
    sys.modules["_quick_zip"].stop()
    packed = Path(ZIP).read_bytes()
    if packed.startswith(GZIP_MAGIC):  # A page cannot decompress synchronously, but Python can.
        Path(ZIP).write_bytes(zlib.decompress(packed, zlib.MAX_WBITS + 16))
    zipimporter(ZIP).invalidate_caches()  # All importers of one zip share its table of contents.
    for name in _left_out:
        if name.startswith("pygame/"):
            _write_out(name)
    _left_out.clear()


def _write_out(name: str) -> None:
    """SDL opens pygame's font and icon as real files."""
    (PACKAGES / name).write_bytes(zipimporter(ZIP).get_data(name))
