"""Imports that would fail in the page. One that nothing uses is skipped, and the rest explained."""

import sys
from collections.abc import Iterator, Mapping, Set
from pathlib import Path, PurePosixPath

from .findings import Finding
from .missing_files import build_wider
from .outline import Import
from .packages.choice import Packages
from .packages.known import REMOVED
from .program import Program

FOR_WINDOWS = {"ctypes", "msvcrt", "winreg", "winsound"}
EMPTY_MODULE = "{0} = type(__import__('sys'))('{0}')"
UNKNOWN = (
    "{} is not in the project, and no installed package has it. "
    "Install the package that does, or name that in requirements.txt."
)


class MissingImports:
    def __init__(
        self,
        folder: Path,
        program: Program,
        library: Set[str],
        packages: Packages,
        left_out: Mapping[str, str],
    ) -> None:
        self._folder, self._program, self._library = folder, program, library
        self._packages, self._left_out = packages, left_out

    def changed_files(self) -> dict[str, bytes]:
        """An editor adds imports by itself, and a desktop has them all."""
        changed = {}
        for name in self._program.reached:
            if unused := [each for each in self._missing(name) if not self._is_used(name, each)]:
                imports = self._program.outlines[name].imports
                changed[name] = _without(self._program.files[name], unused, imports)
        return changed

    def findings(self) -> Iterator[Finding]:
        program = self._program
        found: list[Finding] = []
        for name in program.needed:
            # The `try` around an import in a function may be where that is called.
            catches = "ImportError" in program.outlines[name].words
            for wanted in self._missing(name):
                if catches and wanted.place.function not in ("", "__main__"):
                    continue
                certain = name in program.always_imported and program.is_unconditional(name, wanted)
                if name not in self._packages.files:
                    if self._is_used(name, wanted) and program.place_may_run(name, wanted.place):
                        found += [
                            Finding(name, wanted.place.line, self._why(wanted.module), certain)
                        ]
                elif certain:
                    found += self._at_own_lines(name, wanted)
        firsts: dict[str, Finding] = {}  # Many files may import the same thing.
        for each in sorted(found, key=lambda each: not each.certain):
            firsts.setdefault(each.text, each)
        yield from firsts.values()

    def _missing(self, name: str) -> Iterator[Import]:
        for wanted in self._program.outlines[name].imports:
            parts = wanted.module.split(".")
            # Below the top, only pygame lacks parts. Other packages make theirs as they run.
            known = ".".join(parts[: 2 if parts[0] == "pygame" else 1]) in self._library
            if not (known or wanted.place.guarded or self._program.find(name, wanted) is not None):
                yield wanted

    def _is_used(self, name: str, wanted: Import) -> bool:
        """The user's own file may be imported only to run it."""
        program, top = self._program, wanted.module.split(".")[0]
        is_own = not top or top in program.top_modules or self._where_else(wanted.module)
        if wanted.binds == "*" or is_own or name in self._packages.files:
            return True
        outline = program.outlines[name]
        importers = program.importers.get(name, set())
        taken = {
            each.member for importer in importers for each in program.outlines[importer].imports
        }
        if wanted.binds in taken or wanted.binds in outline.texts:
            return True
        # `ctypes.windll` fails on most desktops too, so a game that tries it goes on without.
        try_is_enough = top in FOR_WINDOWS and not wanted.member
        return any(program.outlines[file].error for file in (name, *importers)) or any(
            program.place_may_run(file, place)
            and not (place.by_platform or (place.guarded and try_is_enough))
            for file in (name, *importers)
            for place in program.outlines[file].uses.get(wanted.binds, ())
        )

    def _at_own_lines(self, name: str, wanted: Import) -> Iterator[Finding]:
        """What a package lacks is said where the game imports that package."""
        program, files = self._program, [name]
        for file in files:
            for importer in sorted(program.importers.get(file, set()) - {*files}):
                if importer in self._packages.files:
                    files.append(importer)
                    continue
                for each in program.outlines[importer].imports:
                    if file in (program.find(importer, each) or ()):
                        package = self._packages.owners.get(each.module.split(".")[0], each.module)
                        text = f"{package} imports {wanted.module}. {self._why(wanted.module)}"
                        yield Finding(importer, each.place.line, text, True)

    def _why(self, module: str) -> str:
        top = module.split(".")[0]
        if top in self._packages.impossible:
            return "{} {}.".format(*self._packages.impossible[top])
        if top in REMOVED:
            advice = f" Name {REMOVED[top]} in requirements.txt." * bool(REMOVED[top])
            return f"{top} is no longer in Python 3.13, which the page runs.{advice}"
        if top in sys.stdlib_module_names or top == "pygame":
            return f"{module} is not part of Python or pygame in a browser."
        if elsewhere := self._where_else(module):
            return elsewhere
        if not top or top in self._program.top_modules:
            return f"{module} will not be found: there is no such file."
        return "\n    ".join([UNKNOWN.format(top), *self._packages.troubles])

    def _where_else(self, module: str) -> str:
        """If it is the user's own code, why Python will not find it."""
        top, path = module.split(".")[0], "/" + module.lstrip(".").replace(".", "/")
        if top in sys.stdlib_module_names or top == "pygame":
            return ""
        for name, reason in self._left_out.items():
            is_around = name.endswith("/") and f"{path}/".startswith(
                f"/{PurePosixPath(name).name}/"
            )
            if is_around or f"/{name}".endswith(f"{path}.py"):
                return f"{module} will not be found, because {name} is left out ({reason})."
        for name in (*self._program.outlines, *sorted(self._program.folders)):
            is_it = f"/{name}".lower().removesuffix(".py").endswith(path.lower())
            if is_it and name.partition("/")[0] not in self._packages.owners:
                return f"{module} will not be found from {self._program.entry}. Is it {name}?"
        above = self._folder.parent / top
        if top and (above.with_suffix(".py").is_file() or any(above.glob("*.py"))):
            return f"{module} is outside the project. {build_wider(self._folder, self._program)}"
        return ""


def _without(source: bytes, unused: list[Import], imports: list[Import]) -> bytes:
    """Rewrites each statement with those imports gone, and every line where it was."""
    lines = source.removeprefix(b"\xef\xbb\xbf").splitlines(keepends=True)
    for span in sorted({each.span for each in unused}, reverse=True):
        first, start, last, end = span
        kept = [each.statement for each in imports if each.span == span and each not in unused]
        tried = (each for each in unused if each.span == span and each.module in FOR_WINDOWS)
        kept += [EMPTY_MODULE.format(each.binds) for each in tried if not each.member]
        statement = ("; ".join(kept) or "pass").encode()
        lines[first - 1 : last] = [
            lines[first - 1][:start] + statement + lines[last - 1][end:].rstrip() + b"\n",
            *[b"\n"] * (last - first),
        ]
    return b"".join(lines)
