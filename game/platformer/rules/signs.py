"""Pairs the signs of a map with the file's "sign:" lines, or finds the typo that prevents it."""

import re

from game.platformer.rules.document import Document, LevelError
from game.platformer.rules.tiles import EMPTY, SIGN, SUPPORTS, Cell

# "Sign Hello", "sgin Hello" or "1. sign: Hello", which by themselves could be titles.
LIKE_A_SIGN_LINE = re.compile(r"\s*(sign|[sign]{3,5}\b)|.*?sign(?=:)", re.IGNORECASE)
LIKE_A_SIGN = "1!|;:uok"  # symbols that look like an i, then those beside it on a keyboard
MOST_PLACES_NAMED = 4


def read_signs(document: Document) -> dict[Cell, str]:
    """Signs and lines pair by order: with one missing, later signs would show wrong words."""
    check_headings(document)
    cells, texts = document.find(SIGN), document.signs
    if len(cells) == len(texts):
        return dict(zip(cells, texts, strict=True))
    counts = f'The file has {len(texts)} "sign:" lines but {len(cells)} signs (i)'
    counts += _places(document, cells) + "."
    if len(cells) > len(texts):
        stray = next((cell for cell in cells if not _stands_alone(document, cell)), cells[-1])
        cause = 'this sign (i) needs a line "sign: its words", unless an i is a typo.'
        raise document.error(*stray, f"{cause} {counts}")
    for symbol in LIKE_A_SIGN:
        suspects = [cell for cell in document.find(symbol) if _stands_alone(document, cell)]
        if len(suspects) == len(texts) - len(cells):
            raise document.error(*suspects[0], f"is this {symbol!r} meant as a sign (i)? {counts}")
    raise LevelError(document.last_sign_line, 1, f"a sign (i) is missing from the map. {counts}")


def check_headings(document: Document) -> None:
    """Where a sign lacks its words, a heading that begins like "sign:" is that line, mistyped."""
    for number, line in document.headings:
        near = LIKE_A_SIGN_LINE.match(line)
        if near and len(document.find(SIGN)) > len(document.signs):
            raise LevelError(number, near.end() + 1, 'begin this line with "sign:", colon and all.')


def _stands_alone(document: Document, cell: Cell) -> bool:
    """Whether the cell is where a sign would be: on a floor, and not inside a row of pieces."""
    column, row = cell
    left, right = (document.rows[row][c : c + 1] for c in (column - 1, column + 1))
    on_a_floor = row > 0 and document.rows[row - 1][column] in SUPPORTS
    return on_a_floor and (left != right or left == EMPTY)


def _places(document: Document, cells: list[Cell]) -> str:
    if not 0 < len(cells) <= MOST_PLACES_NAMED:
        return ""
    return ", at " + "; ".join("line {}, column {}".format(*document.place(*c)) for c in cells)
