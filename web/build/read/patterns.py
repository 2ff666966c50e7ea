"""Patterns that leave files out, as in a .gitignore: git's own, and those of `leave-out`."""

import os
import re
import subprocess
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path, PureWindowsPath
from typing import Any

from pathspec import GitIgnoreSpec

from ...locations import SETTINGS
from ...runtime import BuildError
from .project import read_utf8

GITIGNORE = ".gitignore"
FOLDER_BACKSLASH = re.compile(r"\\(?![#!\[\] ])")  # Before these it is an escape, as in git.


@dataclass(frozen=True)
class Rules:
    """Patterns for the files under `folder`."""

    reason: str
    folder: str
    patterns: tuple[str, ...]
    ignore_case: bool = True

    def verdict(self, path: str) -> bool | None:
        """True to leave it out, False to keep it, None if no pattern speaks of it."""
        within = path[len(self.folder) :].lstrip(os.sep).replace(os.sep, "/")
        within = _comparable(within, self.ignore_case)
        check = _spec(self.patterns, self.ignore_case).check_file
        verdict, parent = check(within).include, within.rstrip("/").rpartition("/")[0]
        # `!folder/` keeps the folder, and says nothing of each file in it.
        return None if verdict is False and check(f"{parent}/").include is False else verdict


def leave_out_patterns(written: Sequence[str], folder: Path) -> tuple[str, ...]:
    """As people write paths. What could only be a mistake is refused, as it would publish files."""
    return tuple(pattern for text in written for pattern in _patterns(text.strip(), folder))


def _patterns(text: str, folder: Path) -> Iterator[str]:
    negation = "!" * text.startswith("!")
    path = re.sub("/+", "/", FOLDER_BACKSLASH.sub("/", text.removeprefix(negation)))
    path = re.sub(r"^(\./)+", "/", path).replace("/./", "/")
    is_a_name = ".." not in path.split("/") and os.path.lexists(folder / path.lstrip("/"))
    if not is_a_name and (mistake := _mistake(text, path, folder)):
        raise BuildError(f"{SETTINGS}: `leave-out` has {text!r}, {mistake}")
    if is_a_name:  # Such as `slot[1].sav`, which as a pattern would not match itself.
        yield negation + re.sub(r"[\[\]#]", r"\\\g<0>", path)
    yield negation + path


def _mistake(text: str, path: str, folder: Path) -> str:
    if not text.isprintable():  # In TOML, "private\notes" holds a line break.
        return "with a line break or a tab in it. Write / between folders, and one path to a text."
    is_absolute = PureWindowsPath(path).drive or Path(path).is_relative_to(folder)
    if is_absolute or path.startswith("~/") or ".." in path.split("/"):
        return 'which is not a path from the game\'s own folder, such as "private/".'
    words = re.split(r"\s*[,;]\s*|(?<=/)\s+", path.replace("{", "").replace("}", ""))
    if len(words) == 1 and all(os.path.lexists(folder / word) for word in path.split()):
        words = path.split()
    if len(words) > 1:
        listed = ", ".join(f'"{word}"' for word in words if word)
        return f"which is one pattern. Give each its own quotes: [{listed}]"
    return ""


def git_rules_around(folder: Path, main: str) -> list[Rules]:
    """A game may be one folder of a repository, whose other lists of patterns count too."""
    git = repository_of(folder)
    above = [each for each in reversed(folder.parents) if each.is_relative_to(git.top)]
    found = [git.rules(file, git.top) for file in git.exclude_files]
    found += [git.rules(each / GITIGNORE, each) for each in above]
    return [rules for rules in found if not rules.verdict(str(folder / main))]


@dataclass(frozen=True)
class Repository:
    top: Path
    exclude_files: tuple[Path, ...]
    ignore_case: bool = True  # With no git to ask, this leaves out more.

    def rules(self, file: Path, folder: Path) -> Rules:
        lines = tuple(read_utf8(file).splitlines()) if file.is_file() else ()
        return Rules(GITIGNORE, str(folder), lines, self.ignore_case)


def repository_of(folder: Path) -> Repository:
    top = next((each for each in (folder, *folder.parents) if (each / ".git").exists()), None)
    return _ask_git(top) if top else Repository(folder, ())


@lru_cache
def _ask_git(top: Path) -> Repository:
    def git(*words: str) -> str:
        with suppress(OSError):
            done = subprocess.run(["git", *words], cwd=top, capture_output=True)
            return os.fsdecode(done.stdout).strip()
        return ""

    if not (exclude := git("rev-parse", "--git-path", "info/exclude")):
        return Repository(top, (top / ".git/info/exclude",))
    usual = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "git/ignore")
    personal = git("config", "--path", "core.excludesFile") or usual
    ignore_case = git("config", "--bool", "core.ignoreCase") == "true"
    return Repository(top, (top / personal, top / exclude), ignore_case)


def _comparable(text: str, ignore_case: bool) -> str:
    """macOS may store an accent apart from its letter."""
    return unicodedata.normalize("NFC", text.lower() if ignore_case else text)


@lru_cache
def _spec(patterns: tuple[str, ...], ignore_case: bool) -> GitIgnoreSpec:
    valid: list[Any] = []
    for pattern in patterns:
        with suppress(ValueError):  # git too passes over a line that it cannot read.
            valid += GitIgnoreSpec.from_lines([_comparable(pattern, ignore_case)]).patterns
    return GitIgnoreSpec(valid)
