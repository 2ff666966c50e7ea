"""What was dropped on the Lab, a zip or loose files, laid out as a folder for the build to read."""

import os
import sys
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path, PureWindowsPath
from typing import Any, NamedTuple

from ...runtime import BuildError

UTF_8_NAME, ENCRYPTED = 0x800, 0x1  # Among a zip entry's flags.
DIRECTORY_RECORD = b"PK\1\2"
FILE_MANAGERS_OWN = {".DS_Store", "Thumbs.db", "desktop.ini"}
DAMAGE = zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError


class Item(NamedTuple):
    """A file that has not been read yet."""

    path: str
    size: int
    save: Callable[[Path], object]


def items_in_zip(file: Path, name: str) -> list[Item]:
    """`name` is what an error calls it."""
    damaged = BuildError(f"{name} is cut short or damaged.")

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
            raise BuildError(f"{name} has a password. Unzip it, and open the folder.")
        for entry in entries:
            archive.open(entry).close()  # No CRC covers a name, but this compares its two copies.
    except NotImplementedError:
        raise BuildError(f"{name} is damaged, or of a rare kind. Unzip it first.") from None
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
    """macOS stores an accent apart from its letter, and code that names the file does not."""
    files = {}
    for item in items:
        parts = [part for part in item.path.split("/") if part not in ("", ".")]
        if ".." in parts or PureWindowsPath(item.path).is_absolute():
            raise BuildError(f"{item.path} is outside the game's folder.")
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


@contextmanager
def laid_out(files: Mapping[str, Item], folder: Path, most_bytes: int) -> Iterator[set[str]]:
    """Each file is empty until it is opened, so what the build leaves out is never read, however
    large. Those that would pass `most_bytes` stay empty, and are put in the set that this gives."""
    for path in files:
        try:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).touch()
        except OSError as error:
            raise BuildError(f"{path} cannot be unpacked: {error.strerror}.") from None
    waiting = {str(folder / path): path for path in files}
    too_large: set[str] = set()

    def fill(event: str, arguments: tuple[Any, ...]) -> None:
        nonlocal most_bytes
        if event != "open" or not waiting or isinstance(arguments[0], int):
            return
        if path := waiting.pop(os.fsdecode(arguments[0]), None):
            if files[path].size > most_bytes:
                too_large.add(path)
            else:
                most_bytes -= files[path].size
                files[path].save(folder / path)

    sys.addaudithook(fill)
    try:
        yield too_large
    finally:
        waiting.clear()  # A hook cannot be taken away.
