"""Compile NumPy's C, C++ and Cython into one archive, by NumPy's own Meson recipe."""

import json
import os
import re
import shlex
from dataclasses import replace
from pathlib import Path

from . import pins
from .cache import cached, say, step_folder
from .compiler import (
    ARCHIVE,
    compile_file,
    ensure_headers,
    for_clang,
    include_flags,
    write_patch,
)
from .download import unpacked
from .edits import Edit, apply_edits, own_file
from .recipe import PYTHON_HEADERS, TUNED
from .toolchain import WATCHED, Toolchain, install_packages
from .variants import NUMPY_MODULES

CONFIG = "__config__.py"
ABOUT_THIS_MACHINE = r'(?m)^ *"(args|linker args|commands|path)": .*\n'  # Its lines that are.
OPTIONS = """-Dblas=none -Dlapack=none -Ddisable-optimization=true -Ddisable-threading=true
    -Ddisable-highway=true -Doptimization=s -Ddebug=false -Db_ndebug=true
    -Dcython_args=--no-docstrings"""
CROSS_FILE = """\
[binaries]
c = ['sh', '{tree}/compiler.sh', 'clang', 'emcc']
cpp = ['sh', '{tree}/compiler.sh', 'clang++', 'em++']
ar = 'emar'
pkg-config = 'pkg-config'
[properties]
needs_exe_wrapper = true
skip_sanity_check = true
longdouble_format = 'IEEE_QUAD_LE'
pkg_config_libdir = '{tree}'
[host_machine]
system = 'emscripten'
cpu_family = 'wasm32'
cpu = 'wasm'
endian = 'little'
"""
# Meson tries some 300 small programs, and starting emcc takes longer than compiling one.
COMPILER = """\
clang=$1 emcc=$2
shift 2
case " $* " in
    *" -c "* | *" -E "*) exec $clang "$@" {flags} ;;
    *) exec $emcc --oformat=bare "$@" ;;
esac
"""
# Meson asks for position-independent code, and for C++ exceptions that go through JavaScript.
OVERRIDES = ("-fno-PIC", "-fignore-exceptions")
PYTHON_PC = "Name: Python\nDescription: Ours\nVersion: 3.13\nCflags: -I${pcfiledir}/python\n"
DISTRIBUTIONS = "numpy/random/src/distributions/distributions.c"
DISTRIBUTIONS_HEADER = "numpy/_core/include/numpy/random/distributions.h"
PUBLIC_FUNCTION = r"(?m)^(?!static)\w+ (\w+)\("
UNIQUE = "numpy/_core/src/multiarray/unique.cpp"
NO_EXCEPTIONS = "no_exceptions.c"
# WebAssembly stops at a call that passes more arguments than the function declares.
ONE_ARGUMENT_SHORT = {
    "multiarray/array_converter.c": "_get_scalar_input(PyArrayArrayConverterObject *self",
    "multiarray/array_method.c": "__supports_unaligned(PyBoundArrayMethodObject *self",
    "umath/_scaled_float_dtype.c": "sfloat___reduce__(PyArray_SFloatDescr *self",
}
EDITS = (
    Edit(NO_EXCEPTIONS, "", own_file(NO_EXCEPTIONS)),
    *(
        Edit(f"numpy/_core/src/{file}", f"{start})", f"{start}, void *unused)")
        for file, start in ONE_ARGUMENT_SHORT.items()
    ),
    Edit(
        "numpy/_core/src/multiarray/multiarraymodule.c",
        "_get_castingimpl,\n        METH_VARARGS | METH_KEYWORDS",
        "_get_castingimpl,\n        METH_VARARGS",
    ),
    # With threading disabled, it would let go of the interpreter and then call it.
    Edit(UNIQUE, "_save = PyEval_SaveThread();", ""),
    Edit(UNIQUE, "PyEval_RestoreThread(_save);", ""),
)


def numpy_folder() -> Path:
    tools = pins.TOOLCHAIN, pins.NUMPY_TOOLS
    settings = OPTIONS, CROSS_FILE, COMPILER, OVERRIDES, EDITS
    inputs = tools, pins.NUMPY, PYTHON_HEADERS, NUMPY_MODULES, settings
    return step_folder(f"objects-{pins.NUMPY.name}", inputs)


def ensure_numpy(toolchain: Toolchain) -> Path:
    """The folder with ARCHIVE, PATCH and CONFIG, the one Python file that is generated."""

    def build(out: Path) -> None:
        say("Compiling NumPy for the browser. That takes a few minutes, once.")
        tools = _ensure_tools() / "bin"
        with unpacked(pins.NUMPY) as tree:
            write_patch(out, pins.NUMPY, apply_edits(tree, (*EDITS, _legacy_names(tree))))
            with_tools = replace(toolchain, more_programs=(tools,))
            _configure(with_tools, tree)
            _compile(with_tools, tree / "build", out)

    return cached(numpy_folder(), build)


def _ensure_tools() -> Path:
    folder = step_folder("numpy-tools", pins.NUMPY_TOOLS)
    return cached(
        folder, lambda out: install_packages(out, pins.NUMPY_TOOLS), WATCHED, os.path.getsize
    )


def _legacy_names(tree: Path) -> Edit:
    """`RandomState` has its own copy of the distributions, compiled with narrower integers. In one
    link the two copies need different names, or the linker takes either."""
    names = re.findall(PUBLIC_FUNCTION, (tree / DISTRIBUTIONS).read_text("utf-8"))
    renames = "".join(f"#define {name} mtrand_{name}\n" for name in names)
    only_legacy = "#ifdef NP_RANDOM_LEGACY\n"
    return Edit(DISTRIBUTIONS_HEADER, only_legacy, only_legacy + renames)


def _configure(toolchain: Toolchain, tree: Path) -> None:
    (tree / "python").symlink_to(ensure_headers(PYTHON_HEADERS))
    (tree / "python-3.13.pc").write_text(PYTHON_PC, "utf-8")
    flags = shlex.join([*for_clang(toolchain, OVERRIDES), *include_flags(toolchain, tree, ())])
    (tree / "compiler.sh").write_text(COMPILER.format(flags=flags), "utf-8")
    (tree / "cross.ini").write_text(CROSS_FILE.format(tree=tree), "utf-8")
    meson = toolchain.python, "vendored-meson/meson/meson.py"
    toolchain.run(*meson, "setup", "build", "--cross-file=cross.ini", *OPTIONS.split(), cwd=tree)


def _compile(toolchain: Toolchain, build: Path, out: Path) -> None:
    """Meson would link each module as a shared library, so ask only for its objects."""
    targets = json.loads((build / "meson-info/intro-targets.json").read_bytes())
    files = (Path(each["filename"][0]).relative_to(build).as_posix() for each in targets)
    modules = [file for file in files if file.partition(".")[0].replace("/", ".") in NUMPY_MODULES]
    inputs = toolchain.run("ninja", "-t", "inputs", *modules, cwd=build).split()
    objects = sorted(name for name in inputs if name.endswith(".o"))
    toolchain.run("ninja", f"-j{os.cpu_count() or 1}", *objects, cwd=build)
    own = compile_file(toolchain, build.parent / NO_EXCEPTIONS, TUNED.cold, (), build)
    toolchain.run(toolchain.archiver, "qcsD", out / ARCHIVE, own, *objects, cwd=build)
    config = (build / "numpy" / CONFIG).read_text("utf-8")
    (out / CONFIG).write_text(re.sub(ABOUT_THIS_MACHINE, "", config), "utf-8")
