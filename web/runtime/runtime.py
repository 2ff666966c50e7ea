"""The finished runtime: a plain folder, from which sites are built with no toolchain."""

import json
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from .pack import Download
from .variants import BY_NAME

GRAPH = "imports.json"
BYTECODE = "bytecode.gz"
SOURCE = "library.gz"
NOTICES = "notices.txt"
PUBLISHED = ("changes.patch", "runtime-source.tar.xz")
VARIANT_PARTS = {"python": "wasm", "glue": "js"}


@dataclass(frozen=True)
class Runtime:
    folder: Path
    numpy: Path | None = None  # A folder whose files have NumPy too, and stand in for those above.

    @property
    def notices(self) -> str:
        return self._file(NOTICES).read_text("utf-8")

    @property
    def published(self) -> dict[str, bytes]:
        """What the notices promise to find beside them."""
        return {name: self._file(name).read_bytes() for name in PUBLISHED}

    @cached_property
    def imports(self) -> dict[str, list[str]]:
        """Every module that can be imported in the page, and those that importing it imports."""
        graph: dict[str, list[str]] = json.loads(self._file(GRAPH).read_bytes())
        return graph

    def has(self, variant: str) -> bool:
        """Whether `variant_parts` would have nothing to compile."""
        from .cache import is_built
        from .linker import variant_folder

        is_here = any(self.folder.glob(f"{variant}-python.*"))
        return is_here or is_built(variant_folder(BY_NAME[variant]))

    def variant_parts(self, variant: str) -> dict[str, Download]:
        """A variant that the folder lacks comes from the cache, and is first made if need be."""
        files = {part: self.folder / f"{variant}-{part}.gz" for part in VARIANT_PARTS}
        if (smaller := files["python"].with_suffix(".lzma")).exists():
            files["python"] = smaller
        elif not files["python"].exists():
            # Not at the top: the Lab imports this module in a page, which has no toolchain.
            from .linker import ensure_variant
            from .toolchain import ensure_toolchain

            linked = ensure_variant(ensure_toolchain(), BY_NAME[variant])
            files = {part: linked / f"{part}.gz" for part in VARIANT_PARTS}
        return {part: Download(VARIANT_PARTS[part], files[part].read_bytes()) for part in files}

    def copy_whole(self, to: Path, repack: Callable[[Download], Download]) -> "Runtime":
        """A copy that never needs the toolchain, since it has all that is made on demand."""
        shutil.copytree(self.folder, to, ignore=shutil.ignore_patterns("*-python.*"))
        for variant in BY_NAME:
            parts = self.variant_parts(variant)
            for name, part in (parts | {"python": repack(parts["python"])}).items():
                (to / f"{variant}-{name}.{part.ending}").write_bytes(part.packed)
        return Runtime(to)

    def download(self, file: str, kind: str = "pack") -> Download:
        return Download(kind, self._file(file).read_bytes())

    def _file(self, name: str) -> Path:
        if self.numpy and (self.numpy / name).exists():
            return self.numpy / name
        return self.folder / name


def licence_section(title: str, text: str) -> str:
    """One entry of a site's licenses.txt."""
    return f"\n{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.rstrip()}\n"
