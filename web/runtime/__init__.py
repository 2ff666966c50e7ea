"""Python and pygame-ce for the browser: fetched, compiled and kept in the user's cache folder."""

from .assemble import ensure_runtime
from .errors import BuildError
from .library import Libraries, pack_libraries
from .numpy_runtime import with_numpy
from .pack import Download
from .runtime import Runtime
from .toolchain import Toolchain, ensure_toolchain

__all__ = [
    "BuildError",
    "Download",
    "Libraries",
    "Runtime",
    "Toolchain",
    "ensure_runtime",
    "ensure_toolchain",
    "pack_libraries",
    "with_numpy",
]
