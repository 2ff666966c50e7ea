"""What a game needs of the Lab in order to run outside it: `game.lab.kit`, and the Lab's loop."""

import re
from collections.abc import Mapping

from ...build.analyse.entry import Entry
from ...build.analyse.program import Program
from ...build.read.project import KEY_CODE
from ...lab_kind import is_script
from ...pads.choice import TouchPad, choose_pads

PACKAGE = "game"
FILES = re.compile(
    r"game/(__init__|scene)\.|game/(engine|graphics)/|web/(pads/|lab_kind)"
    r"|game/host/(?!sdl/(?!__init__|keycodes))"
    r"|game/lab/(?!course/|(__main__|archive|catalogue|commands|readout|reference)\.)"
)
STARTER = Entry("loopcade_lab.py")
_STARTER_CODE = """import asyncio
from pathlib import Path

from game.lab.main import play

asyncio.run(play(Path(), {!r}))
"""
_IMPORT = re.compile(rb"(?m)^[ \t]*(from|import) +game\.(lab|engine|graphics)\b")


def needs_loop(program: Program) -> bool:
    """Whether it is a `step` and a `draw`."""
    return not is_script(program.files[program.entry].decode(errors="replace"))


def imports_kit(files: Mapping[str, bytes]) -> bool:
    """False for a project that has its own module named `game`."""
    code = [name for name in files if name.endswith(".py")]
    has_own = any(name.startswith((f"{PACKAGE}/", f"{PACKAGE}.py")) for name in code)
    return not has_own and any(_IMPORT.search(files[name]) for name in code)


def starter_for(program: Program) -> dict[str, bytes]:
    return {STARTER.file: _STARTER_CODE.format(program.entry).encode()}


def pads_for(program: Program) -> list[TouchPad]:
    """Such a game names its keys in quotes."""
    texts = (text for name in program.reached for text in program.outlines[name].texts)
    return choose_pads((text,) for text in texts if KEY_CODE.fullmatch(text))
