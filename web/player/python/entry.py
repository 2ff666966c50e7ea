"""Runs the game's entry file, as `python FILE` or `python -m MODULE` does."""

# pathlib is slow to import.
# ruff: noqa: PTH110, PTH120

import builtins
import os
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec, SourceFileLoader, SourcelessFileLoader

from . import tasks
from .ending import GAME, PLAYER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

ALLOW_TOP_LEVEL_AWAIT = 0x2000  # As in `ast`, which few games download.

_module_name = ""
_working_folder = ""
_is_pygame_zero = False


def configure(module_name: str, working_folder: str, is_pygame_zero: bool) -> None:
    """`module_name` is the entry file's dotted name, if it is to run as part of its package."""
    global _module_name, _working_folder, _is_pygame_zero
    _module_name, _working_folder = module_name, working_folder
    _is_pygame_zero = is_pygame_zero


def run_main(path: str) -> None:
    """`path` is absolute."""
    os.chdir(GAME + _working_folder)
    _set_import_path(path)
    if os.path.exists(f"{PLAYER}/compatibility"):  # The arcade needs none of it.
        from . import compatibility

        compatibility.install(sys.path[0])
    main = sys.modules["__main__"]
    main.__file__ = sys.argv[0] = path
    if _module_name:
        main.__spec__ = ModuleSpec(_module_name, None, origin=path)
        main.__package__ = main.__spec__.parent
        import_module(main.__spec__.parent or "__main__")
    if _is_pygame_zero:
        import_module("pgzrun")  # It defines `Actor` and the rest. The build has added its `go()`.
    # A plain `eval` or `compile` would make the build choose the runtime's largest variant.
    if coroutine := builtins.eval(_code_of(path), vars(main)):
        tasks.run(coroutine)


def _set_import_path(path: str) -> None:
    first = own = os.path.dirname(path)
    for _ in range(_module_name.count(".")):
        first = os.path.dirname(first)
    # The project's folder holds the packages. An editor's Run button adds both it and the file's.
    project = GAME.rstrip(os.sep)
    library = (each for each in sys.path if each != project)
    sys.path[:] = dict.fromkeys([first, *library, project, own])


def _code_of(path: str) -> "CodeType":
    loader: SourceFileLoader | SourcelessFileLoader = SourceFileLoader("__main__", path)
    if not os.path.exists(path):
        loader = SourcelessFileLoader("__main__", f"{path}c")
    try:
        code = loader.get_code("__main__")
    except SyntaxError:
        code = None
    return code or builtins.compile(loader.get_data(path), path, "exec", ALLOW_TOP_LEVEL_AWAIT)
