"""The Python half of the runtime: the standard library and the pygame package, edited."""

import shutil
from pathlib import Path

from . import pins
from .download import unpacked
from .edits import apply_edits
from .python_patches import PYGAME_EDITS, PYTHON_EDITS

# For other systems, for installing, or useless without C libraries that are not linked.
PYTHON_UNUSED = """__phello__ __hello__.py _aix_support.py _android_support.py _apple_support.py
    _ios_support.py _osx_support.py _pydecimal.py *.rst *.ini ctypes curses ensurepip idlelib
    lzma.py pydoc_data site-packages sqlite3 ssl.py test tkinter turtle* venv
    gnu.py ndbm.py sqlite3.py"""
# For packagers and desktop systems.
PYGAME_UNUSED = "__briefcase __pyinstaller meson.build *.ico *.icns *_mac.bmp"
INPUTS = pins.PYTHON, pins.PYGAME, PYTHON_UNUSED, PYGAME_UNUSED, PYTHON_EDITS, PYGAME_EDITS


def write_pygame_package(out: Path) -> None:
    """The package's Python files and data, as published."""
    with unpacked(pins.PYGAME, ("src_py",)) as tree:
        shutil.copytree(tree / "src_py", out, ignore=shutil.ignore_patterns(*PYGAME_UNUSED.split()))


def write_python_source(out: Path) -> str:
    """Write the whole library as `out`, and return our changes to it as a unified diff."""
    with unpacked(pins.PYTHON, ("Lib",)) as tree:
        shutil.copytree(tree / "Lib", out, ignore=shutil.ignore_patterns(*PYTHON_UNUSED.split()))
    write_pygame_package(out / "pygame")
    diff = apply_edits(out, PYTHON_EDITS + PYGAME_EDITS)
    return f"Changes to the Python files of {pins.PYTHON} and {pins.PYGAME}\n{diff}"
