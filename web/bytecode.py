"""Precompiles the page's Python with the toolchain's, which is the version that the page runs."""

import hashlib
import json
import traceback
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from .output import write_file, zip_of
from .runtime import BuildError, Toolchain, imports_of
from .runtime.cache import cache_folder

FOLDER_IN_PAGE = "/loopcade"
COMPILE = ("-m", "compileall", "-q", "-b", "--invalidation-mode=unchecked-hash")


@dataclass(frozen=True)
class Module:
    bytecode: bytes
    imports: list[str]


def compile_modules(
    sources: Mapping[str, bytes], toolchain: Toolchain, scratch: Path
) -> dict[str, Module]:
    """Compile only the files that differ from the last build's."""
    memory = cache_folder() / "last-bytecode.zip"
    known = _recall(memory)
    recipe = toolchain.root.name, COMPILE, FOLDER_IN_PAGE
    keys = {
        name: hashlib.sha256(repr((recipe, name)).encode() + source).hexdigest()
        for name, source in sources.items()
    }
    if changed := {name: sources[name] for name in sources if keys[name] not in known}:
        fresh = _compile(changed, toolchain, scratch / "bytecode")
        known |= {keys[name]: module for name, module in fresh.items()}
        _remember(memory, {key: known[key] for key in keys.values()})
    return {name: known[key] for name, key in keys.items()}


def _compile(sources: Mapping[str, bytes], toolchain: Toolchain, tree: Path) -> dict[str, Module]:
    for name, source in sources.items():
        _check_syntax(name, source)
        write_file(tree / name, source)
    toolchain.run(toolchain.python, *COMPILE, "-d", FOLDER_IN_PAGE, tree)
    return {
        name: Module((tree / f"{name}c").read_bytes(), sorted(imports_of([tree / name])))
        for name in sources
    }


def _check_syntax(name: str, source: bytes) -> None:
    try:
        compile(source, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        told = "".join(traceback.format_exception_only(error)).rstrip()
        raise BuildError(f"{name} is not valid Python:\n{told}") from error


def _recall(memory: Path) -> dict[str, Module]:
    try:
        with zipfile.ZipFile(memory) as archive:
            imports = json.loads(archive.read("imports.json"))
            return {key: Module(archive.read(key), names) for key, names in imports.items()}
    except (OSError, EOFError, KeyError, RuntimeError, ValueError, zipfile.BadZipFile):
        return {}  # Missing or damaged: everything is compiled again.


def _remember(memory: Path, modules: Mapping[str, Module]) -> None:
    imports = json.dumps({key: module.imports for key, module in modules.items()}).encode()
    bytecode = {key: module.bytecode for key, module in modules.items()}
    write_file(memory, zip_of({"imports.json": imports, **bytecode}))
