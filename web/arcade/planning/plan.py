"""Says how to run or publish the Lab's project. web/arcade/lab/messages.d.ts explains a `Plan`."""

import json
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from time import perf_counter

from ...build.analyse import pygame_zero
from ...build.analyse.blocking import may_block
from ...build.analyse.entry import Entry, entry_of
from ...build.analyse.fonts import STYLES, system_fonts
from ...build.analyse.formats import HEAD_BYTES
from ...build.analyse.loadable import loadable
from ...build.analyse.mentions import DATA
from ...build.analyse.needs import needs_of
from ...build.analyse.numpy_use import uses_numpy
from ...build.analyse.outline import outlines_of
from ...build.analyse.program import Program
from ...build.analyse.touch_pads import pads_of
from ...build.read.project import PYTHON, read_project
from ...pads.choice import TouchPad
from ...runtime import BuildError
from ...runtime.library import LEFT_OUT, NOT_LINKED, pack_libraries
from ...runtime.pack import join_files
from ...runtime.variants import DECODERS_MODULE, FULL, MEDIA, NUMPY, NUMPY_MEDIA
from . import kit, parts

PROJECT = Path("/project")  # as in game/lab/main.py
LAB = Path("/loopcade")  # It has the player's Python and the kit, precompiled.
LIBRARY = Path("/lib/python3.13")
KNOWN = Path(__file__).with_name("known.json")  # planner_part.py writes it.
TURN_SECONDS = 0.2  # The page takes a long silence for a frozen game.
READ_WHOLE = (*PYTHON, *DATA, ".tsx", ".zip")  # Of other files, the first bytes tell enough.

_outlined: dict[str, bytes] = {}  # Each file's text when it was last read for its outline.


class Unfinished(Exception):
    """The page is to ask again."""


@dataclass
class Plan:
    entry: Entry
    pads: list[TouchPad]
    added: dict[str, bytes]  # Files beside the project's, or in their place.
    needs: set[str]
    may_block: bool
    uses_numpy: bool
    notices: str


def answer(main: str, to_publish: bool) -> dict[str, object]:
    try:
        plan = _plan(main)
        return _common(plan) | (_to_publish(plan) if to_publish else _to_play(plan))
    except Unfinished:
        return {"unfinished": True}
    except parts.MissingPart as missing:
        return {"missing": missing.args[0]}
    except BuildError as error:
        return {"error": str(error)}


def _plan(main: str) -> Plan:
    paths = (path for path in PROJECT.rglob("*") if path.is_file())
    own = {str(path.relative_to(PROJECT)): _read(path, path.stat().st_mtime_ns) for path in paths}
    program = _program_of(own, main)
    entry, known = entry_of(program), json.loads(KNOWN.read_bytes())
    added, notices = _from_lab(known["player_files"]), ""
    packages: dict[str, bytes] = {}
    if entry.pygame_zero:
        added[main] = own[main] + pygame_zero.RUNNER
    if entry.pygame_zero or _imports_pygame_zero(program):
        packages, notices = parts.package(parts.PYGAME_ZERO)
        packages = {**pygame_zero.trimmed(packages, own)}
        program = _program_of({**packages, **own, main: added.get(main, own[main])}, main)
        added |= {name: data for name, data in packages.items() if name not in own}

    changed, needs_decoders, _ = loadable(program)
    fonts, families = system_fonts(
        program, packages.keys(), lambda *font: parts.package(parts.font_part(*font))[0]
    )
    regular = (parts.font_part(family, STYLES[False, False]) for family in families)
    notices += "".join(parts.package(name)[1] for name in regular)
    each = (needs_of([program.outlines[n]]) - pygame_zero.needless(n) for n in program.may_run)
    needs = {*[DECODERS_MODULE] * needs_decoders}.union(*each)
    setting = read_project(PROJECT, main).settings.pads
    pads, _ = pads_of(setting, program, [name for name in program.may_run if name in own])
    plan = Plan(
        entry,
        pads,
        added | changed | fonts,
        needs,
        may_block(program),
        uses_numpy(program, packages.keys()),
        notices,
    )
    needs_loop = kit.needs_loop(program)
    if needs_loop or kit.imports_kit(own):
        plan.added |= _from_lab(known["kit_files"])
        plan.needs.update(known["kit_needs"])
    if needs_loop:
        plan.entry, plan.may_block = kit.STARTER, False
        plan.added |= kit.starter_for(program)
        plan.pads = kit.pads_for(program) if setting is None else pads
    return plan


@lru_cache(maxsize=10_000)
def _read(path: Path, changed_at: int) -> bytes:
    with path.open("rb") as file:
        return file.read(-1 if path.name.lower().endswith(READ_WHOLE) else HEAD_BYTES)


def _program_of(files: dict[str, bytes], main: str) -> Program:
    """Each file's outline is remembered, so a large project gets further at each asking."""
    began = perf_counter()
    for name, data in files.items():
        if name.endswith(PYTHON) and _outlined.get(name) != data:
            outlines_of({name: data})
            _outlined[name] = data
            if perf_counter() - began > TURN_SECONDS:
                raise Unfinished
    return Program(files, main)


def _imports_pygame_zero(program: Program) -> bool:
    return any(
        wanted.module.partition(".")[0] in pygame_zero.MODULES and not program.find(name, wanted)
        for name in program.may_run
        for wanted in program.outlines[name].imports
    )


def _from_lab(names: list[str]) -> dict[str, bytes]:
    """Where the Lab has a module's source too, its bytecode is in `__pycache__`."""

    def place(path: Path) -> Path:
        return path if path.exists() else path.parent / f"__pycache__/{path.stem}.cpython-313.pyc"

    return {name: place(LAB / name).read_bytes() for name in names}


def _common(plan: Plan) -> dict[str, object]:
    entry = plan.entry
    return {
        "entry": {
            "file": entry.file,
            "module": entry.module,
            "workingFolder": entry.working_folder,
            "pygameZero": entry.pygame_zero,
        },
        "pads": [pad._asdict() for pad in plan.pads],
        "added": join_files(plan.added),
        "mayBlock": plan.may_block,
        "usesNumpy": plan.uses_numpy,
    }


def _to_play(plan: Plan) -> dict[str, object]:
    """Never a smaller variant than the full one, which the editor has downloaded already."""
    variants = (NUMPY, NUMPY_MEDIA) if plan.uses_numpy else (FULL, MEDIA)
    lines = (line.split() for line in (LIBRARY / LEFT_OUT).read_text("utf-8").splitlines())
    elsewhere = {name for part, *names in lines if part != NOT_LINKED for name in names}
    return {
        "variant": variants[DECODERS_MODULE in plan.needs].name,
        "usesLibrary": bool(plan.needs & elsewhere),
    }


def _to_publish(plan: Plan) -> dict[str, object]:
    runtime = parts.SiteRuntime(parts.FOLDER, parts.FOLDER if plan.uses_numpy else None)
    known = json.loads(KNOWN.read_bytes())
    first = plan.needs.union(known["player_needs"])
    interpreters = []
    for asyncify in (False, True) if plan.may_block else (False,):
        libraries = pack_libraries(runtime, first, known["error_needs"], asyncify)
        packs = {name: libraries.parts[name].data for name in ("core", "deferred")}
        interpreters.append({"variant": libraries.variant, **packs})
    notices = parts.package(parts.DECODERS)[1] if DECODERS_MODULE in plan.needs else ""
    return {"interpreters": interpreters, "notices": plan.notices + notices}
