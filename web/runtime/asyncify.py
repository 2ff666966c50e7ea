"""Asyncify rewrites a module so that it can suspend itself, for browsers without JSPI.

A rewritten function is larger and slower. So only those that can be running while Python's loop is
are rewritten: CPython's and its extensions', and not those of the libraries under them. Within
them, each call that might suspend is rewritten. So the commonest calls are made not to.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from .edits import Edit, own_file
from .recipe import PYTHON_EVALUATOR
from .toolchain import Toolchain
from .wasm import pad_functions

OWN_CODE = {"unsuspended.c": own_file("unsuspended.c")}
WRAPPED = ("_Py_Dealloc", "_Py_HandlePending", "PyUnicode_FromFormatV")  # by that file
LINK_FLAGS = ("--profiling-funcs", "-Wl,--no-demangle", *(f"-Wl,--wrap={n}" for n in WRAPPED))
# These call through pointers, which the pass takes to lead anywhere, but they run no Python code.
NEVER_SUSPEND = re.compile(
    r"__wrap_.*|_?Py(Mem|Object)_(Raw|Virtual)?(Malloc|Calloc|Realloc|Alloc|Free)"
    r"|_?PyErr_(NoMemory|SetString|FormatV?)|_Py_FatalError.*|_Py_Specialize_.*"
)
# The profile would inline the wrapped functions, as the evaluator does with its own _Py_Dealloc.
EVALUATOR = replace(
    PYTHON_EVALUATOR,
    name="Python's evaluator, for Asyncify",
    profile="",
    edits=(*PYTHON_EVALUATOR.edits, Edit("Python/ceval.c", "(*dealloc)(op);", "_Py_Dealloc(op);")),
)
LARGE_BYTES = 5000
WEBKIT_LIMIT_BYTES = 100_000  # JavaScriptCore's maximumOMGCandidateCost
REWRITTEN = re.compile(rb"(?s).{0,99}\x23.\x41\x02\x46")  # It starts with `state == rewinding`.
FUNCTION_OR_TRY = re.compile(r"^ \(func \$(\S+)|\(try\b", re.MULTILINE)
RENAMED = re.compile(r"[_.]\d+$")  # A name that two files use gets a number.


def options(
    toolchain: Toolchain, module: Path, python_code: Iterable[Path], features: Sequence[str]
) -> list[str]:
    """For wasm-opt. `python_code` is the archives and objects whose functions may be rewritten."""
    tools = toolchain.wasm_opt.parent
    symbols = toolchain.run(tools / "llvm-nm", "--defined-only", "-j", *python_code)
    ours = set(symbols.split())
    passed_over, name = set(), ""
    for found in FUNCTION_OR_TRY.finditer(toolchain.run(tools / "wasm-dis", module, *features)):
        name = found[1] or name
        # The pass cannot rewrite a function that catches exceptions.
        is_ours = found[1] and {name, RENAMED.sub("", name)} & ours
        if not is_ours or NEVER_SUSPEND.fullmatch(name):
            passed_over.add(name)
    listing = module.with_name("passed-over.txt")
    listing.write_text(",".join(sorted(passed_over)), "utf-8")
    lists = "asyncify-imports@env.suspend_fiber", f"asyncify-removelist@@{listing}"
    keep_small = "--one-caller-inline-max-function-size=20"
    return ["--asyncify", "--strip-debug", keep_small, *(f"--pass-arg={each}" for each in lists)]


def keep_from_optimiser(module: bytes) -> bytes:
    """WebKit's optimising compiler takes up to minutes over a large rewritten function, and the
    page can neither start nor reload meanwhile. It leaves alone any that is over its limit."""
    return pad_functions(
        module, lambda body: len(body) > LARGE_BYTES and REWRITTEN.match(body), WEBKIT_LIMIT_BYTES
    )
