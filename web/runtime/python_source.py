"""The Python half of the runtime: Pyodide's standard library and the pygame package, edited."""

import shutil
from pathlib import Path

from . import pins
from .download import unpacked
from .edits import apply_edits
from .python_patches import PYGAME_EDITS, PYODIDE_EDITS

# For packagers and desktop systems.
PYGAME_UNUSED = ("__briefcase", "__pyinstaller", "meson.build", "*.ico", "*.icns", "*_mac.bmp")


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
