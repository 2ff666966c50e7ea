"""Gathers some of the build's own Python, to be run in the Lab's page."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from ..build.analyse.needs import needs_of
from ..build.analyse.program import Program
from ..runtime import Download, Runtime, pack_libraries
from ..runtime.pack import split_files
from .stand_ins import STAND_INS


def build_sources(checkout: Path) -> dict[str, bytes]:
    paths = (checkout / "web").rglob("*.py")
    return {path.relative_to(checkout).as_posix(): path.read_bytes() for path in paths} | STAND_INS


def library_for(
    program: Program, files: Iterable[str], runtime: Runtime, parts: Mapping[str, Download]
) -> dict[str, bytes]:
    """The precompiled modules that these files import, less those that the Lab starts with."""
    needs = needs_of(program.outlines[name] for name in files)
    library = split_files(pack_libraries(runtime, needs).parts["core"].data)
    in_lab = split_files(parts["core-full"].data)
    return {name: data for name, data in library.items() if name not in in_lab}
