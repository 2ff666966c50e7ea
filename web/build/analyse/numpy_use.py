"""Whether a game uses NumPy, which is too large to send to any that does not."""

import re
from collections.abc import Set

from . import pygame_zero
from .outline import Place
from .program import Program

ARRAY_WORDS = {"surfarray", "sndarray"}
NUMPY_IMPORT = re.compile(r"(numpy|pygame\.(surf|snd)array)\.")


def uses_numpy(program: Program, of_packages: Set[str]) -> bool:
    """`of_packages` names the files that are not the game's own. A package that only tries NumPy
    does without it, but a game's author may have counted on what the game tries."""
    own = [name for name in program.may_run if name not in of_packages]
    theirs = {name for name in program.reached if name in of_packages}
    pgzero = {name for name in theirs if name.startswith(f"{pygame_zero.PACKAGE}/")}
    return (
        any(_names_it(program, name) for name in own)
        or any(_needs_it(program, name) for name in theirs - pgzero)
        or (bool(pgzero) and pygame_zero.needs_numpy({name: program.files[name] for name in own}))
    )


def _names_it(program: Program, name: str) -> bool:
    outline = program.outlines[name]
    return bool(outline.words & ARRAY_WORDS or _imports(program, name))


def _needs_it(program: Program, name: str) -> bool:
    calls = program.outlines[name].calls
    places = [place for call, place in calls if ARRAY_WORDS & {*call.split(".")}]
    return any(not place.guarded for place in (*places, *_imports(program, name)))


def _imports(program: Program, name: str) -> list[Place]:
    return [
        wanted.place
        for wanted in program.outlines[name].imports
        if NUMPY_IMPORT.match(f"{wanted.module}.{wanted.member}.")
        and program.find(name, wanted) is None
    ]
