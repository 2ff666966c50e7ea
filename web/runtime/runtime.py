"""The runtime as a whole: Pyodide as published, and pygame-ce compiled for it."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from . import pins
from .cache import cached, is_built, say, step_folder
from .compiler import EXTENSION, ensure_extension
from .download import archive_folder, unpacked
from .notices import ensure_notices
from .recipe import TUNED, Recipe
from .toolchain import Toolchain, ensure_toolchain

PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.js",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)


@dataclass(frozen=True)
class Runtime:
    toolchain: Toolchain
    pyodide: Path  # The folder of PYODIDE_FILES.
    extension: Path  # All of pygame-ce's and SDL's C code, as one WebAssembly module.
    patch: Path  # Our changes to third-party source, to publish beside the notices.
    notices: str

    @property
    def key(self) -> str:
        """Changes whenever any part does, since cache folders are named by their inputs."""
        return f"{self.pyodide.name}+{self.extension.parent.name}+{self.patch.parent.name}"


def ensure_runtime(recipe: Recipe = TUNED) -> Runtime:
    """Fetch and compile whatever the cache lacks. With nothing lacking, this only checks files."""
    missing = [str(source) for source in pins.SOURCES if not is_built(archive_folder(source))]
    if missing:
        say(f"This build downloads {', '.join(missing)} (at most 45 MB),")
        say("and compiles pygame-ce for the browser. That takes a few minutes, once.")
    toolchain = ensure_toolchain()
    pyodide = cached(step_folder("pyodide", (pins.PYODIDE, PYODIDE_FILES)), _unpack_pyodide)
    compiled = ensure_extension(toolchain, pyodide, recipe)
    notices, patch = ensure_notices(toolchain, pyodide, compiled / "changes.patch")
    return Runtime(toolchain, pyodide, compiled / EXTENSION, patch, notices)


def _unpack_pyodide(out: Path) -> None:
    with unpacked(pins.PYODIDE) as tree:
        for name in PYODIDE_FILES:
            shutil.copyfile(tree / name, out / name)
