"""The end of a program: what closing its window does, and what Python does as it exits."""

import atexit
import gc
import os
import sys
from _io import _BufferedIOBase, _IOBase, _TextIOBase

import pygame

from . import files

PLAYER = os.path.dirname(__file__)  # noqa: PTH120
GAME = os.path.dirname(PLAYER) + os.sep  # noqa: PTH120

_streams: list[_IOBase] = []


def post_quit() -> None:
    if pygame.display.get_init():
        for kind in (pygame.WINDOWCLOSE, pygame.QUIT):
            pygame.event.post(pygame.event.Event(kind))


def finish_interpreter() -> None:
    """Call `atexit`'s functions, free the game's objects, and flush its files."""
    atexit._run_exitfuncs()
    # They are held, since the collector may free a file before the buffer that writes to it.
    buffered = _BufferedIOBase, _TextIOBase
    _streams.extend(each for each in gc.get_objects() if issubclass(type(each), buffered))
    for name in [name for name, module in sys.modules.items() if is_the_games(module)]:
        del sys.modules[name]
    gc.unfreeze()  # `__main__` is among what the runtime froze.
    gc.collect()
    # A GzipFile and its like write their last bytes only when closed.
    packers = [
        stream
        for stream in _streams
        if isinstance(stream, _BufferedIOBase) and type(stream).__module__ != "_io"
    ]
    for finish in [*(each.flush for each in _streams), *(each.close for each in packers)]:
        try:  # noqa: SIM105 (contextlib is slow to import)
            finish()
        except Exception:  # Most often it is closed already. The rest must still be done.
            pass
    files.finish()


def is_the_games(module: object) -> bool:
    # Asking a lazy module for an attribute could load it.
    path = str(vars(module).get("__file__")) if isinstance(module, type(sys)) else ""
    return path.startswith(GAME) and not path.startswith(PLAYER)
