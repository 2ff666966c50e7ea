"""Pygame Zero, whose games need no imports or loop, and whose package holds more than most use."""

import re
from collections.abc import Mapping

from .program import Program

DRAWING = re.compile(r"screen\.(draw\.\w+|blit|clear|fill)$")
FRAME_CALL = re.compile(r"(^|\.)(display\.(flip|update)|event\.(get|poll|wait)|pgzrun\.go)$")
MODULES, PACKAGE = ("pgzero", "pgzrun"), "pgzero"
TONES = "pgzero/tone.py"
RUNNER = b"\nimport pgzrun\npgzrun.go()\n"
# Tones, and text that is see-through or has a gradient.
NEEDS_NUMPY = re.compile(rb"\b(tone|gcolor|alpha)\b|\bcolor\s*=\s*\((\s*\d+\s*,){3}\s*0\s*\)")


def is_for_pgzrun(program: Program) -> bool:
    """Whether the entry file is a game that only the `pgzrun` command would start."""
    own = program.outlines[program.entry]
    drawing = [call for call, place in own.calls if place.function == "draw"]
    has_actors = any(call == "Actor" for call, _ in own.calls)
    calls = (call for name in program.reached for call, _ in program.outlines[name].calls)
    return (
        (any(map(DRAWING.match, drawing)) or (has_actors and bool(drawing)))
        and "draw" not in own.names  # Nothing else is told to call it.
        and not any(map(FRAME_CALL.search, calls))
    )


def needs_numpy(game: Mapping[str, bytes]) -> bool:
    return any(NEEDS_NUMPY.search(game[name]) for name in game if name.endswith(".py"))


def trimmed(package: Mapping[str, bytes], game: Mapping[str, bytes]) -> Mapping[str, bytes]:
    """Without the one import that would fail in a game that does not get NumPy."""
    if TONES not in package or needs_numpy(game):
        return package
    return {**package, TONES: re.sub(rb"(?m)^import pygame\.sndarray\b", b"", package[TONES])}


def needless(file: str) -> set[str]:
    """The package's own `exec` only defines its keys, which calls for no larger variant."""
    return {"unicodedata"} if file.startswith(f"{PACKAGE}/") else set()
