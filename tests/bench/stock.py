"""The usual runtime: Pyodide as published, and pygame-ce compiled unpatched as its extension."""

import hashlib
import shutil
import tarfile
import tempfile
from dataclasses import replace
from pathlib import Path

from web.runtime import BuildError, ensure_toolchain, pins, recipe
from web.runtime.c_patches import PYTHON_CONFIG
from web.runtime.cache import cached, step_folder
from web.runtime.compiler import ARCHIVE, ensure_libraries, library_folder
from web.runtime.python_source import write_pygame_package

# It was built with our toolchain's emscripten, as its extensions must be.
PYODIDE = "pyodide@0.29.5", "6749b10ee515a1458ecea36d860c8ce2a48366e85b3f92d749ad1840e4aff181"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm", "pyodide-lock.json")
EXTENSION = "base.cpython-313-wasm32-emscripten.so"
ABI_FLAGS = ("-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")
LINK_FLAGS = ("-O1", "-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_PyInit_base", "-Wl,--strip-all")
FLAGS = recipe.Flags(hot=(), cold=("-O2", "-w", *ABI_FLAGS))
HEADERS = replace(recipe.PYTHON_HEADERS, edits=(PYTHON_CONFIG,))
LIBRARIES = tuple(
    replace(
        library,
        hot=(),
        # FreeType's and mpg123's one edit is the configuration that every build must supply.
        edits=() if library.source in (pins.SDL, pins.PYGAME) else library.edits,
        uses=tuple(HEADERS if each.source is pins.PYTHON else each for each in library.uses),
    )
    for library in recipe.LIBRARIES
    if library.source not in (pins.PYTHON, pins.ZLIB, pins.BZIP2)
)


def write_stock_runtime(folder):
    """Pyodide's published files, and `pygame.zip`, which is a wheel in all but name."""
    objects = [library_folder(library, FLAGS).name for library in LIBRARIES]
    built = cached(step_folder("stock", (PYODIDE, objects, LINK_FLAGS)), _build)
    shutil.copytree(built, folder, dirs_exist_ok=True)


def _build(out):
    toolchain = ensure_toolchain()
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        _unpack_pyodide(toolchain, scratch, out)
        write_pygame_package(scratch / "site/pygame")
        toolchain.emscript("embuilder", "--pic", "build", "libhtml5")
        html5 = toolchain.emscripten / "cache/sysroot/lib/wasm32-emscripten/pic/libhtml5.a"
        archives = [each / ARCHIVE for each in ensure_libraries(toolchain, LIBRARIES, FLAGS)]
        extension = scratch / "site/pygame" / EXTENSION
        toolchain.emscript("emcc", *archives, html5, *ABI_FLAGS, *LINK_FLAGS, "-o", extension)
        shutil.make_archive(out / "pygame", "zip", scratch / "site")


def _unpack_pyodide(toolchain, scratch, out):
    package, sha256 = PYODIDE
    file = scratch / toolchain.run(toolchain.npm, "pack", package, cwd=scratch).strip()
    if hashlib.sha256(file.read_bytes()).hexdigest() != sha256:
        raise BuildError(f"{package} has the wrong checksum.")
    with tarfile.open(file) as archive:
        for name in (*PYODIDE_FILES, "python_stdlib.zip"):
            (out / name).write_bytes(archive.extractfile(f"package/{name}").read())
