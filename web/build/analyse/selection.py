"""Decides which of a project's files are published: the listing's, as the code confirms them."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import PurePosixPath

from ...credential_rules import CREDENTIAL, Secret, find_secret
from ...locations import SETTINGS
from ...runtime import BuildError
from ..read.listing import SOUNDS, UNUSED, Listing, list_files
from ..read.patterns import GITIGNORE
from ..read.project import PYTHON, Project
from ..read.pygbag_rules import FOR_WEB, pack_files
from ..reuse import read_file, reused
from .entry import entry_file
from .mentions import Mentions, names_in_data
from .program import Program

MAX_MB = 1000  # The page holds every file in memory.
NAMES_IN_NOTE = 6
FOLDERS_IN_ACCOUNT = 8

_find_secret = reused(find_secret)


@dataclass(frozen=True)
class Selection:
    entry: str  # The file that starts the game.
    files: dict[str, bytes]  # Under the names that the game will find them by.
    empty_folders: list[str]
    left_out: dict[str, str]  # The reason for each.

    def notes(self) -> Iterator[str]:
        for reason in sorted(set(self.left_out.values())):
            names = sorted(name for name, why in self.left_out.items() if why == reason)
            shown = len(names) if reason == CREDENTIAL else NAMES_IN_NOTE
            more = f" and {len(names) - shown} more" if len(names) > shown else ""
            yield f"Left out ({reason}): {', '.join(names[:shown])}{more}"

    def account(self) -> str:
        """What is public, by folder, the largest first."""
        sizes = defaultdict(list)
        for name, data in self.files.items():
            sizes[f"{name.partition('/')[0]}/" if "/" in name else "./"].append(len(data))
        rows = sorted(sizes.items(), key=lambda row: -sum(row[1]))
        if len(rest := rows[FOLDERS_IN_ACCOUNT:]) > 1:
            others = f"{len(rest)} other folders", [size for _, each in rest for size in each]
            rows = [*rows[:FOLDERS_IN_ACCOUNT], others]
        lines = (f"{_amount(sum(each)):>10} {_count(len(each)):>12}  {name}" for name, each in rows)
        total = f"{_count(len(self.files))}, {_amount(sum(map(sum, sizes.values())))}"
        return "\n".join([f"Public, for anyone with the link to read: {total}", *lines])


def select_files(project: Project) -> Selection:
    listing = list_files(project)
    sure = listing.files.keys() - listing.doubtful.keys()
    _refuse_too_much({name: listing.files[name] for name in sure})

    def contents(names: Iterable[str]) -> dict[str, bytes]:
        return {name: read_file(project.folder / name) for name in sorted(names)}

    code = contents(name for name in listing.files if name.endswith(PYTHON))
    entry = entry_file(project, {name: code[name] for name in code if name in sure})
    program = Program(pack_files(project.folder, code), entry)
    mentions = Mentions(program)
    read = contents(sure)
    read |= contents(_used(listing, read, program, mentions))

    on_purpose = {
        PurePosixPath(name.replace("\\", "/")) for name in project.settings.publish_secrets
    }
    secrets = {name: Secret("") for name, why in listing.doubtful.items() if why == CREDENTIAL}
    secrets |= {name: found for name in read if (found := _find_secret(name, read[name]))}
    allowed = {name for name in secrets if PurePosixPath(name) in on_purpose}
    secrets = {name: secret for name, secret in secrets.items() if name not in allowed}
    if secrets:
        _refuse_needed(secrets, program)

    read |= contents(allowed - read.keys())
    names = read.keys() - secrets.keys()
    _refuse_too_much({name: listing.files[name] for name in names})
    unused = {name: why for name, why in listing.doubtful.items() if name not in names}
    left_out = listing.left_out | _by_folder(unused, names) | dict.fromkeys(secrets, CREDENTIAL)
    # A game may write into a folder that git ignores, and count on its being there.
    ignored = (name for name, why in left_out.items() if why == GITIGNORE and name.endswith("/"))
    written = [name for name in ignored if mentions.has_part(PurePosixPath(name).name)]
    files = pack_files(project.folder, {name: read[name] for name in sorted(names)})
    return Selection(entry, files, listing.empty_folders + written, left_out)


def _used(
    listing: Listing, sure: Mapping[str, bytes], program: Program, mentions: Mentions
) -> Iterator[str]:
    """The doubtful files that the game uses. pygbag's copy of a file goes with the original."""
    in_data = names_in_data(sure, SOUNDS) if GITIGNORE in listing.doubtful.values() else b""
    for name, reason in listing.doubtful.items():
        file = PurePosixPath(name.replace(FOR_WEB, "."))
        if reason == CREDENTIAL:
            continue
        if file.suffix == ".py":
            by_name = mentions.has_part(file.stem) or mentions.of_file(name)
            used = str(file) in program.reached or str(file) in sure or bool(by_name)
        elif reason == UNUSED and file.parts[0].lower() in ("test", "tests"):
            used = mentions.has_part(file.parts[0])
        elif reason == UNUSED:
            used = bool(mentions.of_file(name))
        else:
            endings = SOUNDS if file.suffix.lower() in SOUNDS else [file.suffix]
            twins = [file.with_suffix(ending) for ending in endings if FOR_WEB in name] or [file]
            used = mentions.has_folder_of(name) or any(
                str(twin) in sure
                or mentions.of_file(str(twin))
                or twin.name.lower().encode(errors="replace") in in_data
                for twin in [*twins, PurePosixPath(name)]
            )
        if used:
            yield name


def _refuse_needed(secrets: Mapping[str, Secret], program: Program) -> None:
    mentions = Mentions(program, unguarded=True)
    needed = {}
    for name, secret in sorted(secrets.items()):
        what = secret.describe(name)
        if name in program.needed:
            needed[name] = f"{what}, and is part of the game's code."
        elif where := mentions.of_file(name):
            needed[name] = f"{what}, and {where} uses it."
    if needed:
        listed = ", ".join(f'"{name}"' for name in needed)
        advice = (
            "Every player can read every file of a web game. Take the secret out, or, to publish "
            f"it on purpose, add this line to {SETTINGS}:\n    publish-secrets = [{listed}]\n"
            "If the game runs without the file, name it in `leave-out` instead."
        )
        raise BuildError("\n".join(["Nothing was built.", *needed.values(), advice]))


def _refuse_too_much(files: Mapping[str, os.stat_result]) -> None:
    if sum(status.st_size for status in files.values()) > MAX_MB * 1e6:
        largest = max(files, key=lambda name: files[name].st_size)
        raise BuildError(f"The project is over {MAX_MB} MB. Its largest file is {largest}.")


def _by_folder(left_out: Mapping[str, str], published: set[str]) -> dict[str, str]:
    """A folder stands for its files, where there are several and none is published."""
    in_use = {name.partition("/")[0] for name in published}
    tops = defaultdict(list)
    for name, reason in left_out.items():
        tops[name.partition("/")[0], reason].append(name)
    return {
        name: reason
        for (top, reason), names in tops.items()
        for name in ([f"{top}/"] if top not in in_use and len(names) > 1 else names)
    }


def _amount(size: int) -> str:
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{max(size / 1e3, 0.1):.1f} kB"


def _count(files: int) -> str:
    return f"{files:,} file{'s' * (files != 1)}"
