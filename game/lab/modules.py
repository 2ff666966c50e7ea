"""A project's other modules. Each version of its code imports them afresh, and keeps its own."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

from game.lab.project import read_source

Run = Callable[[str, str, ModuleType], object]  # source, what mistakes call its file, the module


class OwnModules:
    """A finder and loader for `sys.meta_path`."""

    def __init__(self, home: Path | None, called: Path, run: Run) -> None:
        """They are in the folder `home`, which mistakes name as `called`."""
        self._home, self._called, self._run = home, called, run
        self._imported: dict[str, ModuleType] = {}
        self._names: set[str] = set()

    @contextmanager
    def importable(self) -> Iterator[None]:
        sys.meta_path.insert(0, self)
        sys.modules.update(self._imported)
        try:
            yield
        finally:
            sys.meta_path.remove(self)
            self._imported = {n: sys.modules.pop(n) for n in self._names if n in sys.modules}

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if not self._home or (path and name.partition(".")[0] not in self._names):
            return None
        spec = PathFinder.find_spec(name, path or [str(self._home)])
        # As in any Python, a plain folder called `html` or `code` hides no module of the library.
        if not spec or (not spec.origin and name in sys.stdlib_module_names):
            return None
        self._names.add(name)
        if str(spec.origin).endswith(".py"):
            spec.loader = self  # type: ignore[assignment]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        """Python's usual kind will do."""

    def exec_module(self, module: ModuleType) -> None:
        path = Path(str(module.__file__))
        file = str(self._called / path.relative_to(str(self._home)))
        self._run(read_source(path, file), file, module)
