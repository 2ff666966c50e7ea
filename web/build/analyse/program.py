"""A project's Python as a whole: the files that its entry file reaches, and how."""

from collections.abc import Callable, Mapping
from functools import cached_property

from .outline import Import, Outline, Place, outlines_of

IMPORTS_BY_NAME = {"import_module", "__import__", "spec_from_file_location", "run_module", "exec"}


class Program:
    def __init__(
        self, files: Mapping[str, bytes], entry: str, outlines: Mapping[str, Outline] | None = None
    ) -> None:
        self.files, self.entry = files, entry
        self.outlines = outlines or outlines_of(files)
        paths = [name.split("/") for name in self.outlines]
        self.folders = {"/".join(path[:depth]) for path in paths for depth in range(len(path))}
        self.importers: dict[str, set[str]] = {}
        *own_folder, file = entry.split("/")
        first = self._first_root(own_folder)
        # Its dotted name, if it has to run as `python -m` would run it.
        package = own_folder[len(first) :]
        self.module = ".".join([*package, file.rpartition(".")[0]]) if package else ""
        self._roots = [first, [], own_folder]  # The folders on sys.path, each as its parts.
        self.reached = self._reach(lambda name, wanted: True)
        if any("sys.path" in self.outlines[name].names for name in self.reached):
            # Any folder may have been put there.
            self._roots += [folder.split("/") for folder in sorted(self.folders) if folder]
            self.reached = self._reach(lambda name, wanted: True)

    def starting_at(self, entry: str) -> "Program":
        return Program(self.files, entry, self.outlines)

    def _first_root(self, own_folder: list[str]) -> list[str]:
        """The entry file's own folder, unless its imports show that it is inside a package."""
        imports = self.outlines[self.entry].imports
        dots = max((_level(each) for each in imports if not each.place.guarded), default=0)
        roots = [own_folder[:depth] for depth in range(max(len(own_folder) - dots, 0), -1, -1)]

        def found_from(root: list[str]) -> set[Import]:
            return {each for each in imports if not _level(each) and self._find_in([root], each)}

        best = roots[0]
        for root in roots[1:]:
            is_package = "/".join([*best, "__init__.py"]) in self.outlines
            if found_from(root) > found_from(best) or (dots and is_package):
                best = root
        return best

    @cached_property
    def always_imported(self) -> list[str]:
        """The files that are run at every start."""
        return self._reach(self.is_unconditional)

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

    @cached_property
    def top_modules(self) -> set[str]:
        """The names that an import finds in the project."""
        paths = [name.removesuffix(".py").split("/") for name in self.outlines]
        return {p[len(root)] for p in paths for root in self._roots if p[:-1][: len(root)] == root}

    def place_may_run(self, name: str, place: Place) -> bool:
        function = place.function
        if function == "__main__":
            return name == self.entry
        return not function or function.startswith("__") or function in self.words

    def find(self, importer: str, wanted: Import) -> list[str] | None:
        """The project's files that an import runs, or None if the project has no such module."""
        level = _level(wanted)
        return self._find_in([importer.split("/")[:-level]] if level else self._roots, wanted)

    def _find_in(self, roots: list[list[str]], wanted: Import) -> list[str] | None:
        parts = [part for part in wanted.module.split(".") if part]
        for root in roots:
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
        modules = self.module.split(".")[:-1]
        packages = (self._roots[0] + modules[: depth + 1] for depth in range(len(modules)))
        first = ("/".join([*package, "__init__.py"]) for package in packages)
        queue = [self.entry, *(name for name in first if name in self.outlines)]
        reached = dict.fromkeys(queue)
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

    def is_unconditional(self, name: str, wanted: Import) -> bool:
        place = wanted.place
        at_top = not place.function or (place.function, name) == ("__main__", self.entry)
        return at_top and not (place.guarded or place.conditional)


def _level(wanted: Import) -> int:
    """How many dots a relative import starts with."""
    return len(wanted.module) - len(wanted.module.lstrip("."))
