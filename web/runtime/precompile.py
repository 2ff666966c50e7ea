"""Prepare the Python library once, so that building a site needs only to pick from it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from . import pins, python_source
from .cache import cached, say, step_folder
from .compiler import PATCH
from .edits import own_file
from .headless import run_headless
from .library import LEFT_OUT, module_name
from .linker import FROZEN
from .pack import SMALLEST, Download, join_files, split_files
from .runtime import BYTECODE, SOURCE
from .toolchain import Toolchain

# No columns for tracebacks, docstrings or assertions, no source to check against, and file names
# as the page has them.
COMPILE_FLAGS = (
    *("-X", "no_debug_ranges", "-m", "compileall", "-q", "-b", "-o2"),
    *("--invalidation-mode=unchecked-hash", "-d", "/lib/python3.13"),
)
TRACER = own_file("trace_imports.py")
PRINT_WHEN_IMPORTED = ("antigravity", "this")


def library_folder() -> Path:
    return step_folder("library", (pins.TOOLCHAIN, python_source.INPUTS, COMPILE_FLAGS, FROZEN))


def ensure_library(toolchain: Toolchain) -> Path:
    """The folder with BYTECODE, SOURCE and PATCH."""

    def build(out: Path) -> None:
        import tempfile

        say("Precompiling the Python library")
        with tempfile.TemporaryDirectory() as scratch:
            tree = Path(scratch, "library")
            (out / PATCH).write_text(python_source.write_python_source(tree), "utf-8")
            source, bytecode = precompiled(toolchain, tree)
        for name in FROZEN:
            del bytecode[f"{name.replace('.', '/')}.pyc"]
        (out / SOURCE).write_bytes(Download.of("pack", join_files(source), SMALLEST).packed)
        (out / BYTECODE).write_bytes(Download.of("pack", join_files(bytecode)).packed)

    return cached(library_folder(), build)


def precompiled(toolchain: Toolchain, tree: Path) -> tuple[dict[str, bytes], dict[str, bytes]]:
    """The folder's files, with its Python as source and then as bytecode."""
    toolchain.run(toolchain.python, *COMPILE_FLAGS, tree)
    paths = sorted(path for path in tree.rglob("*") if path.is_file())
    files = {path.relative_to(tree).as_posix(): path.read_bytes() for path in paths}
    return (
        {name: data for name, data in files.items() if not name.endswith(".pyc")},
        {name: data for name, data in files.items() if not name.endswith(".py")},
    )


def import_graph(
    toolchain: Toolchain,
    variant: Mapping[str, Download],
    bytecode: Download,
    only: Sequence[str] = (),
) -> str:
    """As JSON, for all modules or `only` some. It is found in the real runtime, since many imports
    depend on the platform."""
    files = split_files(bytecode.data)
    names = only or (module_name(file) for file in files if file.endswith(".pyc"))
    modules = [n for n in names if n not in PRINT_WHEN_IMPORTED and not n.endswith("__main__")]
    parts = {name: part.data for name, part in variant.items()}
    parts["core"] = join_files(files | {LEFT_OUT: b""})
    return run_headless(toolchain, parts, f"{TRACER}\ntrace({modules!r})").splitlines()[-1]
