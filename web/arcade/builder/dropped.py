"""What was dropped on the Lab, a zip or loose files, laid out as a folder for the build to read."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ...runtime import BuildError
from ...unzip import Item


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
        waiting.clear()  # An audit hook cannot be removed, so leave it nothing to do.
