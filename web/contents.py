"""What a project puts on its site: its files and packages, checked and split into packs."""

import re
from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass
from pathlib import Path

from .bytecode import precompiled
from .checks import check, check_syntax
from .dependencies import packages_for
from .identity import Identity, identity_of
from .needs import needs_of
from .outline import outlines_of
from .packs import Pack, split
from .program import Program
from .selection import select_files
from .settings import Project

PLAYER_PACKAGE = "loopcade_player"  # What the page calls web/player/python/.
PLAYER_MODULES = {"js", "aio", "pygbag", "__EMSCRIPTEN__", "__main__"}  # It provides these.
STATIC = "static/"  # pygbag's convention: these files are also served beside the page.


@dataclass(frozen=True)
class Contents:
    identity: Identity
    packs: dict[str, Pack]
    static: dict[str, bytes]
    needs: dict[str, set[str]]  # What each pack needs of the runtime. See needs.py.
    needs_after_error: set[str]
    needs_on_full_python: set[str]
    notices: str
    account: str


def contents_of(project: Project, library: Set[str], tell: Callable[[str], None]) -> Contents:
    """`library` names the runtime's modules, and `tell` gets each note and warning."""
    settings = project.settings
    listing = select_files(project)
    for note in listing.notes():
        tell(note)
    files = listing.files
    static = {n.removeprefix(STATIC): data for n, data in files.items() if n.startswith(STATIC)}
    packs = split(files | dict.fromkeys(listing.empty_folders, b""), settings.packs)
    packages = packages_for(files["main.py"])
    for name in packages.files.keys() & files.keys():
        del packages.files[name]  # The project has its own copy.
    if packages.files:
        packs["packages"] = Pack({"when": "start"}, packages.files)

    program = Program({name: data for pack in packs.values() for name, data in pack.files.items()})
    check_syntax(program, every_file=settings.precompile)
    files = {
        **program.files,
        **check(program, library | PLAYER_MODULES, packages, listing.left_out, tell),
    }
    forms = precompiled(files, settings.keep_source) if settings.precompile else {}
    on_full = {file for file in program.may_run if re.fullmatch(settings.full_python_files, file)}
    needs = {
        name: needs_of(
            program.outlines[file] for file in ({*program.may_run} - on_full) & {*pack.files}
        )
        for name, pack in packs.items()
    }
    for pack in packs.values():
        pack.files = _merged({name: forms.get(name, {name: files[name]}) for name in pack.files})

    source = player_files(project.checkout)
    first_pack = next(iter(packs))
    packs[first_pack].files |= _merged(precompiled(source, keep_source=""))
    outlines = outlines_of(source)
    after_error = needs_of([outlines.pop(f"{PLAYER_PACKAGE}/errors.py")])
    del outlines[f"{PLAYER_PACKAGE}/event_loop.py"]  # It runs only once the game has used asyncio.
    needs[first_pack] |= needs_of(outlines.values())
    identity = identity_of(project, program)
    full = needs_of(program.outlines[file] for file in on_full).union(after_error, *needs.values())
    return Contents(
        identity, packs, static, needs, after_error, full, packages.notices, listing.account()
    )


def player_files(checkout: Path) -> dict[str, bytes]:
    python = checkout / "web/player/python"
    names = {path: path.relative_to(python).as_posix() for path in python.rglob("*.py")}
    return {f"{PLAYER_PACKAGE}/{name}": path.read_bytes() for path, name in names.items()}


def _merged(forms: Mapping[str, Mapping[str, bytes]]) -> dict[str, bytes]:
    return {name: data for each in forms.values() for name, data in each.items()}
