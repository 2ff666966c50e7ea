"""Walks a project's folder, and sorts its files by what their names and places say."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from ...credential_rules import CREDENTIAL, is_credential_name
from ...locations import ID_FILE, SETTINGS
from ...runtime import BuildError
from ..record import RECORD, is_our_zip, read_record
from .patterns import GITIGNORE, Rules, git_rules_around, leave_out_patterns, repository_of
from .project import Project
from .pygbag_rules import FOR_WEB, pygbag_ignores

MAX_FILES = 50_000
# Nobody would look for these in a game, so leaving them out goes unsaid.
SCRAPS = ("__pycache__", "__MACOSX", ".git", GITIGNORE, ".DS_Store", "Thumbs.db", "*~", r"\#*#")
PYGBAG_DEFAULTS = (
    *("/build/", "/dist/", "/venv/", "/ignore/", "/ATTIC/", "node_modules/"),
    *("*.lnk", "*.py[cxdi]", "*.exe", "*.bak", "*.blend", "*.blend1"),
)
UNUSED = "nothing loads it"
# Tests, what pictures and sounds were made from, desktop programs, archives and paperwork.
WORKING_FILES = tuple(
    """/tests/ /test/ test_*.py *_test.py conftest.py *.psd *.psb *.xcf *.kra *.ai *.clip *.pdn
    *.ase *.aseprite *.afphoto *.afdesign *.procreate *.flp *.als *.aup *.aup3 *.mmpz *.dll *.so
    *.dylib *.msi *.dmg *.apk *.app/ *.zip *.7z *.rar *.tar *.tgz *.tar.* *.doc *.docx *.odt *.pdf
    *.pptx *.xlsx *.mp4 *.mov *.mkv *.avi""".split()  # noqa: SIM905
)
SOUNDS = (".wav", ".mp3", ".ogg", ".flac", ".opus", ".aif", ".aiff", ".mid", ".xm", ".mod", ".it")
# Windows hides the `.txt` that Notepad adds, and its Explorer once refused a leading dot.
SETTINGS_FILES = {name.lstrip("."): name for name in (SETTINGS, GITIGNORE, "pygbag.ini")}
MISNAMED = re.compile(r"^[._]|\.(txt|rtf)$")


@dataclass
class Listing:
    """By path within the project. A folder's ends in "/"."""

    files: dict[str, os.stat_result] = field(default_factory=dict)
    doubtful: dict[str, str] = field(default_factory=dict)  # Of those; the code will decide.
    left_out: dict[str, str] = field(default_factory=dict)  # The reason for each.
    empty_folders: list[str] = field(default_factory=list)


def list_files(project: Project) -> Listing:
    folder, root = project.folder, str(project.folder)
    leave_out = leave_out_patterns(project.settings.leave_out, folder)
    # As in git, the last rule that speaks of a file decides.
    first = [Rules(UNUSED, root, WORKING_FILES), Rules("as by pygbag", root, PYGBAG_DEFAULTS)]
    last = [
        Rules("pygbag.ini", root, pygbag_ignores(folder)),
        Rules("", root, (f"/{SETTINGS}", f"/{ID_FILE}", "/pygbag.ini", *leave_out)),
        Rules("", root, SCRAPS),
    ]
    around = git_rules_around(folder, project.main or "main.py")
    listing = Listing()
    _walk(folder, folder, [*first, *around], last, set(), listing)
    if project.main and project.main not in listing.files:
        reasons = (why for name, why in listing.left_out.items() if project.main.startswith(name))
        raise BuildError(f"{project.main} is left out, by {next(reasons, SETTINGS)}.")
    listing.doubtful.pop(project.main, None)
    return listing


def _walk(
    root: Path, folder: Path, first: list[Rules], last: list[Rules], built: set[str], to: Listing
) -> None:
    entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
    names = {entry.name for entry in entries}
    _refuse_misnamed(folder, names)
    if GITIGNORE in names:
        first = [*first, repository_of(root).rules(folder / GITIGNORE, folder)]
    if RECORD in names:  # An earlier build's output, which must not be packed into the next.
        with suppress(BuildError):
            built = built | {str(folder / name) for name in [*read_record(folder), RECORD]}
    count = len(to.files) + len(to.empty_folders)
    for entry in entries:
        name = entry.path[len(str(root)) :].lstrip(os.sep).replace(os.sep, "/")
        reason = "" if entry.path in built else _reason(entry, root, (*first, *last))
        if reason is not None and not _is_doubtful(entry, reason):
            if reason and not (name == "build" and entry.is_dir()):
                to.left_out[name + "/" * entry.is_dir()] = reason
        elif entry.is_dir():
            _walk(root, Path(entry.path), first, last, built, to)
        else:
            to.files[name] = entry.stat()
            if reason:
                to.doubtful[name] = reason
    if len(to.files) > MAX_FILES:
        raise BuildError(f"{root} has over {MAX_FILES:,} files. Is it the game's own folder?")
    is_output = any(entry.path in built for entry in entries)
    if count == len(to.files) + len(to.empty_folders) and not is_output:
        to.empty_folders.append(f"{folder.relative_to(root).as_posix()}/")


def _refuse_misnamed(folder: Path, names: set[str]) -> None:
    for name in sorted(names - {*SETTINGS_FILES.values()}):
        meant = SETTINGS_FILES.get(MISNAMED.sub("", name.lower()))
        if meant and (meant not in names or name == f"{meant}.txt"):
            raise BuildError(
                f"{folder / name} is not read, so what it leaves out would be published. "
                f"Name it exactly {meant}, or move it away."
            )


def _reason(entry: os.DirEntry[str], root: Path, rules: tuple[Rules, ...]) -> str | None:
    """Why it is left out: "" if that needs no saying, and None if it is published."""
    path = entry.path + "/" * entry.is_dir()
    excluded, reason = _last_verdict(path, rules)
    if excluded and not reason:
        return ""
    if _is_link(entry) and not _is_safe_link(Path(entry.path), root):
        return "link to outside the game"
    if not (entry.is_dir() or entry.is_file()):
        return "not a file"
    if entry.is_file() and is_credential_name(entry.name):
        return CREDENTIAL
    if entry.name.startswith("."):
        return "hidden"
    if entry.is_dir() and any(Path(path, mark).exists() for mark in ("pyvenv.cfg", "conda-meta")):
        return "virtual environment"
    if entry.name.endswith(".zip") and is_our_zip(Path(entry.path)):
        return ""
    return reason if excluded else None


def _is_doubtful(entry: os.DirEntry[str], reason: str) -> bool:
    """Sounds are kept out of git for their size, as pygbag advises, and so are its own copies."""
    is_bulky = entry.is_file() and (entry.name.lower().endswith(SOUNDS) or FOR_WEB in entry.name)
    return reason in (UNUSED, CREDENTIAL) or (reason == GITIGNORE and is_bulky)


@lru_cache(MAX_FILES)  # The development server asks again many times a second.
def _last_verdict(path: str, rules: tuple[Rules, ...]) -> tuple[bool, str]:
    for each in reversed(rules):
        if (verdict := each.verdict(path)) is not None:
            return verdict, each.reason
    return False, ""


def _is_link(entry: os.DirEntry[str]) -> bool:
    """A Windows junction is a link to a folder, though `is_symlink` says that it is none."""
    path = Path(entry.path)
    elsewhere = entry.is_dir() and path.resolve() != path.parent.resolve() / path.name
    return entry.is_symlink() or elsewhere


def _is_safe_link(link: Path, root: Path) -> bool:
    target = Path(os.path.realpath(link))
    circular = any(folder.resolve().is_relative_to(target) for folder in link.parents)
    if circular or not target.is_relative_to(root):
        return False
    return not any(part.startswith(".") for part in target.relative_to(root).parts)
