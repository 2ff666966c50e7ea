"""A project in a zip, as the Lab, Windows, PowerShell or macOS makes one."""

import atexit
import unicodedata
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from game.lab.mistakes import Mistake

MOST_BYTES = 50_000_000  # in all of its files

_RECORD = b"PK\x01\x02"  # starts each file's record in a zip's directory


def unzip(path: Path) -> Path:
    """Returns the project's folder, which lasts as long as this process."""
    temporary = TemporaryDirectory(ignore_cleanup_errors=True)
    atexit.register(temporary.cleanup)
    folder = Path(temporary.name)
    damaged = Mistake(str(path), None, "It is damaged, or is not a zip file.")
    try:
        with zipfile.ZipFile(path) as archive:
            entries = archive.infolist()
            # zipfile checks CRCs. It does not mind a name that comes twice, or a comment whose
            # damaged length hides the files that are listed after it.
            names = {entry.filename for entry in entries}
            if len(names) < len(entries) or any(_RECORD in entry.comment for entry in entries):
                raise damaged
            if sum(entry.file_size for entry in entries) > MOST_BYTES:
                raise Mistake(str(path), None, f"A project holds {MOST_BYTES // 10**6} MB at most.")
            for entry in entries:
                archive.open(entry).close()  # which finds a damaged name, even a folder's
                entry.filename = unicodedata.normalize("NFC", entry.filename.replace("\\", "/"))
                if ".." in PurePosixPath(entry.filename).parts:
                    raise Mistake(str(path), None, f"{entry.filename} is outside its folder.")
                archive.extract(entry, folder)
    except OSError as error:
        if not error.filename:  # such as a seek to a damaged offset
            raise damaged from None
        raise Mistake(str(path), None, f"It cannot be read: {error.strerror}.") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError):
        raise damaged from None
    return _unwrapped(folder)


def _unwrapped(folder: Path) -> Path:
    """Zipping a folder puts that folder in the zip, and a Mac adds files of its own."""
    inside = [each for each in folder.iterdir() if not each.name.startswith((".", "__MACOSX"))]
    return _unwrapped(inside[0]) if len(inside) == 1 and inside[0].is_dir() else folder
