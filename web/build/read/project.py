"""A project: a game's folder, and what its optional loopcade.toml says."""

import os
import re
import tomllib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import MISSING, dataclass, field, fields
from difflib import get_close_matches
from pathlib import Path
from types import UnionType
from typing import Any, Literal, TypeVar, get_args, get_origin

from ...locations import ID_FILE, SETTINGS
from ...pads.choice import KEYBOARD
from ...runtime import BuildError

T = TypeVar("T")
PYTHON = (".py", ".pyw")
PERSONAL_FOLDERS = ("", "Desktop", "Documents", "Downloads", "OneDrive")
USUAL_PLACES = ("*.py", "*.pyw", "[!.]*/*.py", "src/*/*.py")
GAME_CODE = re.compile(rb"(import|from) [\w, ]*(pygame|pgz)|\ndef draw\(\)")
# The values of KeyboardEvent.code that a game is likely to want on a touch pad.
KEY_CODE = re.compile(
    r"Key[A-Z]|(Digit|Numpad)\d|F\d\d?|Arrow(Left|Right|Up|Down)|(Shift|Control|Alt)(Left|Right)"
    r"|Space|Enter|Escape|Tab|Backspace|Delete|Insert|Home|End|Page(Up|Down)|Minus|Equal|Comma"
    r"|Period|Slash|Backslash|Semicolon|Quote|Backquote|Bracket(Left|Right)"
    rf"|NumpadEnter|{KEYBOARD}"
)
SAVE_AS_UTF8 = "Save it as UTF-8."
BACKSLASH_ERRORS = ("Unescaped", "Invalid hex")  # As the TOML reader words them.


@dataclass(frozen=True)
class Pad:
    key: str
    label: str = ""
    side: Literal["", "left", "right", "top"] = ""

    def __post_init__(self) -> None:
        if not KEY_CODE.fullmatch(self.key):
            raise ValueError(f'"{self.key}" is not a key such as "ArrowLeft", "Space" or "KeyZ"')


@dataclass(frozen=True)
class Settings:
    main: str = ""
    title: str = ""
    description: str = ""
    id: str = ""
    url: str = ""
    icon: list[str] = field(default_factory=list)
    preview: str = ""
    leave_out: list[str] = field(default_factory=list)
    publish_secrets: list[str] = field(default_factory=list)
    pads: list[Pad] | None = None  # None: chosen from the code.

    def __post_init__(self) -> None:
        site_address(self.url)


@dataclass(frozen=True)
class Project:
    folder: Path
    settings: Settings
    main: str  # The entry file, within the folder. If "", the code will show which it is.


def holds_a_game(folder: Path) -> bool:
    """For a folder that nobody named. One that holds all of a person's files is never a game's."""
    if any((folder / name).exists() for name in ("main.py", SETTINGS)):
        return True
    if folder.resolve() in (Path.home().resolve() / name for name in PERSONAL_FOLDERS):
        return False
    files = (file for pattern in USUAL_PLACES for file in folder.glob(pattern) if file.is_file())
    own = (file for file in files if not _is_in_another_project(file, folder))
    return any(GAME_CODE.search(file.read_bytes()) for file in own)


def _is_in_another_project(file: Path, folder: Path) -> bool:
    return file.parent != folder and any((file.parent / n).exists() for n in (SETTINGS, ID_FILE))


def read_project(path: Path, main: str = "") -> Project:
    """`path` is the project's folder, or an entry file at its top."""
    if path.is_file() or (path.suffix.lower() in PYTHON and not path.is_dir()):
        if main:
            raise BuildError(f"With --main, name the project's folder in place of {path}.")
        path, main = path.parent, path.name
    folder = path.resolve()
    if not folder.is_dir():
        raise BuildError(f"{folder} is not a folder. `loopcade new FOLDER` starts a project.")
    settings = _read_settings(folder / SETTINGS)
    main = main or settings.main or "main.py" * (folder / "main.py").is_file()
    return Project(folder, settings, main and _entry_file(folder, main))


def read_utf8(file: Path) -> str:
    """PowerShell's `>` and `>>` write UTF-16, which has zeros in it."""
    with suppress(UnicodeDecodeError):
        if "\0" not in (text := file.read_text("utf-8-sig")):
            return text
    raise BuildError(f"{file}, or part of it, is in another encoding. {SAVE_AS_UTF8}")


def _read_settings(file: Path) -> Settings:
    try:
        return _read(Settings, tomllib.loads(read_utf8(file)) if file.exists() else {})
    except ValueError as error:
        advice = ". Write / between folders." * str(error).startswith(BACKSLASH_ERRORS)
        raise BuildError(f"{SETTINGS}: {error}{advice}") from error


def _entry_file(folder: Path, written: str) -> str:
    """It is written from the project's folder, or as the shell completes it."""
    name = written.replace("\\", "/")
    places = [folder / name, Path(name).absolute(), folder / name / "__main__.py"]
    files = [each.parent.resolve() / each.name for each in places if each.is_file()]
    file = next((each for each in files if each.is_relative_to(folder)), None)
    if files and not file:
        raise BuildError(f"{written} is outside the project's folder, {folder}.")
    if not file:
        raise BuildError(f"{folder} has no file {written} to start the game.")
    # Windows and macOS find it in any case, and the listing has its real name.
    same = (each for each in file.parent.iterdir() if each.name.lower() == file.name.lower())
    file = file if file.name in os.listdir(file.parent) else next(same, file)  # noqa: PTH208
    if not file.name.endswith(PYTHON):
        raise BuildError(f"{written} is not a Python file. Name the game's folder or its .py file.")
    return file.relative_to(folder).as_posix()


def site_address(url: str) -> str:
    if url and not url.startswith(("https://", "http://")):
        raise ValueError(f"{url!r} does not start with https://")
    return url


def _read(kind: type[T], table: Mapping[str, object]) -> T:
    known = {each.name.replace("_", "-"): each for each in fields(kind)}  # type: ignore[arg-type]
    for name in table.keys() - known.keys():
        near = get_close_matches(name, known, 1)
        advice = f"Did you mean `{near[0]}`?" if near else f"There are: {', '.join(known)}."
        raise ValueError(f"there is no setting `{name}` here. {advice}")
    for name, each in known.items():
        if name not in table and each.default is each.default_factory is MISSING:
            raise ValueError(f"`{name}` is missing from {table}")
    return kind(**{known[n].name: _value(n, known[n].type, value) for n, value in table.items()})


def _value(name: str, kind: Any, value: object) -> object:
    origin, inner = get_origin(kind), get_args(kind)
    if origin is UnionType:  # A list that the build would choose. `false` is an empty one.
        return None if value is True else _value(name, inner[0], [] if value is False else value)
    if origin is list:
        items = value if isinstance(value, list) else [value]
        return [_value(name, inner[0], item) for item in items]
    if kind is Pad and isinstance(value, str):
        return Pad(value)
    if origin is Literal:
        if value not in inner:
            raise ValueError(f"`{name}` must be one of {', '.join(filter(None, inner))}")
        return value
    if kind is not str and isinstance(value, dict):
        return _read(kind, value)
    if type(value) is not kind:
        wanted = "text in quotes" if kind is str else "a table"
        raise ValueError(f"`{name}` must be {wanted}, not {value!r}")
    return value
