"""A project's Python as a whole: which files main.py reaches, and what they import from outside."""

from collections.abc import Callable, Mapping
from functools import cached_property

from .outline import Import, outlines_of

IMPORTS_BY_NAME = {"import_module", "__import__", "spec_from_file_location", "run_module", "exec"}


class Program:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files
        self.outlines = outlines_of(files)
        paths = [name.split("/") for name in self.outlines]
        self.folders = {"/".join(path[:depth]) for path in paths for depth in range(len(path))}
        self.importers: dict[str, set[str]] = {}
        self._roots: list[list[str]] = [[]]  # The folders on sys.path, each as its parts.
        self.reached = self._reach(lambda name, wanted: True)
        if any("sys.path" in self.outlines[name].names for name in self.reached):
            # Any folder may have been put there.
            self._roots += [folder.split("/") for folder in sorted(self.folders) if folder]
            self.reached = self._reach(lambda name, wanted: True)

    @cached_property
    def always_imported(self) -> list[str]:
        """The files that are run at every start."""
        return self._reach(is_unconditional)

    @cached_property
    def needed(self) -> list[str]:
        """The files that the game has no way to do without, as `try` would be."""
        return self._reach(lambda name, wanted: not wanted.place.guarded)

    @cached_property
    def words(self) -> set[str]:
        return {word for name in self.reached for word in self.outlines[name].words}

    @cached_property
    def may_run(self) -> list[str]:
        """The files whose imports choose the runtime's library."""
        return list(self.outlines) if self.words & IMPORTS_BY_NAME else self.reached

    def find(self, importer: str, wanted: Import) -> list[str] | None:
        """The project's files that an import runs, or None if the project has no such module."""
        parts = [part for part in wanted.module.split(".") if part]
        level = len(wanted.module) - len(wanted.module.lstrip("."))
        for root in [importer.split("/")[:-level]] if level else self._roots:
            path = "/".join([*root, *parts])
            if f"{path}.py" in self.outlines or path in self.folders:
                steps = [*root, *parts, wanted.member]
                modules = (
                    "/".join(steps[: n + 1]) for n in range(max(len(root) - 1, 0), len(steps))
                )
                files = (name for each in modules for name in (f"{each}.py", f"{each}/__init__.py"))
                return [name for name in files if name in self.outlines]
        return None

    def _reach(self, follows: Callable[[str, Import], bool]) -> list[str]:
        reached = {"main.py": None}
        queue = ["main.py"]
        for name in queue:
            for wanted in self.outlines[name].imports:
                if not follows(name, wanted):
                    continue
                for found in self.find(name, wanted) or []:
                    self.importers.setdefault(found, set()).add(name)
                    if found not in reached:
                        reached[found] = None
                        queue.append(found)
        return queue


def is_unconditional(name: str, wanted: Import) -> bool:
    place = wanted.place
    at_top = not place.function or (place.function, name) == ("__main__", "main.py")
    return at_top and not (place.guarded or place.conditional)
