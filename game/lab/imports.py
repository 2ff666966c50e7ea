"""Finds what a game imports before it runs. A page cannot wait for a download inside `step`."""

import re
import sys
from collections.abc import Iterable
from importlib.util import find_spec

_LIBRARY = {*sys.stdlib_module_names, "pygame"}
_IMPORT = re.compile(r"(?:^|[:;])[ \t]*(?:from +([\w.]+) +)?import +([\w., ]+)", re.MULTILINE)
_ARRAYS = re.compile(r"^[^#\n]*\b(surfarray|sndarray)\b", re.MULTILINE)


def lacking(sources: Iterable[str]) -> str:
    """The variant of the runtime that they need in place of this one: "numpy", "full" or "".

    Merely looking for a module makes the page fetch the library, if that is where it is.
    """
    code = "\n".join(sources)
    names = {
        module or each.split()[0]
        for module, listed in _IMPORT.findall(code)
        for each in listed.split(",")
        if each.strip()
    }
    tops = {name.partition(".")[0] for name in names}
    if ("numpy" in tops or _ARRAYS.search(code)) and not find_spec("numpy"):
        return "numpy"
    known = (name for name in names if name.partition(".")[0] in _LIBRARY)
    return "full" if any(_is_left_out(name) for name in known if name not in sys.modules) else ""


def _is_left_out(name: str) -> bool:
    try:
        find_spec(name)
    except (ImportError, ValueError) as error:
        return "left out" in str(error)  # in the words of web/runtime/additions/_library.py
    return False
