"""pygame's icon and default font, read from the library's zip.

This replaces pygame's own module, whose `importlib.resources` brings in two dozen others.
"""

import io
import sys


def getResource(identifier: str, pkgname: str = __name__) -> io.BytesIO:
    package = pkgname.partition(".")[0]
    return io.BytesIO(sys.modules["_whole_library"].read(f"{package}/{identifier}"))
