"""Python and pygame-ce for the browser: fetched, compiled and kept in the user's cache folder."""

from .errors import BuildError
from .imports import imports_of
from .library import Libraries, pack_libraries
from .runtime import Runtime, ensure_runtime
from .toolchain import Toolchain, ensure_toolchain

__all__ = [
    "BuildError",
    "Libraries",
    "Runtime",
    "Toolchain",
    "ensure_runtime",
    "ensure_toolchain",
    "imports_of",
    "pack_libraries",
]
