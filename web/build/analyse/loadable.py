"""What a page needs in order to load the pictures, sounds and fonts that a game may load."""

import io
import os
import re
import zipfile
from contextlib import suppress
from functools import cache
from pathlib import PurePosixPath
from typing import NamedTuple

from ..read.project import PYTHON
from .formats import HEAD_BYTES, as_png, is_desktop_only, is_midi, needs_decoders, silence_for
from .mentions import DATA, Mentions
from .program import Program

# These name files, but not in order to load them.
FOR_PEOPLE = re.compile(
    r"(^|/)(readme|licen[cs]es?|credits|attributions?)(\.(txt|md|rst))?$", re.IGNORECASE
)
MIDI_NOTE = "Warning: {} is MIDI, which a page plays as silence. To hear it, save it as Ogg Vorbis."


class Loadable(NamedTuple):
    changed: dict[str, bytes]  # Files in another format, under the names they had.
    needs_decoders: bool
    notes: list[str]


def loadable(program: Program) -> Loadable:
    loaded = _Loaded(program)
    changed, notes = {}, []
    for name, data in program.files.items():
        if is_midi(data) and name in loaded:
            changed[name] = silence_for(data)
            notes.append(MIDI_NOTE.format(name))
        elif is_desktop_only(data) and name in loaded and (png := as_png(data)):
            changed[name] = png
    files = {**program.files, **changed}
    has_rarer = any(_is_rarer(name, files[name]) and name in loaded for name in files)
    return Loadable(changed, has_rarer or _draws_svg(program), notes)


class _Loaded:
    """The files that the game may load. A README's logo.svg should not enlarge the download."""

    def __init__(self, program: Program) -> None:
        self._program, self._mentions = program, Mentions(program)
        self._has_ending = cache(self._find_ending)

    def __contains__(self, name: str) -> bool:
        file, mentions = PurePosixPath(name), self._mentions
        in_named_folder = mentions.has_folder_of(name)
        return (
            (in_named_folder and mentions.lists_folders)
            or mentions.has_part(file.stem)
            or file.stem in self._program.words  # As Pygame Zero's `sounds.jump`.
            or self._has_ending(file.suffix.lower(), in_named_folder)
        )

    def _find_ending(self, ending: str, in_any_data: bool) -> bool:
        """In the code, or in a file from which it may read names. `rect.midtop` has no `.mid`."""
        files = self._program.files
        data = (
            name
            for name in files
            if not (name.lower().endswith((*PYTHON, ending)) or FOR_PEOPLE.search(name))
            and (in_any_data or name.lower().endswith((*DATA, ".tsx")))
        )
        written = re.compile(re.escape(os.fsencode(ending)) + rb"(?![a-z])", re.IGNORECASE)
        return any(written.search(files[name]) for name in (*self._program.may_run, *data))


def _is_rarer(name: str, data: bytes) -> bool:
    if data.startswith(b"PK"):
        with suppress(zipfile.BadZipFile, RuntimeError), zipfile.ZipFile(io.BytesIO(data)) as pack:
            heads = ((each, pack.open(each).read(HEAD_BYTES)) for each in pack.namelist())
            return any(needs_decoders(*each) for each in heads)
    return needs_decoders(name, data)


def _draws_svg(program: Program) -> bool:
    """From text in its code."""
    sources = (program.files[name] for name in program.may_run)
    return "BytesIO" in program.words and any(b"<svg" in source for source in sources)
