"""Each lesson is one file that reads as constants, state, `step`, `draw`."""

from pathlib import Path

NAMES = ("walk", "bounce", "teleport", "scroll", "timestep")


def source_of(name: str) -> str:
    return (Path(__file__).parent / f"{name}.py").read_text(encoding="utf-8")
