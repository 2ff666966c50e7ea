"""The Python half of the runtime: Pyodide's standard library and the pygame package, edited."""

import shutil
from pathlib import Path

from . import pins
from .download import unpacked
from .edits import Edit, apply_edits, own_file

# For packagers and desktop systems.
PYGAME_UNUSED = ("__briefcase", "__pyinstaller", "meson.build", "*.ico", "*.icns", "*_mac.bmp")

PYGAME_EDITS = (
    # The package's Python files stay in the library's zip, where an extension cannot be.
    Edit(
        "pygame/__init__.py",
        "    try:\n        import pygame.base as pygame_static\n",
        '    __path__.append("/lib/python3.13/site-packages/pygame")\n'
        "    try:\n        import pygame.base as pygame_static\n",
    ),
    Edit("pygame/pkgdata.py", "", own_file("pkgdata.py")),
)

PYODIDE_EDITS = (Edit("_whole_library.py", "", own_file("_whole_library.py")),)


def write_pygame_package(out: Path) -> None:
    """The package's Python files and data, as published."""
    with unpacked(pins.PYGAME) as tree:
        shutil.copytree(tree / "src_py", out, ignore=shutil.ignore_patterns(*PYGAME_UNUSED))


def write_python_source(pyodide: Path, out: Path) -> str:
    """Write the whole library into `out`, and return our changes to it as a unified diff."""
    shutil.unpack_archive(pyodide / "python_stdlib.zip", out)
    write_pygame_package(out / "pygame")
    diff = apply_edits(out, PYGAME_EDITS + PYODIDE_EDITS)
    return f"Changes to the Python files of {pins.PYODIDE} and {pins.PYGAME}\n{diff}"
