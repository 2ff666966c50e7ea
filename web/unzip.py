"""Reads a game's zip, as the Lab, Windows, PowerShell or macOS makes one.

Both the Lab's page and its native window use this, so it imports nothing else of Loopcade's.
"""

import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import IO, NamedTuple

UTF_8_NAME, ENCRYPTED = 0x800, 0x1  # Among a zip entry's flags.
DIRECTORY_RECORD = b"PK\1\2"
FILE_MANAGERS_OWN = {".DS_Store", "Thumbs.db", "desktop.ini"}
DAMAGE = zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError


class BadArchive(Exception):
    """The message says what is wrong."""


class Item(NamedTuple):
    """A file that has not been read yet."""

    path: str
    size: int
    save: Callable[[Path], object]


def items_in_zip(file: Path | IO[bytes], name: str) -> list[Item]:
    """`name` is what an error calls it."""
    damaged = BadArchive(f"{name} is cut short or damaged.")

    def save(entry: zipfile.ZipInfo, to: Path) -> None:
        try:
            with archive.open(entry) as stream:
                # With no size, zipfile would inflate all of an entry that lies about its own.
                to.write_bytes(stream.read(entry.file_size + 1))
        except DAMAGE:
            raise damaged from None

    try:
        archive = zipfile.ZipFile(file)
        entries = archive.infolist()
        if any(entry.flag_bits & ENCRYPTED for entry in entries):
            raise BadArchive(f"{name} has a password. Unzip it, and open the folder.")
        for entry in entries:
            archive.open(entry).close()  # No CRC covers a name, but this compares its two copies.
    except NotImplementedError:
        raise BadArchive(f"{name} is damaged, or of a rare kind. Unzip it first.") from None
    except DAMAGE:
        raise damaged from None
    # A comment whose length is damaged hides the entries that come after it.
    hides_some = any(DIRECTORY_RECORD in entry.comment for entry in entries)
    if hides_some or len(set(archive.namelist())) < len(entries):
        raise damaged
    return [Item(_path_of(each), each.file_size, partial(save, each)) for each in entries]


def _path_of(entry: zipfile.ZipInfo) -> str:
    """macOS writes names in UTF-8 without the flag that says so. PowerShell writes backslashes."""
    name = entry.filename
    if not entry.flag_bits & UTF_8_NAME:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def by_path(items: list[Item]) -> dict[str, Item]:
    """Paths are in Unicode's composed form (NFC), as in code. macOS stores them decomposed."""
    files = {}
    for item in items:
        parts = [part for part in item.path.split("/") if part not in ("", ".")]
        if ".." in parts or PureWindowsPath(item.path).is_absolute():
            raise BadArchive(f"{item.path} is outside the game's folder.")
        if not item.path.endswith("/") and "__MACOSX" not in parts:
            files[unicodedata.normalize("NFC", "/".join(parts))] = item
    return files


def unwrapped(files: Mapping[str, Item]) -> dict[str, Item]:
    """Without the folders that hold everything else, as zipping a folder adds."""
    while True:
        tops = {"".join(path.partition("/")[:2]) for path in files} - FILE_MANAGERS_OWN
        if len(tops) != 1 or not (top := tops.pop()).endswith("/"):
            return dict(files)
        files = {path.removeprefix(top): files[path] for path in files if path.startswith(top)}
