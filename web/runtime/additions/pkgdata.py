"""pygame's icon, and its default font, which comes with the whole library.

This replaces pygame's own module, whose `importlib.resources` brings in two dozen others.
"""

import os
import sys
from typing import BinaryIO


def getResource(identifier: str, pkgname: str = __name__) -> BinaryIO:
    package = pkgname.partition(".")[0]
    sys.modules["_whole_library"].fetch_for(f"{package}/{identifier}")
    folder = os.path.dirname(sys.modules[package].__file__ or "")  # noqa: PTH120
    return open(f"{folder}/{identifier}", "rb")  # noqa: PTH123
