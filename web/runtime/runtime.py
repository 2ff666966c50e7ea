"""The finished runtime: a plain folder, from which sites are built with no toolchain."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from .pack import Download

GRAPH = "imports.json"
BYTECODE = "bytecode.gz"
SOURCE = "library.gz"
NOTICES = "notices.txt"
PUBLISHED = ("changes.patch", "runtime-source.tar.xz")
VARIANT_PARTS = {"python": "wasm", "glue": "js"}


@dataclass(frozen=True)
class Runtime:
    folder: Path

    @property
    def notices(self) -> str:
        return (self.folder / NOTICES).read_text("utf-8")

    @property
    def published(self) -> dict[str, bytes]:
        """What the notices promise to find beside them."""
        return {name: (self.folder / name).read_bytes() for name in PUBLISHED}

    @cached_property
    def imports(self) -> dict[str, list[str]]:
        """Every module that can be imported in the page, and those that importing it imports."""
        graph: dict[str, list[str]] = json.loads((self.folder / GRAPH).read_bytes())
        return graph

    def variant_parts(self, variant: str) -> dict[str, Download]:
        return {
            part: self.download(f"{variant}-{part}.gz", kind)
            for part, kind in VARIANT_PARTS.items()
        }

    def download(self, file: str, kind: str = "pack") -> Download:
        return Download(kind, (self.folder / file).read_bytes())


def licence_section(title: str, text: str) -> str:
    """One entry of a site's licenses.txt."""
    return f"\n{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.rstrip()}\n"
