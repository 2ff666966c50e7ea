"""Precompiles the page's Python with the toolchain's, which is the version that the page runs."""

import tempfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from ...runtime import ensure_toolchain
from ...runtime.pins import TOOLCHAIN
from ..files import digest, write_file
from ..options import FileTest
from ..prebuilt import PREBUILT, remembered

FOLDER_IN_PAGE = "/loopcade"
COMPILE = (
    *("-X", "no_debug_ranges"),  # A traceback's columns are a seventh of the download.
    *("-m", "compileall", "-q", "-b", "--invalidation-mode=unchecked-hash"),
)


def precompiled(files: Mapping[str, bytes], keeps_source: FileTest) -> dict[str, bytes]:
    """Bytecode in place of each file's source, or beside it."""
    shipped = dict(files)
    for name, bytecode in bytecode_of(files).items():
        if keeps_source(name):
            shipped[_beside_source(name)] = bytecode
        else:
            del shipped[name]
            shipped[f"{name}c"] = bytecode
    return shipped


def bytecode_of(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The wheel has no compiler, so there a file that differs from Loopcade's own gets none."""
    keys = {name: key_of(name, source) for name, source in files.items() if name.endswith(".py")}
    return remembered(
        "bytecode", keys, lambda new: {} if PREBUILT.exists() else _compile(new, files)
    )


def key_of(name: str, source: bytes) -> str:
    return digest(repr((TOOLCHAIN, COMPILE, FOLDER_IN_PAGE, name)).encode() + source)


def _compile(names: list[str], files: Mapping[str, bytes]) -> dict[str, bytes]:
    toolchain = ensure_toolchain()
    with tempfile.TemporaryDirectory() as folder:
        for name in names:
            write_file(Path(folder, name), files[name])
        toolchain.run(toolchain.python, *COMPILE, "-d", FOLDER_IN_PAGE, folder)
        return {name: Path(folder, f"{name}c").read_bytes() for name in names}


def _beside_source(name: str) -> str:
    """Where Python looks for the bytecode of a file whose source is there too."""
    path = PurePosixPath(name)
    return str(path.parent / "__pycache__" / f"{path.stem}.cpython-313.pyc")
