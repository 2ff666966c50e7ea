"""A lazy module: a stand-in that loads the real one when asked for a name that it lacks."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

Module = type(sys)


def lazy_module(
    name: str, names: dict[str, object], loaded: "Callable[[], object]" = lambda: None
) -> None:
    """`names` are there from the start, and in the real module too. `loaded` runs once that is."""

    def load() -> object:
        if sys.modules[name] is stand_in:
            del sys.modules[name]
            try:
                vars(import_module(name)).update(names)
            finally:
                sys.modules.setdefault(name, stand_in)
            loaded()
        return sys.modules[name]

    def attribute(wanted: str) -> object:
        # Tools that look through all modules ask for `__file__`. Every `from` asks for `__path__`.
        if wanted == "__file__" or (wanted == "__path__" and _is_from_import()):
            raise AttributeError(wanted)
        return getattr(load(), wanted)

    stand_in = sys.modules.setdefault(name, Module(name))
    vars(stand_in).update(names)
    if stand_in.__spec__ is None:
        stand_in.__spec__ = ModuleSpec(name, None)
        vars(stand_in).update(__getattr__=attribute, __dir__=lambda: dir(load()))


def lazy_function(module: str, name: str) -> "Callable[..., object]":
    """The build ships `module` only to a game that names the function."""
    return lambda *values, **named: getattr(import_module(module), name)(*values, **named)


def _is_from_import() -> bool:
    """As against `import asyncio.tasks`, where the import system itself wants the real path."""
    return not sys._getframe(2).f_code.co_filename.startswith("<frozen importlib")
