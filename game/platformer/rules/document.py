"""A level file as its settings and the rows of its map: read, checked and written."""

import re
from dataclasses import dataclass, field
from typing import get_args

from game.engine.errors import BadInput
from game.engine.rules import MAX_TITLE
from game.platformer.rules.headings import ORNAMENTS, begins_map, reads_as_words
from game.platformer.rules.layout import Sky, World
from game.platformer.rules.legend import SYMBOLS
from game.platformer.rules.tiles import Cell

MAX_COLUMNS = 100_000
MAX_ROWS = 1_000
MAX_CELLS = 2_000_000
MAX_CHARACTERS = 2 * MAX_CELLS
MAX_LINES = 10 * MAX_ROWS
MAX_SIGN = 120
TOO_LARGE = (
    f"This level is too large: the limit is {MAX_COLUMNS:,} columns, {MAX_ROWS:,} rows "
    f"and {MAX_CELLS:,} tiles in all."
)

CHOICES = {"world": get_args(World), "sky": get_args(Sky)}
SETTING = re.compile(r"(title|world|sky|sign)\s*:(.*)", re.IGNORECASE)
LIKE_A_SETTING = re.compile(r"([^#/;\s]?\s?[a-z]{2,20}\W?)[:=]", re.IGNORECASE)
WITHOUT_COLON = re.compile(r"(title|world|sky|sign)([\s=;-]+)(.*)", re.IGNORECASE)
UNKNOWN = re.compile(f"[^{re.escape(SYMBOLS)}]")
WITHOUT_SYMBOLS = str.maketrans("", "", SYMBOLS)  # a far quicker way to see that all are known
Line = tuple[int, str]  # its number in the file, and its text


class LevelError(BadInput):
    """A mistake at one place of the file. `cell` is that place in the map, if it is in the map."""

    def __init__(self, line: int, column: int, cause: str, cell: Cell | None = None) -> None:
        super().__init__(f"This level has a mistake at line {line}, column {column}: {cause}")
        self.line, self.column, self.cause, self.cell = line, column, cause, cell


@dataclass
class Document:
    title: str = ""
    world: World = "hills"
    sky: Sky = "early"
    signs: list[str] = field(default_factory=list)  # in the order of their cells: left to right
    rows: list[str] = field(default_factory=list)  # from the bottom up, all of one length
    # Where things stood in the file that was read.
    headings: list[Line] = field(default_factory=list, compare=False)
    last_sign_line: int = field(default=0, compare=False)
    line_numbers: list[int] = field(default_factory=list, compare=False)
    indent: int = field(default=0, compare=False)

    def find(self, symbol: str) -> list[Cell]:
        """From left to right."""
        pattern, rows = re.escape(symbol), enumerate(self.rows)
        return sorted((m.start(), row) for row, text in rows for m in re.finditer(pattern, text))

    def place(self, column: int, row: int) -> tuple[int, int]:
        """The line and column of a cell, in the file."""
        return self.line_numbers[row], self.indent + column + 1

    def error(self, column: int, row: int, cause: str) -> LevelError:
        return LevelError(*self.place(column, row), cause, (column, row))


def write_document(document: Document) -> str:
    settings = [("title", document.title)] if document.title else []
    settings += [("world", document.world), ("sky", document.sky)]
    settings += [("sign", words) for words in document.signs]
    lines = [f"{name}: {' '.join(value.splitlines())}".rstrip() for name, value in settings]
    return "\n".join([*lines, "", *reversed(document.rows)])


def read_document(text: str, *, shared: bool = False) -> Document:
    """A file's author is asked about any doubtful line. The maker of a `shared` level has seen it
    play and cannot be asked, so there such a line above the map is a heading."""
    if len(text) > MAX_CHARACTERS or len(lines := text.splitlines()) > MAX_LINES:
        raise BadInput(TOO_LARGE)
    document = Document()
    others: list[Line] = []
    given: dict[str, str] = {}
    bare = (line.strip() for line in reversed(lines))
    width = next((len(line) for line in bare if line and not SETTING.match(line)), 0)
    for number, line in enumerate(lines, 1):
        setting = SETTING.match(line.strip())
        # Tiles can spell "Sky:" too.
        if setting and (len(setting[0]) != width or UNKNOWN.search(setting[0])):
            name, value = setting[1].lower(), setting[2].strip().replace("\xa0", " ")
            if name != "sign" and given.setdefault(name, value) != value and not shared:
                raise LevelError(number, _indent(line) + 1, f"the {name} is set twice.")
            _set(document, (number, line), name, value)
        elif line.strip():
            others.append((number, line.rstrip()))
    top = next((i for i, (_, line) in enumerate(others) if begins_map(line.strip(), width)), None)
    if not shared:
        _check_ambiguous_lines(others, top, width)
    if top is None:
        raise BadInput("This level has no map: it needs rows of symbols, such as X for ground.")
    document.headings = others[:top]
    for _, line in document.headings:
        document.title = document.title or line.strip(ORNAMENTS).strip()
    _fill_rows(document, others[top:])
    return document


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _set(document: Document, line: Line, name: str, value: str) -> None:
    place = line[0], len(line[1].rstrip()) - len(value) + 1
    if name == "title":
        document.title = value
    elif name == "sign":
        if len(value) > MAX_SIGN:
            raise LevelError(*place, f"this sign is longer than {MAX_SIGN} characters.")
        document.signs.append(value)
        document.last_sign_line = line[0]
    elif value.lower() in CHOICES[name]:
        setattr(document, name, value.lower())
    else:
        raise LevelError(*place, f"the {name} must be one of: {', '.join(CHOICES[name])}.")


def _check_ambiguous_lines(lines: list[Line], top: int | None, width: int) -> None:
    """A line is a heading only when it cannot be a setting or a row."""
    for number, line in lines:
        _check_not_a_setting(number, line)
    if top is None:
        return
    margin = min(_indent(line) for _, line in lines[top:])
    for number, line in lines[:top]:
        if not (UNKNOWN.search(line.strip()) and reads_as_words(line.strip())):
            raise _title_or_row(number, line, margin)
    words = lines[top][1].strip()
    if len(words) < width and words.isalpha() and reads_as_words(words):
        raise _title_or_row(*lines[top], margin)


def _check_not_a_setting(number: int, line: str) -> None:
    words, column = line.strip(), _indent(line) + 1
    if not UNKNOWN.search(words):
        return
    if near := WITHOUT_COLON.match(words):
        name, gap, value = near[1].lower(), near[2], near[3]
        as_written = near[1] in ("title", "sign")  # but "Sign Language" is a fair title
        if as_written or "=" in gap or ";" in gap or value.lower() in CHOICES.get(name, ()):
            cause = f'a setting needs a colon. Write "{name}: {value[:MAX_TITLE]}".'
            raise LevelError(number, column + len(name), cause)
    if near := LIKE_A_SETTING.match(words):
        cause = f"unknown setting {near[1].strip()!r}. The settings are title, world, sky and sign."
        raise LevelError(number, column, f'{cause} Begin a remark with "# ".')


def _title_or_row(number: int, line: str, margin: int) -> LevelError:
    as_title = f'If this line is a title, write "title: {line.strip()[:MAX_TITLE]}".'
    if unknown := UNKNOWN.search(line, min(margin, _indent(line))):
        return LevelError(number, unknown.start() + 1, f"{_unknown(unknown[0])} {as_title}")
    cause = f'this could be a title or a row. Fill a row out with "-". {as_title}'
    return LevelError(number, _indent(line) + 1, cause)


def _unknown(symbol: str) -> str:
    advice = ' Write "-" for an empty tile.' if symbol.isspace() or symbol in "._" else ""
    return f"unknown symbol {symbol!r}.{advice}"


def _fill_rows(document: Document, lines: list[Line]) -> None:
    document.indent = min(_indent(line) for _, line in lines)
    rows = [line[document.indent :] for _, line in reversed(lines)]
    width = max(map(len, rows))
    if width > MAX_COLUMNS or len(rows) > MAX_ROWS or width * len(rows) > MAX_CELLS:
        raise BadInput(TOO_LARGE)
    document.line_numbers = [number for number, _ in reversed(lines)]
    document.rows = [row.ljust(width, "-") for row in rows]
    for row in reversed(range(len(rows))):
        if rows[row].translate(WITHOUT_SYMBOLS) and (unknown := UNKNOWN.search(rows[row])):
            raise document.error(unknown.start(), row, _unknown(unknown[0]))
