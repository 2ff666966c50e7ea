"""Which file starts a game, and how: as a script or a module, and in which working folder."""

import posixpath
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from ...locations import ID_FILE, SETTINGS
from ...runtime import BuildError
from ..read.project import PYTHON, Project
from ..shell import quoted
from .outline import Outline
from .program import Program
from .pygame_zero import FRAME_CALL, is_for_pgzrun
from .relative_paths import forgiving, known_part

WINDOW_CALL = re.compile(r"(^|\.)(set_mode|Window)$")
MOST_LISTED = 20


@dataclass(frozen=True)
class Entry:
    file: str = "main.py"
    module: str = ""  # Its dotted name, if it runs as `python -m` would run it.
    working_folder: str = ""  # Within the project.
    pygame_zero: bool = False  # Whether it runs as the `pgzrun` command would run it.


class UnknownEntry(BuildError):
    """No file starts the game, or several could."""

    def __init__(self, message: str, candidates: list[str]) -> None:
        super().__init__(message)
        self.candidates = candidates


def entry_file(project: Project, code: Mapping[str, bytes]) -> str:
    """`code` is the project's Python, without its tests."""
    if project.main:
        return project.main
    found = _candidates(code)
    if not found:
        raise UnknownEntry(
            f"No file in {project.folder} starts a game. Name the one that you run, with --main.",
            found,
        )
    if len(found) > 1:
        more = [f"and {len(found) - MOST_LISTED} more"] * (len(found) > MOST_LISTED)
        listed = "".join(f"\n    {name}" for name in [*found[:MOST_LISTED], *more])
        raise UnknownEntry(
            f"Several files could start the game:{listed}\nName one, as in --main "
            f'{quoted(found[0])}, or with main = "{found[0]}" in {SETTINGS}.',
            found,
        )
    for inner in (project.folder / each for each in PurePosixPath(found[0]).parents[:-1]):
        # From here, its rules of what to leave out would go unread, and its saves be lost.
        if any((inner / name).exists() for name in (SETTINGS, ID_FILE, "pygbag.ini")):
            raise BuildError(f"The game is a project of its own, in {inner}. Name that folder.")
    return found[0]


def _candidates(code: Mapping[str, bytes]) -> list[str]:
    if not code:
        return []
    some = Program(code, next(iter(code)))
    programs = {name: some.starting_at(name) for name in code}
    found = [name for name, program in programs.items() if _plays(program)]
    if not found:  # A library may hold its loop, or it has none.
        found = [name for name in code if _runs_something(some.outlines[name])]
        found = [name for name in found if "/" not in name or _imports_pygame(programs[name])]

    found = [name for name in found if name != "setup.py"]

    def is_inner(name: str, outer: str) -> bool:
        package = outer.removesuffix("__main__.py")
        if package.endswith("/") and name != outer and name.startswith(package):
            return True
        if name == outer or name not in programs[outer].reached:
            return False
        if outer in programs[name].reached:  # They import each other.
            return _has_main_block(some.outlines[outer]) > _has_main_block(some.outlines[name])
        # A level editor imports the game, but each opens a window of its own.
        both = (some.outlines[each] for each in (name, outer))
        return not (_has_main_block(some.outlines[name]) and all(map(_opens_window, both)))

    outer = [name for name in found if not any(is_inner(name, other) for other in found)]
    # As at the top of a project, a main.py is the game, and the programs beside it are its tools.
    for main in [name for name in outer if name.endswith("/main.py")]:
        folder = main.removesuffix("main.py")
        outer = [name for name in outer if name == main or not name.startswith(folder)]
    return sorted(outer, key=lambda name: (name.count("/"), name))


def _plays(program: Program) -> bool:
    """Whether running its entry file leads to a frame. Functions are known by their names only."""
    own = program.outlines[program.entry]
    calls: dict[str, set[str]] = {}
    for name in program.reached:
        for call, place in program.outlines[name].calls:
            if place.function != "__main__" or name == program.entry:
                calls.setdefault(place.function, set()).add(call)
    if is_for_pgzrun(program):
        return True
    # What a `__main__` block starts may be hard to follow, but it is meant to be run.
    running = list(calls) if _has_main_block(own) else [""]
    for function in running:
        for call in calls.get(function, ()):
            if FRAME_CALL.search(call):
                return True
            name = call.rpartition(".")[2]
            is_own_class = name[:1].isupper() and not call.startswith(("pygame.", "pg."))
            if (called := "__init__" if is_own_class else name) not in running:
                running.append(called)
    return False


def _has_main_block(outline: Outline) -> bool:
    return any(place.function == "__main__" for _, place in outline.calls)


def _runs_something(outline: Outline) -> bool:
    at_top = (place.function in ("", "__main__") for _, place in outline.calls)
    return bool(outline.error) or any(at_top)


def _opens_window(outline: Outline) -> bool:
    return any(WINDOW_CALL.search(call) for call, _ in outline.calls)


def _imports_pygame(program: Program) -> bool:
    imports = (each for name in program.reached for each in program.outlines[name].imports)
    return any(each.module.partition(".")[0] == "pygame" for each in imports)


def entry_of(program: Program) -> Entry:
    paths = {path for name in program.reached for path in program.outlines[name].paths}
    assets = _with_folders(name for name in program.files if not name.endswith(PYTHON))
    working_folder = max(
        ("", posixpath.dirname(program.entry)),
        key=lambda folder: sum(_is_found(path, folder, assets) for path in paths),
    )
    return Entry(program.entry, program.module, working_folder, is_for_pgzrun(program))


def _with_folders(files: Iterable[str]) -> set[str]:
    paths = [PurePosixPath(forgiving(name)) for name in files]
    return {str(each) for path in paths for each in (path, *path.parents[:-1])}


def _is_found(path: str, folder: str, assets: set[str]) -> bool:
    known = known_part(path)
    return bool(known) and forgiving(posixpath.normpath(posixpath.join(folder, known))) in assets
