"""Has Python take paths apart as on Windows: with either slash, and in any case for wildcards.

Finding the file is left to the file system, in web/player/paths.js.
"""

import os
import posixpath
import sys
from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_window = import_module("js")


def install() -> None:
    # pathlib and glob both ask `posixpath` these.
    names = vars(posixpath)
    for name in ("split", "basename", "dirname", "normpath"):
        names[name] = _with_either_slash(names[name])
    names.update(altsep="\\", normcase=_normcase)
    # fnmatch calls `normcase` for names only if `os.path` is another module than `posixpath`.
    copy = type(sys)(posixpath.__name__)
    vars(copy).update(names)
    vars(os)["path"] = sys.modules["os.path"] = copy


def _with_either_slash(function: "Callable[[Any], object]") -> "Callable[[Any], object]":
    return lambda path: function(_with_slashes(path))


def _with_slashes(path: "Any") -> "Any":
    text = os.fspath(path)
    return text.replace("\\", "/") if isinstance(text, str) else text.replace(b"\\", b"/")


def _normcase(path: "Any") -> "Any":
    text = _with_slashes(path).lower()
    if text.isascii() or isinstance(text, bytes):
        return text
    return _window.String.prototype.normalize.call(text)  # Few games have `unicodedata`.
