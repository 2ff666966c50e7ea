"""pygbag packs the game's files, so its conventions hold: pygbag.ini, and `name-pygbag.ogg`."""

import configparser
import io
import re
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stdout, suppress
from importlib import import_module
from pathlib import Path, PurePosixPath
from typing import Any

from ...runtime import BuildError
from ..reuse import reused
from .project import read_utf8

FOR_WEB = "-pygbag."  # `jump-pygbag.ogg` is the web's version of `jump.ogg` or `jump.wav`.
SOUNDS = (".wav", ".mp3", ".flac")
ARCHIVE_FOLDER = "assets"


class Archive(dict[str, Path]):
    """Takes the place of pygbag's zip, which would be compressed only to be read straight back."""

    def write(self, file: Path, name: Path) -> None:
        self[name.relative_to(ARCHIVE_FOLDER).as_posix()] = file


def pack_files(folder: Path, names: Mapping[str, bytes]) -> dict[str, bytes]:
    """Each file's content, under the name that the game will find it by."""
    files = {packed: names[own] for packed, own in _packed_names(folder, *names).items()}
    renamed = {name: name.replace(FOR_WEB, ".") for name in names}
    for_web = {name: new for name, new in renamed.items() if name != new}
    if for_web and any(b"-pygbag" in files[name] for name in files if name.endswith(".py")):
        files |= {name: files[new] for name, new in for_web.items()}  # It asks for them by name.
    for ending in SOUNDS:
        _prefer_ogg(files, set(for_web.values()), ending)
    return files


@reused
def _packed_names(folder: Path, *names: str) -> dict[str, str]:
    """The file that pygbag puts under each name."""
    archive, own = Archive(), {folder / name: name for name in names}
    # A version for the web comes last, and so replaces the file whose name it takes.
    paths = [f"/{name}" for name in sorted(names, key=lambda name: FOR_WEB in name)]
    # It is async but awaits nothing, so it needs no event loop, which the Lab's worker lacks.
    with _pygbag("pack") as pack, suppress(StopIteration):
        pack.pack_files(archive, paths, [ARCHIVE_FOLDER], folder).send(None)
    for name in (name for name in names if name.replace(FOR_WEB, ".") not in archive):
        raise BuildError(f"{name} went missing during the build.")
    return {packed: own[file] for packed, file in archive.items()}


def _prefer_ogg(files: dict[str, bytes], for_web: set[str], ending: str) -> None:
    """pygbag drops `jump.wav` for `jump-pygbag.ogg`, and changes ".wav" to ".ogg" in the code.

    That would break a game with other WAV files, or one that names them in its data, so those keep
    their files and their code as they are."""
    originals = [name for name in files if name.endswith(ending)]
    twins = {str(PurePosixPath(name).with_suffix(".ogg")) for name in originals}
    if not (twins <= for_web and any(name.endswith(".ogg") for name in for_web)):
        return
    data = (files[name] for name in files if not name.endswith((".py", ".md", ".ogg", *SOUNDS)))
    if any(ending.encode() in content for content in data):
        return
    for name in originals:
        del files[name]
    for name in (name for name in files if name.endswith(".py")):
        files[name] = re.sub(rf"\{ending}(?=['\"])".encode(), b".ogg", files[name])


def pygbag_ignores(folder: Path) -> tuple[str, ...]:
    """What pygbag.ini leaves out, as .gitignore patterns."""
    if not (folder / "pygbag.ini").exists():
        return ()
    read_utf8(folder / "pygbag.ini")  # For its clearer error.
    try:
        with _pygbag("config_to_object") as reader:
            config = reader.load_config(str(folder / "pygbag.ini"), encoding="utf-8-sig")
        section = config.DEPENDENCIES._asdict() if config else {}
    except (configparser.Error, ValueError, AttributeError) as error:
        raise BuildError(f"pygbag.ini needs a [DEPENDENCIES] section: {error}") from error
    for key in section.keys() - {"ignoredirs", "ignorefiles"}:
        raise BuildError(f"pygbag.ini: {key} is neither ignoreDirs nor ignoreFiles.")
    patterns = []
    for key, ending in ("ignoredirs", "/"), ("ignorefiles", ""):
        names = section.get(key) or []
        if not (isinstance(names, list | tuple) and all(isinstance(name, str) for name in names)):
            raise BuildError(f'pygbag.ini: {key} must be a list such as ["notes"], not {names}')
        for name in (name.replace("\\", "/").removeprefix("./").rstrip("/") for name in names):
            patterns.append(f"{'' if name.startswith('/') else '**/'}{name}{ending}")
    return tuple(patterns)


@contextmanager
def _pygbag(module: str) -> Iterator[Any]:
    """pygbag prints as it works, and importing it puts its own `readline` on the import path."""
    path = sys.path[:]
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8", "replace")) as printed:
        try:
            imported = import_module(f"pygbag.{module}")
        finally:
            sys.path[:] = path
        printed.reconfigure(errors="replace")
        yield imported
