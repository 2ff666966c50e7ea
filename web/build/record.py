"""Tells the files that a build wrote from everyone else's.

A build leaves a record in its output folder: each file that it wrote, with a digest of its content.
"""

import json
import zipfile
from collections.abc import Mapping
from pathlib import Path, PureWindowsPath

from ..runtime import BuildError
from .files import digest
from .reuse import recall, stamp

FILES = "files"  # The site's folder of files that are named by their content.
RECORD = "build-record.json"
RECORD_KEY = "written by loopcade"
OUR_PAGE = b'<meta name="generator" content="Loopcade">'
ZIP_DATE = (1980, 1, 1, 0, 0, 0)  # Of every entry in our zips. Editing one gives it a real date.


def digest_at(path: Path) -> str | None:
    """None if nothing is there. A link or a folder, which no build writes, matches no digest."""
    if path.is_symlink() or path.is_dir():
        return "not a file"
    if not path.exists():
        return None
    return recall(("digest", stamp(path)), lambda: digest(path.read_bytes()))


def record_text(record: Mapping[str, set[str]]) -> bytes:
    listed = {name: sorted(record[name]) for name in sorted(record)}
    return json.dumps({RECORD_KEY: listed}, indent=1).encode()


def read_record(folder: Path) -> dict[str, set[str]]:
    """What builds wrote in this folder: for each file, the digests that it may have."""
    file = folder / RECORD
    return parse_record(file.read_bytes(), str(folder)) if file.exists() else {}


def parse_record(data: bytes, place: str) -> dict[str, set[str]]:
    try:
        listed = json.loads(data)[RECORD_KEY]
        return {name: set(digests) for name, digests in listed.items() if _is_inside(name)}
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise BuildError(
            f"{RECORD} in {place} is not a Loopcade build's record, or is damaged. "
            "Move it away, or put the site somewhere else."
        ) from error


def is_our_zip(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            untouched = all(entry.date_time == ZIP_DATE for entry in archive.infolist())
            return untouched and OUR_PAGE in archive.read("index.html")
    except (OSError, KeyError, zipfile.BadZipFile):
        return False


def _is_inside(name: str) -> bool:
    path = PureWindowsPath(name)  # It knows both kinds of slash.
    return not path.anchor and ".." not in path.parts
