"""Put off loading the modules that Pyodide and pygame import at start but a game seldom uses.

Each gets an empty stand-in in `sys.modules`, which becomes the real module the first time anything
is asked of it. Names assigned to the stand-in before then, as the page does with `asyncio.run`,
keep their values.
"""

import gc
import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# With each module, the names that Pyodide takes from it while starting but only calls later.
DEFERRED = {
    "asyncio": "ensure_future get_event_loop",
    "difflib": "",
    "inspect": """Parameter Signature getattr_static isclass iscoroutinefunction ismethod
        signature""",
    "linecache": "",
    "platform": "",
    "shutil": "",
    "tempfile": "NamedTemporaryFile",
    "textwrap": "dedent",
    "tokenize": "",
    "traceback": "print_exception",
    "zipfile": "ZipFile",
}

# Between collections. At the usual 2,000, importing the game would set off several for nothing.
YOUNG_OBJECTS = 10_000

_starting = True


class Forwarder:
    """Stands for a function or class of a module that is not loaded yet."""

    def __init__(self, module: ModuleType, name: str) -> None:
        self._module, self._name = module, name

    def __call__(self, *args: object, **kwargs: object) -> object:
        return self._real()(*args, **kwargs)  # type: ignore[operator]

    def __getattr__(self, name: str) -> object:
        return getattr(self._real(), name)

    def _real(self) -> object:
        load(self._module.__name__)
        return getattr(self._module, self._name)


def defer(name: str, forwarded: list[str]) -> None:
    def first_use(attribute: str) -> object:
        if _starting and attribute in forwarded:
            return Forwarder(module, attribute)
        # Tools that look through all modules ask for `__file__`, and `from` asks for `__path__`.
        if attribute == "__file__" or (_starting and attribute == "__path__"):
            raise AttributeError(attribute)
        load(name)
        return getattr(module, attribute)

    def names() -> list[str]:
        load(name)
        return dir(module)

    module = sys.modules[name] = ModuleType(name)
    vars(module).update(__spec__=ModuleSpec(name, None), __getattr__=first_use, __dir__=names)


def is_waiting(name: str) -> bool:
    return name in DEFERRED and getattr(sys.modules[name].__spec__, "loader", True) is None


def load(name: str) -> None:
    """Run the real module's code in its stand-in, if that has not happened yet."""
    if not is_waiting(name):
        return
    module = sys.modules[name]
    spec = next(filter(None, (finder.find_spec(name, None) for finder in sys.meta_path)), None)
    if spec is None:
        raise ModuleNotFoundError(f"No module named {name!r}", name=name)
    assigned = {key: value for key, value in vars(module).items() if not key.startswith("__")}
    del module.__getattr__, module.__dir__
    vars(module).update(__spec__=spec, __loader__=spec.loader, __package__=spec.parent)
    module.__file__ = spec.origin
    if spec.submodule_search_locations is not None:
        module.__path__ = spec.submodule_search_locations
    spec.loader.exec_module(module)  # type: ignore[union-attr]
    if name == "asyncio":
        import_module("pyodide.webloop")._initialize_event_loop()
    vars(module).update(assigned)


def started() -> None:
    """From now on, whoever takes a name from a stand-in gets the real thing."""
    global _starting
    _starting = False
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    gc.enable()


gc.disable()  # Starting up makes many objects and no garbage.
for _name, _forwarded in DEFERRED.items():
    defer(_name, _forwarded.split())
