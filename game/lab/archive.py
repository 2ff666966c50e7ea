"""A project in a zip, unpacked to be run natively."""

import atexit
from pathlib import Path
from tempfile import TemporaryDirectory

from game.lab.mistakes import Mistake
from web.unzip import BadArchive, by_path, items_in_zip, unwrapped

MOST_BYTES = 50_000_000  # in all of its files


def unzip(path: Path) -> Path:
    """Returns the project's folder, which lasts as long as this process."""
    temporary = TemporaryDirectory(ignore_cleanup_errors=True)
    atexit.register(temporary.cleanup)
    folder = Path(temporary.name)
    try:
        with path.open("rb") as file:
            items = unwrapped(by_path(items_in_zip(file, "It")))
            if sum(item.size for item in items.values()) > MOST_BYTES:
                raise BadArchive(f"A project holds {MOST_BYTES // 10**6} MB at most.")
            for name, item in items.items():
                if not (folder / name).is_relative_to(folder):  # such as D:x, on Windows
                    raise BadArchive(f"{name} is outside the game's folder.")
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                item.save(folder / name)
    except OSError as error:
        raise Mistake(str(path), None, f"It cannot be read: {error.strerror}.") from None
    except BadArchive as error:
        raise Mistake(str(path), None, str(error)) from None
    return folder
