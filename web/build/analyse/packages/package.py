"""One package's files, from an installed copy, an unpacked wheel or unpacked source."""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from importlib.metadata import Distribution
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit
from urllib.request import url2pathname

from ....credential_rules import is_credential_name
from ....runtime.runtime import licence_section
from ...reuse import read_file
from ..program import Program

EXTENSIONS = (".so", ".pyd", ".dll", ".dylib")
LICENCE = re.compile("LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)


class Package:
    def __init__(self, about: Distribution) -> None:
        self.about, self.name, self.version = about, about.name, about.version

    @cached_property
    def paths(self) -> dict[str, Path]:
        """Where each file is on this machine, by its path in the page."""
        listed = self.about.files if self.about.read_text("RECORD") else None
        if not listed or self._checkout:
            return dict(self._walk())
        return {
            path.as_posix(): Path(str(path.locate()))
            for path in listed
            if not path.parts[0].endswith(("..", ".data", ".dist-info", ".pth"))
            and "__pycache__" not in path.parts
        }

    @cached_property
    def modules(self) -> set[str]:
        """The top-level names that it can be imported by."""
        code = (name for name in self.paths if name.endswith((".py", *EXTENSIONS)))
        return {re.split("[/.]", name)[0] for name in code}

    @property
    def files(self) -> dict[str, bytes]:
        kept = (name for name in self.paths if not name.endswith((*EXTENSIONS, ".pyi")))
        files = {name: read_file(self.paths[name]) for name in sorted(kept)}
        about = self.about.read_text("METADATA") or self.about.read_text("PKG-INFO") or ""
        folder = f"{re.sub('[-.]', '_', self.name.lower())}-{self.version}.dist-info"
        return files | {f"{folder}/METADATA": about.encode()}  # A package may ask its own version.

    @cached_property
    def needs_compiled_code(self) -> bool:
        """Many, such as PyYAML, only try their compiled part, and go on without it."""
        extensions = {name.partition(".")[0] for name in self.paths if name.endswith(EXTENSIONS)}
        compiled = {
            PurePosixPath(name).name
            for name in extensions
            if f"{name}.py" not in self.paths and not name.endswith("__mypyc")
        }
        starts = [name for name in self.paths if re.fullmatch(r"\w+(/__init__)?\.py", name)]
        if not (compiled and starts):
            return bool(compiled)
        whole = Program(self.files, starts[0])
        programs = [whole.starting_at(start) for start in starts]
        optional = {name for each in programs for name in {*each.reached} - {*each.always_imported}}
        uses = [
            (name, wanted)
            for name, outline in whole.outlines.items()
            for wanted in outline.imports
            if compiled & {wanted.member, *wanted.module.split(".")}
        ]
        # With no import to be seen, it loads that code in some other way.
        return not uses or any(n not in optional and whole.is_unconditional(n, w) for n, w in uses)

    @property
    def notice(self) -> str:
        listed = (path for path in self.about.files or [] if LICENCE.search(path.name))
        folders = self.about.locate_file(""), self.about.locate_file("..")
        found = (Path(str(folder), path) for path in sorted(listed) for folder in folders)
        texts = [file.read_text("utf-8", "replace") for file in found if file.is_file()]
        stated = (self.about.metadata.get_all(key) for key in ("License-Expression", "License"))
        text = "\n".join(texts or next(filter(None, stated), ["It states no licence."]))
        return licence_section(f"{self.name} {self.version}", text)

    @cached_property
    def _checkout(self) -> Path | None:
        """The folder that `pip install -e` was given."""
        origin = json.loads(self.about.read_text("direct_url.json") or "{}")
        is_editable = origin.get("dir_info", {}).get("editable")
        return Path(url2pathname(urlsplit(origin["url"]).path)) if is_editable else None

    def _walk(self) -> Iterator[tuple[str, Path]]:
        """For a package that has no list of its installed files."""
        home = self._checkout or Path(str(self.about.locate_file("")))
        named = self.about.read_text("top_level.txt") or self.name.lower().replace("-", "_")
        for top in filter(str.isidentifier, set(named.split()) - {"test", "tests"}):
            for root in home, home / "src":
                for path in [
                    root / f"{top}.py",
                    *root.glob(f"{top}.*.so"),
                    *root.glob(f"{top}/**/*"),
                ]:
                    name = path.relative_to(root).as_posix()
                    is_private = re.search(r"/(\.|__pycache__)", name) or is_credential_name(
                        path.name
                    )
                    if path.is_file() and not is_private:
                        yield name, path
