"""The wheel has this as `loopcade/__main__.py`, for `python -m loopcade`: on Windows, pip often
puts the `loopcade` command in a folder that is not on PATH."""

import os
import sys

# Python has put the current folder first, where a game's `random.py` would be taken for its own.
sys.path[:] = [folder for folder in sys.path if folder not in ("", os.getcwd())]  # noqa: PTH109

from loopcade.web.cli import main  # type: ignore[import-not-found]  # noqa: E402

main("py -m loopcade" if sys.platform == "win32" else "python -m loopcade")
