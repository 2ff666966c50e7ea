"""Asyncify rewrites a module so that it can suspend itself, for browsers without JSPI.

A rewritten function is larger and slower. So only those that can be running while Python's loop is
are rewritten: CPython's and its extensions', and not those of the libraries under them.
"""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from .toolchain import Toolchain

KEEP_NAMES = ("--profiling-funcs", "-Wl,--no-demangle")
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
        if not found[1] or not {name, RENAMED.sub("", name)} & ours:
            passed_over.add(name)
    listing = module.with_name("passed-over.txt")
    listing.write_text(",".join(sorted(passed_over)), "utf-8")
    lists = "asyncify-imports@env.suspend_fiber", f"asyncify-removelist@@{listing}"
    return ["--asyncify", "--strip-debug", *(f"--pass-arg={each}" for each in lists)]
