"""Sort the lines of a level file into settings and rows of the map, and check them."""

import re
from dataclasses import dataclass, field
from typing import get_args

from game.engine.errors import BadInput
from game.platformer.rules.layout import Sky, World
from game.platformer.rules.legend import SYMBOLS

MAX_COLUMNS = 100_000
MAX_ROWS = 1_000
MAX_CELLS = 2_000_000
MAX_CHARACTERS = 2 * MAX_CELLS
MAX_LINES = 10 * MAX_ROWS
MAX_TITLE = 40  # characters
MAX_SIGN = 120
TOO_LARGE = (
    f"This level is too large: the limit is {MAX_COLUMNS:,} columns, {MAX_ROWS:,} rows "
    f"and {MAX_CELLS:,} tiles in all."
)

SETTING = re.compile(r"(title|world|sky|sign)\s*:(.*)", re.IGNORECASE)
UNKNOWN = re.compile(f"[^{re.escape(SYMBOLS)}]")
PROSE = re.compile(r"[a-z]{2} \w|\w [a-z]{2}")
Line = tuple[int, str]  # its number in the file, and its text


@dataclass
class Document:
    title: str = ""
    world: World = "hills"
    sky: Sky = "early"
    signs: list[str] = field(default_factory=list)
    rows: list[str] = field(default_factory=list)  # from the bottom up, all of one length
    line_numbers: list[int] = field(default_factory=list)  # of each row
    indent: int = 0

    def error(self, column: int, row: int, problem: str) -> BadInput:
        place = f"line {self.line_numbers[row]}, column {self.indent + column + 1}"
        return BadInput(f"This level has a mistake at {place}: {problem}")


def read_document(text: str) -> Document:
    if len(text) > MAX_CHARACTERS or len(lines := text.splitlines()) > MAX_LINES:
        raise BadInput(TOO_LARGE)
    document = Document()
    others: list[Line] = []
    for number, line in enumerate(lines, 1):
        if setting := SETTING.match(line.strip()):
            _set(document, number, setting[1].lower(), setting[2].strip())
        elif line.strip():
            others.append((number, line.rstrip()))
    _fill_rows(document, _without_heading(document, others))
    return document


def _set(document: Document, number: int, name: str, value: str) -> None:
    if name == "title":
        document.title = value[:MAX_TITLE]
    elif name == "sign":
        if len(value) > MAX_SIGN:
            raise BadInput(f"The sign on line {number} is longer than {MAX_SIGN} characters.")
        document.signs.append(value)
    else:
        choices = get_args(World if name == "world" else Sky)
        if value.lower() not in choices:
            raise BadInput(f"The {name} on line {number} must be one of: {', '.join(choices)}.")
        setattr(document, name, value.lower())


def _without_heading(document: Document, lines: list[Line]) -> list[Line]:
    """Lines of words above the map are a heading, and the first of them is the title."""
    width = len(lines[-1][1].strip()) if lines else 0
    for index, (number, line) in enumerate(lines):
        words = line.strip()
        plain_tiles = sum(map(words.count, "-X#"))
        if 2 * plain_tiles > len(words) or (len(words) == width and not PROSE.search(words)):
            return lines[index:]
        if not UNKNOWN.search(words):
            if 2 * len(words) > width:
                return lines[index:]
            raise BadInput(
                f"Line {number} of this level could be a title or a row. Write "
                f'"title: {words[:MAX_TITLE]}", or fill the row out with "-".'
            )
        document.title = document.title or words.strip("#/;=- ")[:MAX_TITLE]
    raise BadInput("This level has no map: it needs rows of symbols, such as X for ground.")


def _fill_rows(document: Document, lines: list[Line]) -> None:
    document.indent = min(len(line) - len(line.lstrip()) for _, line in lines)
    rows = [line[document.indent :] for _, line in reversed(lines)]
    width = max(map(len, rows))
    if width > MAX_COLUMNS or len(rows) > MAX_ROWS or width * len(rows) > MAX_CELLS:
        raise BadInput(TOO_LARGE)
    document.line_numbers = [number for number, _ in reversed(lines)]
    document.rows = [row.ljust(width, "-") for row in rows]
    for row in reversed(range(len(rows))):
        if unknown := UNKNOWN.search(rows[row]):
            advice = ' Write "-" for an empty tile.' if unknown[0].isspace() else ""
            raise document.error(unknown.start(), row, f"unknown symbol {unknown[0]!r}.{advice}")
