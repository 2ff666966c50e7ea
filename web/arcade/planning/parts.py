"""The site's parts, as the planner reads them. The page fetches each when it is first missed."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ...runtime.pack import Download, split_files
from ...runtime.pins import Source
from ...runtime.runtime import BYTECODE, NOTICES, SOURCE, Runtime

FOLDER = Path("/parts")  # as in web/arcade/lab/frame/session.js
PYGAME_ZERO = "pygame-zero"
DECODERS = "decoders"  # only their licences


class MissingPart(Exception):
    """Its argument is the part's name."""


def read(name: str) -> bytes:
    if not (FOLDER / name).exists():
        raise MissingPart(name)
    return (FOLDER / name).read_bytes()


def package(name: str) -> tuple[dict[str, bytes], str]:
    """The files of a part, and their licences."""
    files = split_files(read(name))
    return files, files.pop(NOTICES).decode()


def font_part(family: Source, style: str) -> str:
    return f"font-{family.name}-{style}".lower().replace(" ", "-")


@dataclass(frozen=True)
class SiteRuntime(Runtime):
    """Enough for `pack_libraries`. The page copies the parts that are the same for every game."""

    @property
    def ending(self) -> str:
        """Of its parts' names."""
        return "-numpy" if self.numpy else ""

    @cached_property
    def imports(self) -> dict[str, list[str]]:
        graph: dict[str, list[str]] = json.loads(read(f"imports{self.ending}"))
        return graph

    def download(self, file: str, kind: str = "pack") -> Download:
        assert file in (BYTECODE, SOURCE)
        return Download(kind, read(f"bytecode{self.ending}") if file == BYTECODE else b"")

    def variant_parts(self, variant: str) -> dict[str, Download]:
        return {}
