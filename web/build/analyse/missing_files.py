"""Files that the code names and this machine has, but that the page will not have."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

from ...credential_rules import CREDENTIAL
from ...locations import SETTINGS
from ..read.listing import SOUNDS
from ..shell import quoted
from .findings import Finding
from .program import Program
from .relative_paths import UNKNOWN, forgiving, known_part

ASSETS = (*SOUNDS, ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".ttf", ".otf")
# A game that has these may well make the file that it names, or do without it.
MAKES_DO = {"dump", "write", "write_text", "write_bytes", "exists", "isfile", "is_file", "shelve"}


def left_out_files(
    program: Program, own: list[str], left_out: Mapping[str, str]
) -> Iterator[Finding]:
    """A game may write a file that it names, but not one that it has pygame load."""
    names = {forgiving(name): name for name in left_out if left_out[name] != CREDENTIAL}
    published = set(map(forgiving, program.files))
    makes_do = any(MAKES_DO & program.outlines[name].words for name in own)
    for name in own:
        outline = program.outlines[name]
        named = {} if makes_do else {t: at for t, at in outline.texts.items() if not at.guarded}
        paths = {(text, place.line): False for text, place in named.items()}
        for text, place in outline.loads:
            if program.place_may_run(name, place):
                paths[text, place.line] = not (place.guarded or place.conditional)
        for (text, line), is_loaded in paths.items():
            written = PurePosixPath(forgiving(text))
            beside = PurePosixPath(forgiving(program.entry)).parent / written
            places = [written, PurePosixPath(os.path.normpath(beside).replace(os.sep, "/"))]
            folders = [f"{folder}/" for path in places for folder in path.parents if is_loaded]
            gone = next(filter(None, map(names.get, [*map(str, places), *folders])), None)
            if gone and published.isdisjoint(map(str, places)):
                cause = f"{gone} is left out ({left_out[gone]})."
                advice = f' To publish it, put "!{gone}" in `leave-out`, in {SETTINGS}.'
                can_return = not re.search(r"(^|/)\.", gone)
                yield Finding(name, line, cause + advice * can_return, is_loaded)


def files_outside(folder: Path, program: Program, own: list[str]) -> Iterator[Finding]:
    """As when the project was named by a file in `src/`, and its pictures are beside that."""
    inside = folder, (folder / program.entry).parent
    outside: list[Finding] = []
    for name in own:
        for text, line in program.outlines[name].paths.items():
            path = known_part(text.removeprefix(f"{UNKNOWN}/"))
            if not (path and "/" in text):
                continue
            places = (Path(os.path.normpath(each / path)) for each in (*inside, folder.parent))
            found = [each for each in places if os.path.exists(each)]  # noqa: PTH110 (never raises)
            if found and not any(each.is_relative_to(folder) for each in found):
                cause = f"{path} is outside the project. {build_wider(folder, program)}"
                outside.append(Finding(name, line, cause, text.lower().endswith(ASSETS)))
    yield from sorted(outside, key=lambda each: not each.certain)[:1]  # One advice mends them all.


def build_wider(folder: Path, program: Program) -> str:
    words = " ".join(map(quoted, [folder.parent, "--main", f"{folder.name}/{program.entry}"]))
    return f"To publish the folder above too: loopcade build {words}"
