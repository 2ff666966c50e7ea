"""Lets a game's own modules have names that the page has taken, and patches others as they load."""

# pathlib is slow to import.
# ruff: noqa: PTH208

import os
import sys
from importlib.machinery import PathFinder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from importlib.machinery import ModuleSpec
    from typing import Any

    Patch = Callable[[Any], None]

# No file can take the place of these on a desktop either, nor of most built-in modules.
ALWAYS_TAKEN = "__main__ abc codecs encodings genericpath io ntpath os posixpath pygame site stat"
FILES_ON_A_DESKTOP = {"pyexpat", "select", "unicodedata"}  # Here they are built in.


class Finder:
    """First on `sys.meta_path`."""

    def __init__(self, folder: str, own: set[str], patches: "dict[str, Patch]") -> None:
        self._folder, self._own, self._patches = folder, own, patches

    def find_spec(
        self, name: str, path: "Sequence[str] | None", _: object = None
    ) -> "ModuleSpec | None":
        if name in self._own:
            return PathFinder.find_spec(name, [self._folder])
        if name not in self._patches:
            return None
        others = (finder.find_spec(name, path) for finder in sys.meta_path if finder is not self)
        if spec := next(filter(None, others), None):
            spec.loader = PatchingLoader(spec.loader, self._patches[name])  # type: ignore[assignment]
        return spec


class PatchingLoader:
    def __init__(self, loader: "Any", patch: "Patch") -> None:
        self._loader, self._patch = loader, patch

    def exec_module(self, module: object) -> None:
        self._loader.exec_module(module)
        self._patch(module)

    def __getattr__(self, name: str) -> object:
        return getattr(self._loader, name)


def install(folder: str, patches: "dict[str, Patch]") -> None:
    """`folder` is the first on `sys.path`."""
    taken = {*ALWAYS_TAKEN.split(), *sys.builtin_module_names} - FILES_ON_A_DESKTOP
    names = {name.removesuffix(".py") for name in os.listdir(folder)} - taken
    wanted = names & {*sys.modules, *FILES_ON_A_DESKTOP, *patches}
    specs = filter(None, (PathFinder.find_spec(name, [folder]) for name in wanted))
    own = {spec.name for spec in specs if spec.origin}  # A plain folder has none.
    for name, module in [*sys.modules.items()]:
        top = name.partition(".")[0]
        if top in own and not str(getattr(module, "__file__", "")).startswith(f"{folder}/"):
            del sys.modules[name]
        elif name in patches and top not in own:
            patches[name](module)
    sys.meta_path.insert(0, Finder(folder, own, patches))
