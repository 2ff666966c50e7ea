"""A project is a folder: the file that starts it, and its other modules, pictures and sounds."""

from pathlib import Path
from typing import NamedTuple

from game.lab.mistakes import Mistake

MAIN = "main.py"
SETTINGS = "loopcade.toml"
LONGEST_SOURCE = 100_000  # characters; the longest lesson has under 5,000


class Project(NamedTuple):
    source: str
    file: str  # what mistakes call the source
    path: Path  # where it is
    folder: Path


def check_length(characters: int, file: str) -> None:
    if characters > LONGEST_SOURCE:
        raise Mistake(file, None, f"The code can be at most {LONGEST_SOURCE:,} characters long.")


def read_project(path: Path, main: str = "") -> Project:
    """From a .py file, a folder, or a zip of one. `main` is the folder's main file, if known."""
    if path.suffix.lower() == ".zip":
        from game.lab.archive import unzip

        folder = unzip(path)
    elif path.is_dir():
        folder = path.absolute()
    else:
        return Project(
            read_source(path, str(path)), str(path), path.absolute(), path.absolute().parent
        )
    main = main or _main_of(folder, str(path))
    file = str(path / main)
    return Project(read_source(folder / main, file), file, folder / main, folder)


def _main_of(folder: Path, name: str) -> str:
    if (folder / SETTINGS).exists():
        import tomllib

        try:
            if main := tomllib.loads(read_source(folder / SETTINGS, SETTINGS)).get("main"):
                return str(main)
        except tomllib.TOMLDecodeError as error:
            raise Mistake(SETTINGS, None, f"{error}.") from None
    code = [path.name for path in folder.glob("*.py")]
    if MAIN not in code and len(code) != 1:
        raise Mistake(name, None, f"It has no {MAIN}, so it is not a Lab project.")
    return MAIN if MAIN in code else code[0]


def read_source(path: Path, file: str) -> str:
    import tokenize  # A shared game of one file starts without it.

    try:
        check_length(path.stat().st_size // 4, file)  # a character is at most four bytes
        with tokenize.open(path) as text:
            return text.read()
    except OSError as error:
        raise Mistake(file, None, f"It cannot be read: {error.strerror}.") from None
    except (SyntaxError, UnicodeError):
        raise Mistake(file, None, "It is not UTF-8 text. Save it as UTF-8.") from None
