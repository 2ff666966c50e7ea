"""A project as the later stages need it: its files and packages, checked."""

from collections.abc import Set
from dataclasses import dataclass

from ...pads.choice import TouchPad
from ..options import Options
from ..read.project import Project, Settings
from .blocking import may_block
from .checks import check, check_syntax
from .entry import Entry, entry_of
from .game_id import GameId, game_id_of
from .identity import Identity, identity_of
from .needs import needs_of
from .numpy_use import uses_numpy
from .packages.choice import Packages, packages_for
from .program import Program
from .pygame_zero import RUNNER, needless
from .selection import select_files
from .shelves import with_portable_shelves
from .touch_pads import pads_of

PLAYER_MODULES = {"js", "aio", "pygbag", "__EMSCRIPTEN__", "__main__"}  # It provides these.


@dataclass(frozen=True)
class Game:
    entry: Entry
    identity: Identity
    id: GameId
    settings: Settings
    pads: list[TouchPad]
    files: dict[str, bytes]  # An empty folder's name ends in "/".
    packages: Packages
    needs: dict[str, set[str]]  # What each file that may run needs of the runtime.
    may_block: bool
    uses_numpy: bool
    notes: list[str]  # What was left out, and warnings.
    account: str  # Of what is public.
    program: Program  # The game's files and its packages'.


def analyse(project: Project, options: Options, library: Set[str]) -> Game:
    """`library` names the runtime's modules."""
    selection = select_files(project)
    files = {name: data for name, data in selection.files.items() if options.is_for_page(name)}
    entry = entry_of(Program(files, selection.entry))
    if entry.pygame_zero:
        files[entry.file] += RUNNER
    in_page = library | PLAYER_MODULES | options.provides(files)
    packages, program = packages_for(project.folder, files, selection.entry, in_page)
    check_syntax(program, every_file=bool(options.keeps_source))
    changed, warnings = check(project.folder, program, in_page, packages, selection.left_out)
    if program.words & {"shelve", "dbm"}:
        files = with_portable_shelves(files)
    identity = identity_of(project, program)
    own = [name for name in program.may_run if name not in packages.files]
    pads, about_pads = pads_of(project.settings.pads, program, own)
    return Game(
        entry,
        identity,
        game_id_of(project, identity.id, files, options),
        project.settings,
        pads,
        files | changed | dict.fromkeys(selection.empty_folders, b""),
        packages,
        {name: needs_of([program.outlines[name]]) - needless(name) for name in program.may_run},
        not options.is_async and may_block(program),
        uses_numpy(program, packages.files.keys()),
        [*selection.notes(), *warnings, *about_pads],
        selection.account() + packages.account(),
        program,
    )
