"""Swap the small library that the page starts with for the whole one.

The page does that ahead of time for the Lab. If other code turns out to need a module that the
build did not foresee, such as an encoding, `Finder` fetches the whole library there and then.
"""

import importlib
import sys
import zipimport
import zlib
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder

ZIP = "/lib/python313.zip"
GZIP_MAGIC = b"\x1f\x8b"
LEFT_OUT = "left-out.txt"  # The names of the modules and files that only the whole library has.

_left_out: set[str] = set()
_fetch: Callable[[], None] | None = None


class Finder:
    """Last on `sys.meta_path`, so it is asked only about modules that nothing else has."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, _: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, path) if _fetch_for(name) else None


def start(fetch: Callable[[], None] | None = None) -> None:
    """`fetch` blocks until it has replaced the zip and called `replaced`."""
    global _fetch
    _fetch = fetch
    _left_out.update(read(LEFT_OUT).decode().split())
    sys.meta_path.append(Finder)


def replaced() -> None:
    with open(ZIP, "r+b") as file:  # noqa: PTH123
        # A page cannot decompress synchronously, but Python can.
        if file.peek().startswith(GZIP_MAGIC):
            whole = zlib.decompress(file.read(), zlib.MAX_WBITS + 16)
            file.seek(0)
            file.write(whole)
    _left_out.clear()
    importlib.invalidate_caches()


def read(name: str) -> bytes:
    _fetch_for(name)
    try:
        return bytes(zipimport.zipimporter(ZIP).get_data(name))
    except OSError:
        raise FileNotFoundError(f"No file {name!r} in the library") from None


def _fetch_for(name: str) -> bool:
    if _fetch is None or name not in _left_out:
        return False
    _fetch()
    return True
