"""`shelve` writes in a format that depends on the computer. The page reads only `dbm.dumb`'s."""

import dbm
import dbm.dumb
import tempfile
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

from ...runtime import BuildError

SQLITE = b"SQLite format 3\0"  # Since Python 3.13.


def with_portable_shelves(files: Mapping[str, bytes]) -> dict[str, bytes]:
    portable = dict(files)
    for name in filter(lambda name: _is_shelf(files[name]), files):
        data = portable.pop(name)
        # Berkeley DB adds an ending to the name that the game gives.
        ending = ".db" * _is_berkeley(data)
        with tempfile.TemporaryDirectory() as scratch:
            Path(scratch, f"old{ending}").write_bytes(data)
            try:
                items = _items(f"{scratch}/old", is_sqlite=data.startswith(SQLITE))
            except Exception as error:  # Each library has errors of its own.
                advice = "Build with the Python that made it, or name it in `leave-out`."
                raise BuildError(f"The shelf {name} cannot be read: {error}. {advice}") from error
            with dbm.dumb.open(f"{scratch}/new", "n") as new:
                new.update(sorted(items))
            for part in ".dat", ".dir":
                portable[name.removesuffix(ending) + part] = Path(
                    scratch, f"new{part}"
                ).read_bytes()
    return portable


def _items(path: str, is_sqlite: bool) -> list[tuple[str | bytes, bytes]]:
    if is_sqlite:
        import sqlite3  # Not every Python has it.

        with closing(sqlite3.connect(path)) as database:
            return database.execute("SELECT key, value FROM Dict").fetchall()
    with dbm.open(path) as shelf:
        return [(key, shelf[key]) for key in shelf.keys()]  # noqa: SIM118 (it cannot be iterated)


def _is_shelf(data: bytes) -> bool:
    is_gnu = data[1:4] == b"\x9aW\x13"
    return is_gnu or _is_berkeley(data) or (data.startswith(SQLITE) and b"TABLE Dict" in data)


def _is_berkeley(data: bytes) -> bool:
    return data.startswith(b"\0\6\x15a") or data[12:16] == b"a\x15\6\0"
