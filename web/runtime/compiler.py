"""Compile each library of the recipe into an archive in the cache."""

import os
import shlex
import shutil
import threading
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from . import pgo, pins
from .cache import cached, say, step_folder
from .download import unpacked
from .edits import apply_edits
from .recipe import Flags, Headers, Library
from .toolchain import Toolchain

ARCHIVE = "library.a"
PATCH = "changes.patch"
# Most of these archives is tests and documents, which take seconds to unpack.
C_FOLDERS = {
    pins.PYTHON: ("Include", "Modules", "Objects", "Parser", "Python"),
    pins.HARFBUZZ: ("src/",),
}

_cores = threading.Semaphore(os.cpu_count() or 1)


def library_folder(library: Library, flags: Flags) -> Path:
    inputs = pins.TOOLCHAIN, flags.hot if library.hot else (), flags.cold, library
    guided = (library.profile, pgo.COMPILE_FLAGS) if library.profile else ()
    return step_folder(f"objects-{library.source.name}", (*inputs, *guided))


def ensure_libraries(
    toolchain: Toolchain, libraries: Sequence[Library], flags: Flags
) -> list[Path]:
    """Each one's folder, with its ARCHIVE and PATCH. Two go at once, so that no core waits while
    one is unpacked or finishes a long file."""
    from concurrent.futures import ThreadPoolExecutor

    def ensure(library: Library) -> Path:
        def build(out: Path) -> None:
            say(f"Compiling {library.name} ({libraries.index(library) + 1} of {len(libraries)})")
            _build(toolchain, library, flags, out)

        return cached(library_folder(library, flags), build)

    pool = ThreadPoolExecutor(2)
    try:
        return list(pool.map(ensure, libraries))
    finally:
        pool.shutdown(cancel_futures=True)  # Stop promptly on an error or Ctrl+C.


def ensure_headers(headers: Headers) -> Path:
    def build(out: Path) -> None:
        with unpacked(headers.source, (headers.folder,)) as tree:
            write_patch(out, headers.source, apply_edits(tree, headers.edits))
            for header in (tree / headers.folder).rglob("*.h"):
                copy = out / header.relative_to(tree / headers.folder)
                copy.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(header, copy)

    return cached(step_folder(f"headers-{headers.source.name}", headers), build)


def compile_file(
    toolchain: Toolchain, file: Path, tuning: tuple[str, ...], flags: Iterable[str], cwd: Path
) -> Path:
    out = file.with_suffix(".o")
    with _cores:
        toolchain.run(
            toolchain.clang, "-c", file, "-o", out, *flags, *for_clang(toolchain, tuning), cwd=cwd
        )
    return out


def include_flags(toolchain: Toolchain, tree: Path, uses: Iterable[Headers]) -> list[str]:
    folders = [ensure_headers(headers) for headers in uses]
    return [
        *(f"-I{folder / inside}" for folder in folders for inside in ("", "internal")),
        # Assertions quote file names, which must not depend on where the build ran.
        *(f"-ffile-prefix-map={folder}=." for folder in (tree, toolchain.root, *folders)),
    ]


def _build(toolchain: Toolchain, library: Library, flags: Flags, out: Path) -> None:
    from concurrent.futures import ThreadPoolExecutor

    with unpacked(library.source, C_FOLDERS.get(library.source, ("",))) as tree:
        write_patch(out, library.source, apply_edits(tree, library.edits))
        files = sorted({file for pattern in library.files for file in tree.glob(pattern)})
        hot = set(files) if library.profile else {tree / name for name in library.hot}
        own = [*library.flags, *include_flags(toolchain, tree, library.uses)]
        if library.profile:
            own += pgo.compile_flags(toolchain, library.profile, tree)

        def compile_one(file: Path) -> Path:
            return compile_file(
                toolchain, file, flags.hot if file in hot else flags.cold, own, tree
            )

        pool = ThreadPoolExecutor(os.cpu_count())
        try:
            objects = list(pool.map(compile_one, files))
        finally:
            pool.shutdown(cancel_futures=True)
        if library.profile:
            with _cores:
                objects = [pgo.optimise_together(toolchain, objects, tree)]
        toolchain.run(toolchain.archiver, "qcsD", out / ARCHIVE, *objects)


def write_patch(out: Path, source: pins.Source, diff: str) -> None:
    (out / PATCH).write_text(diff and f"Changes to {source}\n{diff}\n", "utf-8")


@cache
def for_clang(toolchain: Toolchain, tuning: tuple[str, ...]) -> list[str]:
    """What emcc would hand to clang. Starting emcc takes longer than compiling most files."""
    emscripten_only = ("-s", "-msse")
    theirs = shlex.split(toolchain.emscript("emcc", "--cflags", *tuning))
    return [*theirs, *(flag for flag in tuning if not flag.startswith(emscripten_only))]
