"""A project that is an ordinary program, with a loop of its own.

The page runs it in a frame of its own, with a fresh Python each time: see web/arcade/lab/runs.js.
Here it is only checked, and its traceback explained.
"""

import re
from ast import PyCF_ALLOW_TOP_LEVEL_AWAIT
from pathlib import Path

from game.lab.mistakes import Mistake, Place, blame, explain

_FRAME = re.compile(r'^[ |]*File "(?:/loopcade/)?(.+)", line (\d+)', re.MULTILINE)


def check_syntax(source: str, file: str) -> None:
    try:
        if file.endswith((".py", ".pyw")):
            compile(source, file, "exec", PyCF_ALLOW_TOP_LEVEL_AWAIT)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise explain(error, [file], file, None) from None


def mistake_in(traceback: str, summary: str, folder: Path, main: str) -> Mistake:
    """The last line of a traceback is the summary, and may suggest a name too."""
    stack = [Place(file, int(line)) for file, line in _FRAME.findall(traceback)]
    own = [place for place in stack if place.file[0] != "/" and (folder / place.file).is_file()]
    last = traceback.strip().rpartition("\n")[2]
    return blame(own, last if last.startswith(summary) else summary, main)
