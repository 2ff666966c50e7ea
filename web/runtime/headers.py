"""The headers that an extension for Pyodide's Python compiles against."""

import re
import shutil
from pathlib import Path

from .toolchain import Toolchain

BUILD_SETTINGS = "_sysconfigdata__emscripten_wasm32-emscripten.py"


def write_python_headers(toolchain: Toolchain, pyodide: Path, out: Path) -> None:
    """Pyodide ships no headers. The toolchain's Python is the same version but for `pyconfig.h`."""
    import zipfile

    shutil.copytree(toolchain.root / "include/python3.13", out, dirs_exist_ok=True)
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as library:
        settings = library.read(BUILD_SETTINGS).decode()
    config = out / "pyconfig.h"
    config.write_text(retarget_config(config.read_text(), settings))


def retarget_config(native: str, settings: str) -> str:
    """A `pyconfig.h` with the native one's macros, at the values Pyodide was built with."""
    macros = set(re.findall(r"#\s*(?:define|undef)\s+(\w+)", native))
    numbers = re.findall(r"'(\w+)': ([1-9]\d*)", settings)
    defines = [f"#define {name} {value}" for name, value in numbers if name in macros]
    return "\n".join(["#pragma once", *defines, ""])
