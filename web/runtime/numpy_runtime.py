"""The runtime with NumPy added, which only games that use it are built from."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

from . import notices, pins, precompile
from .cache import cached, is_built, say, step_folder
from .compiler import PATCH
from .download import unpacked
from .edits import Edit, apply_edits
from .library import ARRAY_MODULES, module_name
from .linker import variant_folder
from .numpy_compiler import CONFIG, ensure_numpy
from .pack import Download, join_files, split_files
from .runtime import BYTECODE, GRAPH, NOTICES, SOURCE, Runtime
from .toolchain import Toolchain, ensure_toolchain
from .variants import NUMPY

CARRIED_NUMPY = "numpy"  # The folder within the wheel's runtime.
# For building NumPy or other compiled code, for packagers and type checkers, and its tests.
UNUSED = """_build_utils _configtool.py _examples _pyinstaller code_generators conftest.py
    cversions.py distutils doc f2py include lapack_lite mypy_plugin.py pocketfft src tests"""
EDITS = (
    Edit("numpy/__init__.py", '"f2py", "test"', '"test"'),
    # Precompiled modules have no docstrings. These files are 200 kB of them, for its C functions.
    Edit("numpy/_core/__init__.py", "    _add_newdocs,\n    _add_newdocs_scalars,\n", ""),
    Edit(
        "numpy/_core/overrides.py",
        "if docs_from_dispatcher:",
        "if docs_from_dispatcher and dispatcher.__doc__:",
    ),
)
# The tracer sees what compiled code imports only if nothing has imported that before.
TRACED_FIRST = ("numpy", "numpy.random")


def with_numpy(runtime: Runtime) -> Runtime:
    return replace(runtime, numpy=numpy_additions(runtime))


def numpy_additions(runtime: Runtime) -> Path:
    """The files that differ with NumPy. The wheel carries them, and a checkout makes them once."""
    if (runtime.folder / CARRIED_NUMPY).is_dir():
        return runtime.folder / CARRIED_NUMPY
    return cached(_step_folder(runtime), lambda out: _build(runtime, out))


def has_numpy(runtime: Runtime) -> bool:
    """Whether `with_numpy` would have nothing to compile."""
    return (runtime.folder / CARRIED_NUMPY).is_dir() or is_built(_step_folder(runtime))


def _step_folder(runtime: Runtime) -> Path:
    inputs = runtime.folder.name, variant_folder(NUMPY).name, UNUSED, EDITS
    return step_folder("runtime-numpy", inputs)


def _build(runtime: Runtime, out: Path) -> None:
    import tempfile

    toolchain = ensure_toolchain()
    compiled = ensure_numpy(toolchain)
    variant = runtime.variant_parts(NUMPY.name)
    say("Precompiling NumPy's Python")
    with tempfile.TemporaryDirectory() as scratch:
        tree = Path(scratch)
        diff = _write_package(compiled, tree)
        source, bytecode = precompile.precompiled(toolchain, tree)
    for name, files in (SOURCE, source), (BYTECODE, bytecode):
        together = split_files(runtime.download(name).data) | files
        (out / name).write_bytes(Download.of("pack", join_files(together)).packed)
    changes = (runtime.folder / PATCH).read_text("utf-8") + (compiled / PATCH).read_text("utf-8")
    (out / PATCH).write_text(
        f"{changes}Changes to the Python files of {pins.NUMPY}\n{diff}", "utf-8"
    )
    (out / NOTICES).write_text(runtime.notices + notices.numpy_notices(toolchain), "utf-8")
    modules = [*TRACED_FIRST, *map(module_name, bytecode), *ARRAY_MODULES]
    _write_graph(toolchain, replace(runtime, numpy=out), variant, modules, out)


def _write_package(compiled: Path, tree: Path) -> str:
    """Write `tree`/numpy, and return our changes to it as a unified diff."""
    with unpacked(pins.NUMPY, ("numpy/",)) as source:
        shutil.copytree(
            source, tree, ignore=shutil.ignore_patterns(*UNUSED.split()), dirs_exist_ok=True
        )
    for file in [path for path in tree.rglob("*") if path.is_file() and path.suffix != ".py"]:
        file.unlink()
    shutil.copyfile(compiled / CONFIG, tree / "numpy" / CONFIG)
    return apply_edits(tree, EDITS)


def _write_graph(
    toolchain: Toolchain,
    runtime: Runtime,
    variant: dict[str, Download],
    modules: list[str],
    out: Path,
) -> None:
    traced = precompile.import_graph(toolchain, variant, runtime.download(BYTECODE), modules)
    graph = dict(runtime.imports)
    for name, imported in json.loads(traced).items():
        graph[name] = sorted({*graph.get(name, ()), *imported})
    (out / GRAPH).write_text(json.dumps(graph), "utf-8")
