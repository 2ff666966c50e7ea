"""Link the compiled libraries into one WebAssembly module, with the script that it needs."""

import shutil
from collections.abc import Callable
from pathlib import Path

from . import asyncify, pins
from .cache import cached, say, step_folder
from .compiler import ARCHIVE, compile_file, ensure_libraries, include_flags, library_folder
from .download import unpacked
from .edits import own_file
from .numpy_compiler import ensure_numpy, numpy_folder
from .pack import SMALLEST, Download
from .recipe import (
    DECODERS,
    LIBRARIES,
    PYTHON_EVALUATOR,
    PYTHON_FLAGS,
    PYTHON_HEADERS,
    TUNED,
    Library,
)
from .toolchain import Toolchain
from .variants import DECODERS_MODULE, Variant
from .wasm import blank_segment

OWN_CODE = {name: own_file(name) for name in ("embed.c", "fibers.c", "stack.c")}
FROZEN = ("importlib._bootstrap", "importlib._bootstrap_external")
# At -O2 emcc would run wasm-opt itself, with options that the toolchain's is too old for.
LINK_FLAGS = """-O1 --no-entry -sDEFAULT_TO_CXX=0 -sSUPPORT_LONGJMP=wasm
    -sMODULARIZE -sEXPORT_NAME=createPython -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
    -sFORCE_FILESYSTEM -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sSTACK_SIZE=2MB
    -sAUTO_NATIVE_LIBRARIES=0 -lhtml5 -lsockets -sEXPORTED_RUNTIME_METHODS=ENV,FS,HEAPU8,wasmTable
    -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,preRun,print,printErr,stdin"""
FEATURES = """--enable-bulk-memory --enable-exception-handling
    --enable-multivalue --enable-mutable-globals --enable-nontrapping-float-to-int
    --enable-reference-types --enable-sign-ext --enable-simd"""
OPTIMISER_FLAGS = f"-O2 --zero-filled-memory {FEATURES}"
IN_HELP = b"Return the absolute value of the argument."
START_FUNCTIONS = {  # Where a module's is not PyInit_ and its name.
    "builtins": None,
    "sys": None,
    DECODERS_MODULE: None,
    "marshal": "PyMarshal_Init",
    "_warnings": "_PyWarnings_Init",
}
NAMED_RIGHTLY = ("", "numpy.random")  # Packages. Cython's modules are named by their importer.
# For each, where its folder is, and what fills that.
EXTRA_ARCHIVES: dict[str, tuple[Callable[[], Path], Callable[[Toolchain], Path]]] = {
    "NumPy": (numpy_folder, ensure_numpy)
}


def libraries_of(variant: Variant) -> tuple[Library, ...]:
    """A file in an earlier one takes the place of the same file in a later one."""
    decoders = DECODERS if DECODERS_MODULE in variant.modules else ()
    swapped = {PYTHON_EVALUATOR.name: asyncify.EVALUATOR} if variant.asyncify else {}
    return (*decoders, *(swapped.get(library.name, library) for library in LIBRARIES))


def variant_folder(variant: Variant) -> Path:
    objects = [library_folder(library, TUNED).name for library in libraries_of(variant)]
    inputs = objects, OWN_CODE, module_table(variant), variant, LINK_FLAGS, OPTIMISER_FLAGS
    extras = *(EXTRA_ARCHIVES[name][0]().name for name in variant.archives), *variant.link_flags
    rewriter = variant.asyncify and (Path(asyncify.__file__).read_text("utf-8"), asyncify.OWN_CODE)
    return step_folder(f"variant-{variant.name}", (*inputs, *extras, rewriter or ""))


def ensure_variant(toolchain: Toolchain, variant: Variant) -> Path:
    """The folder with `python.gz` and `glue.gz`."""

    def build(out: Path) -> None:
        import tempfile

        folders = ensure_libraries(toolchain, libraries_of(variant), TUNED)
        folders += [EXTRA_ARCHIVES[name][1](toolchain) for name in variant.archives]
        say(f"Linking the {variant.name} runtime")
        with tempfile.TemporaryDirectory(prefix="loopcade-") as scratch:
            work = Path(scratch).resolve()
            archives = [folder / ARCHIVE for folder in folders]
            link(toolchain, variant, archives, work)
            parts = {
                "python": _optimised(toolchain, variant, archives, work),
                "glue": _minified(toolchain, work),
            }
        for name, data in parts.items():
            (out / f"{name}.gz").write_bytes(Download.of(name, data, SMALLEST).packed)

    return cached(variant_folder(variant), build)


def module_table(variant: Variant) -> str:
    """The C source of the list of built-in modules."""
    lines, rows = ["#include <Python.h>"], []
    for name in variant.modules:
        package, _, short = name.rpartition(".")
        start = START_FUNCTIONS.get(name, f"PyInit_{short}")
        if start:
            lines.append(f"PyObject *{start}(void);")
        if package not in NAMED_RIGHTLY:  # Such a module knows only the last part of its name.
            lines.append(
                f"static PyObject *start_{short}(void) {{ PyObject *module = {start}(); "
                f'if (module) PyModule_AddStringConstant(module, "__name__", "{name}"); '
                "return module; }"
            )
            start = f"start_{short}"
        rows.append(f'{{"{name}", {start or "NULL"}}},')
    return "\n".join([*lines, "struct _inittab _PyImport_Inittab[] = {", *rows, "{NULL}};"])


def link(toolchain: Toolchain, variant: Variant, archives: list[Path], work: Path) -> None:
    flags = [*PYTHON_FLAGS, *include_flags(toolchain, work, [PYTHON_HEADERS])]
    shutil.copytree(_ensure_frozen(toolchain), work, dirs_exist_ok=True)
    objects, own_code = [], OWN_CODE | (asyncify.OWN_CODE if variant.asyncify else {})
    for name, source in (own_code | {"modules.c": module_table(variant)}).items():
        (work / name).write_text(source, "utf-8")
        objects.append(compile_file(toolchain, work / name, TUNED.cold, flags, work))
    names = asyncify.LINK_FLAGS if variant.asyncify else ["-Wl,--strip-all"]
    link_flags = *LINK_FLAGS.split(), *variant.link_flags, *names
    toolchain.emscript("emcc", *objects, *archives, *link_flags, "-o", work / "python.js")


def _ensure_frozen(toolchain: Toolchain) -> Path:
    """The import system's bytecode, as C headers."""

    def build(out: Path) -> None:
        with unpacked(pins.PYTHON, ("Programs", "Lib/importlib")) as tree:
            for name in FROZEN:
                source = tree / f"Lib/{name.replace('.', '/')}.py"
                freezer = tree / "Programs/_freeze_module.py"
                toolchain.run(toolchain.python, freezer, name, source, out / f"{name}.h")

    return cached(step_folder("frozen", (pins.TOOLCHAIN, pins.PYTHON, FROZEN)), build)


def _optimised(toolchain: Toolchain, variant: Variant, archives: list[Path], work: Path) -> bytes:
    module = work / "python.wasm"
    if not variant.has_help:
        module.write_bytes(blank_segment(module.read_bytes(), IN_HELP))
    passes = OPTIMISER_FLAGS.split()
    if variant.asyncify:
        plain_c = (each for each in libraries_of(variant) if PYTHON_HEADERS not in each.uses)
        below = {library_folder(library, TUNED) / ARCHIVE for library in plain_c}
        python_code = [*work.glob("*.o"), *(each for each in archives if each not in below)]
        passes = [*asyncify.options(toolchain, module, python_code, FEATURES.split()), *passes]
    toolchain.run(toolchain.wasm_opt, module, "-o", module, *passes)
    optimised = module.read_bytes()
    return asyncify.keep_from_optimiser(optimised) if variant.asyncify else optimised


def _minified(toolchain: Toolchain, work: Path) -> bytes:
    terser = toolchain.emscripten / "node_modules/terser/bin/terser"
    return toolchain.run(toolchain.node, terser, work / "python.js", "-c", "-m").encode()
