"""Two zips of the Python library: the modules in use, precompiled, and all of them as source."""

import json
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass
from pathlib import Path

from . import pins
from .additions._whole_library import ICON, LEFT_OUT
from .cache import cached, say, step_folder
from .python_patches import PYGAME_EDITS, PYODIDE_EDITS
from .python_source import PYGAME_UNUSED, write_python_source
from .runtime import Runtime

HERE = Path(__file__).parent
PAGE_PROVIDES = {"asyncio.run", "asyncio.sleep"}
# No docstrings or assertions, no source to check against, and file names as the page has them.
COMPILE_FLAGS = ("-q", "-b", "-o2", "--invalidation-mode=unchecked-hash")

# Run in the real runtime, so that it finds just what that would load from the zip. Beyond the
# game's imports it does what any page may do: open a window, report an error, warn, encode text.
TRACE = """
import sys, _on_demand
for name in {imports!r}:
    try:
        __import__(name)
        _on_demand.load(name)
    except ImportError:
        pass  # Not every module works in a browser. The game will be told the same.
import heapq, pygame, traceback, warnings  # Counter.most_common imports heapq when called.
pygame.init()
pygame.display.set_mode((1, 1))
try:
    compile("(", "", "exec")
except SyntaxError:
    traceback.format_exc()
warnings.formatwarning("", Warning, "", 1)
for encoding in ("ascii", "latin-1", "utf-8-sig"):
    "".encode(encoding)
for name, module in list(sys.modules.items()):
    if (getattr(module.__spec__, "origin", None) or "").startswith("/lib/python313.zip/"):
        print(name)
"""


@dataclass(frozen=True)
class Libraries:
    core: Path  # Pyodide starts with this one.
    full: Path  # `mountLibrary` in boot.js swaps this one in.


def pack_libraries(runtime: Runtime, imports: Iterable[str]) -> Libraries:
    """`imports` may name anything; what is not in the library is ignored. Both zips are stored
    uncompressed, so that they compress well as a whole and cost nothing to import from."""
    inputs = runtime.pyodide.name, pins.PYGAME, PYGAME_UNUSED, PYGAME_EDITS, PYODIDE_EDITS
    whole = cached(step_folder("library", (inputs, COMPILE_FLAGS)), lambda out: _all(runtime, out))
    files: dict[str, str] = json.loads((whole / "modules.json").read_bytes())
    script = TRACE.format(imports=modules_to_ship(set(imports), files.keys()))

    def build(out: Path) -> None:
        say("Choosing the library modules that the game uses")
        used = run_headless(runtime, whole / "compiled.zip", script).split()
        _write_core(whole / "compiled.zip", files, set(used), out / "core.zip")

    core = cached(step_folder("core", (whole.name, runtime.key, script)), build)
    return Libraries(core / "core.zip", whole / "source.zip")


def modules_to_ship(imports: Set[str], library: Set[str]) -> list[str]:
    """asyncio is large, and a game that only runs and sleeps gets both from the page."""
    needs_asyncio = any(name.startswith("asyncio.") for name in imports - PAGE_PROVIDES)
    return sorted(name for name in imports & library if name != "asyncio" or needs_asyncio)


def run_headless(runtime: Runtime, library: Path, python: str, whole: Path | None = None) -> str:
    """Run Python source in the browser's runtime under node, and return what it prints."""
    import tempfile

    with tempfile.TemporaryDirectory() as scratch:
        script = Path(scratch, "script.py")
        script.write_text(python, "utf-8")
        arguments = [runtime.pyodide, library, runtime.extension, script, *filter(None, [whole])]
        return runtime.toolchain.run(runtime.toolchain.node, HERE / "headless.mjs", *arguments)


def _all(runtime: Runtime, out: Path) -> None:
    import tempfile

    say("Precompiling the Python library")
    with tempfile.TemporaryDirectory() as scratch:
        tree = Path(scratch)
        write_python_source(runtime.pyodide, tree)
        (tree / LEFT_OUT).touch()
        compiler = runtime.toolchain.python, "-m", "compileall", *COMPILE_FLAGS
        runtime.toolchain.run(*compiler, "-d", "/lib/python313.zip", tree)
        files = {
            p.relative_to(tree).as_posix(): p.read_bytes() for p in tree.rglob("*") if p.is_file()
        }
    _write_zip(out / "source.zip", {k: v for k, v in files.items() if not k.endswith(".pyc")})
    _write_zip(out / "compiled.zip", {k: v for k, v in files.items() if not k.endswith(".py")})
    modules = {_module_name(name): name for name in files if name.endswith(".pyc")}
    (out / "modules.json").write_text(json.dumps(modules))


def _module_name(file: str) -> str:
    return file.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _write_core(compiled: Path, modules: Mapping[str, str], used: set[str], out: Path) -> None:
    import zipfile

    with zipfile.ZipFile(compiled) as whole:
        kept = [ICON, *(modules[name] for name in used & modules.keys())]
        files = {name: whole.read(name) for name in kept}
        data = {name for name in whole.namelist() if not name.endswith(".pyc")} - {LEFT_OUT, ICON}
    files[LEFT_OUT] = "\n".join(sorted(modules.keys() - used | data)).encode()
    _write_zip(out, files)


def _write_zip(out: Path, files: Mapping[str, bytes]) -> None:
    import zipfile

    with zipfile.ZipFile(out, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])  # ZipInfo's date is fixed.
