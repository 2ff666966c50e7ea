"""Finish starting Python, and get the rest of the library when something needs it.

The page starts with the modules that the build foresaw. Any other is in one of two further
downloads, which the page may mount ahead of time. If it has not, `Finder` asks for one there and
then.
"""

import _imp
import _sitebuiltins
import _thread
import builtins
import gc
import sys
from _frozen_importlib import FrozenImporter
from _frozen_importlib_external import PathFinder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from importlib.machinery import ModuleSpec
    from typing import Any

FOLDER = "/lib/python3.13"
LEFT_OUT = "left-out.txt"  # A line for each further download: its name, then its modules'.
NOT_LINKED = "not-linked"  # The line for built-in modules that only a larger variant has.
GZIP = 31  # zlib's number for that format.
# Between collections. At the usual 2,000, importing a game would set off several for nothing.
YOUNG_OBJECTS = 10_000

_left_out: dict[str, str] = {}
_fetch: "Callable[[str], None] | None" = None


class CoreFinder:
    """The core library is frozen, but a project's own `copy.py` still comes first, as natively."""

    @staticmethod
    def find_spec(name: str, path: "Sequence[str] | None", _: object = None) -> "ModuleSpec | None":
        if not _imp.is_frozen(name) or (path and not path[0].startswith(FOLDER)):
            return None
        if path is None and FOLDER in sys.path:
            own = PathFinder.find_spec(name, sys.path[: sys.path.index(FOLDER)])
            if own and own.loader:
                return own
        return FrozenImporter.find_spec(name)


class Finder:
    """Last on `sys.meta_path`, so it is asked only about modules that nothing else has."""

    @staticmethod
    def find_spec(name: str, path: "Sequence[str] | None", _: object = None) -> "ModuleSpec | None":
        if _left_out.get(name) == NOT_LINKED:
            advice = "Name what needs it in a plain `import` statement, and build again."
            raise ModuleNotFoundError(f"This build left out {name!r}. {advice}", name=name)
        if _fetch is None or name not in _left_out:
            return None
        try:
            _fetch(_left_out[name])
        except Exception as error:
            raise ImportError(f"{name} could not be fetched: {error}", name=name) from None
        return PathFinder.find_spec(name, path)


def start(fetch: "Callable[[str], None] | None") -> None:
    """`fetch` blocks until it has mounted the download of that name."""
    global _fetch
    _fetch = fetch
    with open(f"{FOLDER}/{LEFT_OUT}", encoding="utf-8") as lines:  # noqa: PTH123
        for part, *modules in map(str.split, lines):
            _left_out.update(dict.fromkeys(modules, part))
    sys.meta_path[sys.meta_path.index(FrozenImporter)] = CoreFinder
    sys.meta_path.append(Finder)
    vars(_thread).update(
        start_new_thread=lambda *job: __import__("_threads").start_new_thread(*job)
    )
    # What `site` would add.
    vars(builtins).update({name: _sitebuiltins.Quitter(name, "") for name in ("exit", "quit")})
    vars(builtins).update(help=_sitebuiltins._Helper())
    sys.stdout.reconfigure(line_buffering=True)  # type: ignore[union-attr]
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)


def restored() -> None:
    """Python has been started from a memory image, which other visits start from too."""
    if random := sys.modules.get("random"):
        random.seed()
    sys.path_importer_cache.clear()


def files_added(folder: str) -> None:
    """Python remembers what it found in each folder. Make it look again."""
    for path in [path for path in sys.path_importer_cache if path.startswith(folder)]:
        del sys.path_importer_cache[path]


def gunzip(packed: "Any") -> bytes:
    """A page cannot decompress synchronously, but Python can."""
    import zlib

    return zlib.decompress(packed.to_py(), GZIP)
