"""Compile each library of a recipe, and link them into one Python extension."""

import os
import shutil
from pathlib import Path

from . import pins
from .cache import cached, say, step_folder
from .download import unpacked
from .edits import apply_edits
from .headers import write_python_headers
from .progress import progress_bar
from .recipe import ABI_FLAGS, Library, Recipe
from .toolchain import Toolchain

EXTENSION = "base.cpython-313-wasm32-emscripten.so"
# -O2 would run the toolchain's wasm-opt, which is too old for this clang's output.
LINK_FLAGS = ("-O1", "-sSIDE_MODULE=2", "-sEXPORTED_FUNCTIONS=_PyInit_base", "-Wl,--strip-all")


def ensure_extension(toolchain: Toolchain, pyodide: Path, recipe: Recipe) -> Path:
    """The folder that holds the extension, and `changes.patch` with our edits to its sources."""

    def build(out: Path) -> None:
        toolchain.emscript("embuilder", "--pic", "build", "libhtml5")
        folders = [_ensure_library(toolchain, pyodide, recipe, each) for each in recipe.libraries]
        _link(toolchain, folders, out)

    inputs = [library_folder(recipe, library).name for library in recipe.libraries]
    return cached(step_folder("extension", (inputs, LINK_FLAGS)), build)


def library_folder(recipe: Recipe, library: Library) -> Path:
    flags = ABI_FLAGS, recipe.hot_flags if library.hot else (), recipe.cold_flags
    python = pins.PYODIDE if library.source is pins.PYGAME else None
    return step_folder(f"objects-{library.source.name}", (pins.TOOLCHAIN, python, flags, library))


def _ensure_library(toolchain: Toolchain, pyodide: Path, recipe: Recipe, library: Library) -> Path:
    def build(out: Path) -> None:
        headers = [
            _ensure_headers(each) for each in recipe.libraries if each.source in library.uses
        ]
        with unpacked(library.source) as tree:
            say(f"Compiling {library.source}")
            diff = apply_edits(tree, library.edits)
            (out / "changes.patch").write_text(diff and f"Changes to {library.source}\n{diff}\n")
            if library.source is pins.PYGAME:
                write_python_headers(toolchain, pyodide, tree / "python")
                headers.append(tree / "python")
            objects = _compile(toolchain, recipe, library, tree, headers)
            toolchain.emscript("emar", "rcsD", out / "library.a", *objects)

    return cached(library_folder(recipe, library), build)


def _ensure_headers(library: Library) -> Path:
    def build(out: Path) -> None:
        with unpacked(library.source) as tree:
            for header in (tree / library.include).rglob("*.h"):
                copy = out / header.relative_to(tree / library.include)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(header, copy)

    name = f"headers-{library.source.name}"
    return cached(step_folder(name, (library.source, library.include)), build)


def _compile(
    toolchain: Toolchain, recipe: Recipe, library: Library, tree: Path, headers: list[Path]
) -> list[Path]:
    from concurrent.futures import ThreadPoolExecutor

    files = sorted({file for pattern in library.files for file in tree.glob(pattern)})
    hot = {tree / name for name in library.hot}
    flags = [*ABI_FLAGS, *library.flags, f"-I{library.include}", *(f"-I{h}" for h in headers)]
    # Assertions quote file names, which must not depend on where the build ran.
    flags += [f"-ffile-prefix-map={folder}=." for folder in (tree, toolchain.root, *headers)]

    def compile_one(file: Path) -> Path:
        speed = recipe.hot_flags if file in hot else recipe.cold_flags
        toolchain.emscript(
            "emcc", "-c", file, "-o", file.with_suffix(".o"), *speed, *flags, cwd=tree
        )
        return file.with_suffix(".o")

    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        with progress_bar(len(files)) as advance:
            objects = []
            for built in pool.map(compile_one, files):
                objects.append(built)
                advance(1)
            return objects
    finally:
        pool.shutdown(cancel_futures=True)  # Stop promptly on an error or Ctrl+C.


def _link(toolchain: Toolchain, folders: list[Path], out: Path) -> None:
    say("Linking pygame-ce")
    html5 = toolchain.emscripten / "cache/sysroot/lib/wasm32-emscripten/pic/libhtml5.a"
    archives = [folder / "library.a" for folder in folders]
    toolchain.emscript("emcc", *archives, html5, *ABI_FLAGS, *LINK_FLAGS, "-o", out / EXTENSION)
    patches = [(folder / "changes.patch").read_text() for folder in folders]
    (out / "changes.patch").write_text("".join(patches))
