"""The player's Python. It runs any pygame project's main.py in a page, as pygbag does.

A page may not block. So `asyncio.run` only takes the coroutine and returns, frames.js calls `turn`
inside each animation frame, and `await asyncio.sleep(0)` is where a turn ends.
"""

# pathlib is slow to import.
# ruff: noqa: PTH109, PTH110, PTH118

import os
import sys
from importlib.machinery import SourceFileLoader, SourcelessFileLoader

import pygame

from . import devices, pygbag_names, tasks, timing

ENDED = "{}"  # what `turn` reports of a quiet end

_quit_pygame = pygame.quit
_main = ""  # the file to run, until the first turn has run it


def start(main: str) -> None:
    global _main
    _main = os.path.join(os.getcwd(), main)
    for module in (devices, tasks, pygbag_names, timing):
        module.install()
    pygame.quit = _quit


def turn(now_ms: float) -> str:
    """Run the game to its next `await`. Returns "" while there is more, then how it ended."""
    try:
        if not timing.begin_frame(now_ms):
            return ""
        if _main:
            _run_main()
        if tasks.turn():
            timing.end_frame()
            return ""
        ending = ENDED
    except BaseException as error:
        if isinstance(error, SystemExit) and not isinstance(error.code, str):
            ending = ENDED
        else:
            from .errors import report

            ending = report(error)
    devices.silence()
    return ending


def _run_main() -> None:
    global _main
    module = sys.modules["__main__"]
    module.__file__ = sys.argv[0] = _main
    if os.path.exists(_main):
        loader: SourceFileLoader | SourcelessFileLoader = SourceFileLoader("__main__", _main)
    else:
        loader = SourcelessFileLoader("__main__", f"{_main}c")
    try:
        loader.exec_module(module)
    except SystemExit:
        if not tasks.started():
            raise
    finally:
        _main = ""


def _quit() -> None:
    """What follows `asyncio.run(main())` is meant for after the game, which has yet to begin."""
    if not (_main and tasks.started()):
        timing.stop_timers()
        _quit_pygame()


def redraw() -> None:
    """The browser has lost the canvas's pixels. The game's surface still has them."""
    if pygame.display.get_surface():
        pygame.display.flip()
