"""Notices when a project's files are saved.

It asks, since change notices do not work on WSL's Windows drives or on network folders.
"""

import time
from collections.abc import Iterator
from pathlib import Path

from ...locations import SETTINGS
from ...runtime import BuildError
from ..options import Options
from ..read.listing import list_files
from ..read.project import PYTHON, read_project

POLL_SECONDS = 0.03
POLLING_SHARE = 0.05  # Of the time, at most, for each kind of look.
LISTING_SECONDS, SLOWEST_LISTING_SECONDS = 0.25, 2.0
PAGE_SOURCES = ("web/**/*.js", "web/**/*.css", "web/player/**/*.*", "package-lock.json")

Stamps = dict[str, tuple[int, int]]  # Each file's time of saving, and its size.


def saves(folder: Path, options: Options) -> Iterator[Stamps]:
    """Yields at once, and then after each change."""
    stamps = _all_stamps(folder, options)
    while True:
        yield stamps
        known = stamps
        while stamps == known:
            began = time.perf_counter()
            stamps = _all_stamps(folder, options)
            rest = max(LISTING_SECONDS, (time.perf_counter() - began) / POLLING_SHARE)
            if stamps == known:
                _watch_code(folder, known, min(rest, SLOWEST_LISTING_SECONDS))


def _watch_code(folder: Path, known: Stamps, seconds: float) -> None:
    """Until a Python file changes. Most saves are of those, and they are quick to look at."""
    code = {name: stamp for name, stamp in known.items() if name.endswith(PYTHON)}
    end = time.perf_counter() + seconds
    while (began := time.perf_counter()) < end:
        if any(_stamp(folder / name) != stamp for name, stamp in code.items()):
            return
        time.sleep(max(POLL_SECONDS, (time.perf_counter() - began) / POLLING_SHARE))


def _all_stamps(folder: Path, options: Options) -> Stamps:
    try:
        project = read_project(folder, options.main)
        settings, listing = project.settings, list_files(project)
    except (BuildError, OSError) as error:
        return {f"{error}\n": (0, 0)}  # The build will say it. Another error counts as a change.
    paths = [folder / name for name in (SETTINGS, *settings.icon, settings.preview) if name]
    if options.checkout == folder:
        paths += [path for pattern in PAGE_SOURCES for path in folder.glob(pattern)]
    listed = {name: (each.st_mtime_ns, each.st_size) for name, each in listing.files.items()}
    return listed | {str(path): _stamp(path) for path in paths if path.suffix != ".pyc"}


def _stamp(path: Path) -> tuple[int, int]:
    try:
        status = path.stat()
    except OSError:
        return 0, 0
    return status.st_mtime_ns, status.st_size
