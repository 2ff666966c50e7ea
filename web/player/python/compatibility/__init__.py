"""What a game may count on because the computer that it was written on allows it."""

from . import imports, paths, pygame2, python311


def install(entry_folder: str) -> None:
    paths.install()
    imports.install(entry_folder, python311.PATCHES | pygame2.PATCHES)
