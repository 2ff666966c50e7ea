"""A project is a folder: main.py, and the pictures, sounds and other files beside it."""

import re
from collections.abc import Mapping
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from game.lab.assets import SUFFIXES
from game.lab.mistakes import Mistake

MAIN = "main.py"
LONGEST_SOURCE = 100_000  # characters; the longest lesson has under 5,000
MOST_FILES = 64
MOST_BYTES = 8 * 1024 * 1024  # in all of them
FILE_SUFFIXES = (*SUFFIXES["sprite"], *SUFFIXES["sound"], ".ttf", ".txt", ".json", ".csv")

_FILE_NAME = re.compile(r"[\w .-]{1,100}")
_ZIP_RECORD = b"PK\x01\x02"  # starts each file's record in a zip's directory
_RUNS_ITSELF = re.compile(r"^[^#\n]*\basyncio\.run\(", re.MULTILINE)


class Project(NamedTuple):
    source: str
    file: str  # what mistakes call the source
    folder: Path


def is_script(source: str) -> bool:
    """An ordinary async pygame program, with its own loop, and not a `step` and a `draw`."""
    return bool(_RUNS_ITSELF.search(source))


def check_length(characters: int, file: str) -> None:
    if characters > LONGEST_SOURCE:
        raise Mistake(file, None, f"The code can be at most {LONGEST_SOURCE:,} characters long.")


def check_files(sizes: Mapping[str, int]) -> None:
    if len(sizes) > MOST_FILES or sum(sizes.values()) > MOST_BYTES:
        limits = f"at most {MOST_FILES} files, of {MOST_BYTES >> 20} MB in all"
        raise Mistake("The project", None, f"It can have {limits}.")
    for name in sizes:
        if not _FILE_NAME.fullmatch(name):
            raise Mistake(name, None, "A name has only letters, digits, spaces, dots and dashes.")
        if not name.lower().endswith(FILE_SUFFIXES):
            raise Mistake(name, None, f"A project's files are {' '.join(FILE_SUFFIXES)}.")


def read_project(path: Path) -> Project:
    """From a .py file, a folder, or the zip that the Lab exports."""
    if path.suffix.lower() == ".zip":
        folder, file = _unzip(path), str(path / MAIN)
        return Project(_read_source(folder / MAIN, file), file, folder)
    main = path / MAIN if path.is_dir() else path
    return Project(_read_source(main, str(main)), str(main), main.parent.absolute())


def _read_source(path: Path, file: str) -> str:
    try:
        check_length(path.stat().st_size // 4, file)  # a character is at most four bytes
        return decode_source(path.read_bytes())
    except OSError as error:
        raise Mistake(file, None, f"It cannot be read: {error.strerror}.") from None
    except (SyntaxError, UnicodeError):
        raise Mistake(file, None, "It is not UTF-8 text. Save it as UTF-8.") from None


def _unzip(path: Path) -> Path:
    """Unpack into a folder that lasts as long as this process."""
    import atexit
    import zipfile
    import zlib
    from tempfile import TemporaryDirectory

    folder = TemporaryDirectory(ignore_cleanup_errors=True)
    atexit.register(folder.cleanup)
    damaged = Mistake(str(path), None, "It is damaged, or is not a zip file.")
    try:
        with zipfile.ZipFile(path) as archive:
            entries = archive.infolist()
            sizes = {entry.filename: entry.file_size for entry in entries}
            # zipfile checks CRCs. It does not mind a name that comes twice, or a comment whose
            # damaged length hides the files that are listed after it.
            if len(sizes) < len(entries) or any(_ZIP_RECORD in entry.comment for entry in entries):
                raise damaged
            if MAIN not in sizes:
                raise Mistake(str(path), None, f"It has no {MAIN}, so it is not a Lab project.")
            check_length(sizes.pop(MAIN) // 4, str(path / MAIN))
            check_files(sizes)
            archive.extractall(folder.name)
    except OSError as error:
        if not error.filename:  # such as a seek to a damaged offset
            raise damaged from None
        raise Mistake(str(path), None, f"It cannot be read: {error.strerror}.") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError):
        raise damaged from None
    return Path(folder.name)
