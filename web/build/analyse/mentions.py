"""Which files a game's code names, as far as its string literals show."""

import re
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

from .program import Program

PLACEHOLDER = re.compile(r"%\d*[sd]|\{[^{}]*\}|\*+")
NUMBERING = "0123456789-_ "
ONE_FOLDER, WHOLE_TREE = {"listdir", "scandir", "iterdir", "glob"}, {"walk", "rglob"}
DATA = (".json", ".toml", ".yaml", ".yml", ".ini", ".cfg", ".csv", ".txt", ".xml", ".tmx")
NAME_BYTES = 255  # The longest that file systems allow.


class Mentions:
    """`sfx/step2.wav` may be written whole, or as f"sfx/step{n}.wav", or be found by listdir."""

    def __init__(self, program: Program, unguarded: bool = False) -> None:
        self._parts: dict[str, str] = {}  # Of paths, each with the place that has it.
        self._last_parts: set[str] = set()
        self._walks = bool(program.words & WHOLE_TREE)
        self.lists_folders = bool(program.words & ONE_FOLDER) or self._walks
        for where, text in _texts(program, unguarded):
            for piece in PLACEHOLDER.split(text.lower()):
                parts = re.findall(r"[^/\\]+", piece)
                self._last_parts.update(parts[-1:])
                for part in parts:
                    self._parts.setdefault(part, where)
                    self._parts.setdefault(part.rstrip(NUMBERING), where)

    def of_file(self, path: str) -> str:
        """The place that names it, or ""."""
        file = PurePosixPath(path.lower())
        in_pieces = file.suffix in self._parts and self._parts.get(file.stem.rstrip(NUMBERING))
        return self._parts.get(file.name) or (file.suffix and in_pieces) or ""

    def has_part(self, name: str) -> bool:
        return name.lower() in self._parts

    def has_folder_of(self, path: str) -> bool:
        """Whether the code may open any file of that folder."""
        *folders, name = path.lower().split("/")
        if not folders:  # The game's own folder goes unnamed, as in glob("*.wav").
            return self.lists_folders and PurePosixPath(name).suffix in self._parts
        return bool(self._last_parts & {*(folders if self._walks else folders[-1:])})


def names_in_data(files: Mapping[str, bytes], endings: tuple[str, ...]) -> bytes:
    """The text before each of these endings in levels and settings, in which to look for a name."""
    ending = re.compile(rb"\.(?:%b)\b" % "|".join(each[1:] for each in endings).encode())
    data = (files[name].lower() for name in files if name.lower().endswith(DATA))
    ends = ((text, found.end()) for text in data for found in ending.finditer(text))
    return b"\n".join({text[max(end - NAME_BYTES, 0) : end] for text, end in ends})


def _texts(program: Program, unguarded: bool) -> Iterator[tuple[str, str]]:
    for name in program.may_run:
        outline = program.outlines[name]
        implied = [(".env", place) for call, place in outline.calls if call.endswith("load_dotenv")]
        for text, place in [*outline.texts.items(), *implied]:
            if not (unguarded and place.guarded):
                yield f"{name}, line {place.line}", text
