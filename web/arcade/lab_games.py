"""Lets the build ship a game that was downloaded from the Lab, by adding the Lab's kit to it."""

from collections.abc import Mapping, Set
from dataclasses import replace
from pathlib import Path

from ..build.analyse.game import Game
from ..build.analyse.needs import needs_of
from ..build.analyse.program import Program
from ..build.pack.bytecode import precompiled
from ..locations import ROOT
from .planning import kit

KINDS = (".py", ".png", ".ogg", ".json", ".txt")
STARTS = ("game/lab/main.py", "game/lab/kit.py")


def kit_modules(files: Mapping[str, bytes]) -> Set[str]:
    return {kit.PACKAGE} if kit.imports_kit(files) else set()


def with_kit(game: Game) -> Game:
    needs_loop = kit.needs_loop(game.program)
    if not (needs_loop or kit.imports_kit(game.files)):
        return game
    sources = kit_sources(ROOT)
    files = game.packages.files | precompiled(sources, keeps_source=lambda path: False)
    main = game.entry.file
    game = replace(
        game,
        packages=replace(game.packages, files=files),
        needs=game.needs | {main: game.needs[main] | kit_needs(sources)},
    )
    if not needs_loop:
        return game
    return replace(
        game,
        entry=kit.STARTER,
        files=game.files | kit.starter_for(game.program),
        pads=kit.pads_for(game.program) if game.settings.pads is None else game.pads,
        may_block=False,
    )


def kit_sources(checkout: Path) -> dict[str, bytes]:
    paths = (path for folder in ("game", "web") for path in (checkout / folder).rglob("*.*"))
    named = {path.relative_to(checkout).as_posix(): path for path in paths}
    return {
        name: path.read_bytes()
        for name, path in sorted(named.items())
        if kit.FILES.match(name) and path.suffix in KINDS and "/." not in name
    }


def kit_needs(sources: Mapping[str, bytes]) -> set[str]:
    program = Program(sources, STARTS[0])
    names = {name for start in STARTS for name in program.starting_at(start).always_imported}
    outlines = (program.outlines[name] for name in names)
    # It compiles only the game's own code, whose needs are counted with the game. A project's
    # settings are read only natively.
    return {name for name in needs_of(outlines) if not name.startswith(("unicodedata", "tomllib"))}
