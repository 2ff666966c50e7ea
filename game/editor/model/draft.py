"""The level being made, as a value: each edit returns a new draft.

Drafts share the columns that an edit leaves alone, so undo and previews only keep the older value.
A cell keeps its coordinates when the level grows to the left or downward: `area` moves instead.
"""

from collections.abc import Generator, Iterable, Mapping
from dataclasses import dataclass, field, replace
from itertools import chain, repeat
from typing import NamedTuple

from game.editor.model.area import Area
from game.engine.errors import BadInput
from game.platformer.rules import document as documents
from game.platformer.rules.document import Document, read_document, write_document
from game.platformer.rules.layout import Sky, World
from game.platformer.rules.signs import check_headings, read_signs
from game.platformer.rules.tiles import EMPTY, SIGN, Cell

COLUMNS_A_FRAME = 600
SETTING_LINES = 4  # of a file, besides its signs and rows


class Patch(NamedTuple):
    """A rectangle of symbols, with the words of its signs. Its own bottom-left cell is 0, 0."""

    columns: tuple[str, ...]
    signs: Mapping[Cell, str] = {}

    def at(self, cell: Cell) -> Area:
        return Area(*cell, len(self.columns), len(self.columns[0]))

    def painted(self, cells: list[Cell], symbol: str) -> "Patch":
        columns = list(self.columns)
        for column, row in cells:
            columns[column] = columns[column][:row] + symbol + columns[column][row + 1 :]
        return Patch(tuple(columns), self.signs)

    def rows(self) -> list[str]:
        joined, height = "".join(self.columns), len(self.columns[0])
        return [joined[row::height] for row in range(height)]


@dataclass(frozen=True)
class Draft:
    area: Area
    # Each from the bottom up, and cut off above its last piece, so that equal levels are equal.
    columns: tuple[str, ...]
    signs: Mapping[Cell, str] = field(default_factory=dict)  # the words of every sign
    title: str = ""
    world: World = "hills"
    sky: Sky = "early"

    @classmethod
    def from_text(cls, text: str, *, shared: bool = False) -> "Draft":
        """A level with problems opens too, so that they can be mended.

        Not so a file whose signs would lose or swap their words: that raises LevelError.
        """
        document = read_document(text, shared=shared)
        if not shared:
            (read_signs if document.signs else check_headings)(document)
        joined, width = "".join(document.rows), len(document.rows[0])
        columns = _cut_off(joined[column::width] for column in range(width))
        area = Area(0, 0, width, len(document.rows))
        draft = cls(area, columns, {}, document.title, document.world, document.sky)
        words = chain(document.signs, repeat(""))
        return replace(draft, signs=dict(zip(draft.find(SIGN), words, strict=False)))

    def to_text(self) -> str:
        return self.text_of(self.copy(self.area))

    def text_in_parts(self) -> Generator[None, None, str]:
        """The same as `to_text`, yielding now and then to let a frame by."""
        level, parts = self.area, []
        for left in range(level.left, level.right, COLUMNS_A_FRAME):
            part = level._replace(left=left, width=min(COLUMNS_A_FRAME, level.right - left))
            parts.append(Patch(self.symbols(part)).rows())
            yield
        return self._write(list(map("".join, zip(*parts, strict=True))), self.signs)

    def text_of(self, patch: Patch) -> str:
        """The patch as a level of its own, with this one's title and looks."""
        return self._write(patch.rows(), patch.signs)

    def _write(self, rows: list[str], signs: Mapping[Cell, str]) -> str:
        texts = [words for _, words in sorted(signs.items())]
        return write_document(Document(self.title, self.world, self.sky, texts, rows))

    def at(self, cell: Cell) -> str:
        if not self.area.contains(cell):
            return EMPTY
        row = cell[1] - self.area.bottom
        return self.columns[cell[0] - self.area.left][row : row + 1] or EMPTY

    def find(self, symbol: str) -> list[Cell]:
        """From left to right."""
        return _find(self.columns, symbol, self.area.left, self.area.bottom)

    def run_at(self, cell: Cell) -> Area:
        """The row of like symbols that the cell is part of, such as one platform."""
        (left, row), symbol = cell, self.at(cell)
        right = left
        while left > self.area.left and self.at((left - 1, row)) == symbol:
            left -= 1
        while right + 1 < self.area.right and self.at((right + 1, row)) == symbol:
            right += 1
        return Area.around((left, row), (right, row))

    def plays_like(self, other: "Draft") -> bool:
        """Words, looks and where the level stands make no difference to a run."""
        return (self.area.height, self.columns) == (other.area.height, other.columns)

    def symbols(self, area: Area) -> tuple[str, ...]:
        """The area's columns. Whatever is outside the level is empty."""
        blank, own = (EMPTY * area.height,), self.area
        if not (inside := own.overlap(area)):
            return blank * area.width
        low, high = inside.bottom - own.bottom, inside.top - own.bottom
        under = EMPTY * (inside.bottom - area.bottom)
        columns = self.columns[inside.left - own.left : inside.right - own.left]
        if under or inside.height < own.height:
            columns = tuple([under + column[low:high] for column in columns])
        cut = tuple(map(str.ljust, columns, repeat(area.height), repeat(EMPTY)))
        return blank * (inside.left - area.left) + cut + blank * (area.right - inside.right)

    def copy(self, area: Area) -> Patch:
        signs = (sign for sign in self.signs.items() if area.contains(sign[0]))
        moved = {(column - area.left, row - area.bottom): words for (column, row), words in signs}
        return Patch(self.symbols(area), moved)

    def used_part(self, area: Area) -> Area | None:
        """The smallest rectangle that holds all that is in the area."""
        columns = self.symbols(area)
        used = [index for index, column in enumerate(columns) if column.strip(EMPTY)]
        if not used:
            return None
        low = area.height - max(len(column.lstrip(EMPTY)) for column in columns)
        high = max(len(column.rstrip(EMPTY)) for column in columns)
        return Area(area.left + used[0], area.bottom + low, used[-1] + 1 - used[0], high - low)

    def filled(self, area: Area, symbol: str) -> "Draft":
        """Painting makes the level grow, and erasing does not."""
        target = self.area.overlap(area) if symbol == EMPTY else area
        if target is None:
            return self
        _check_size(self.area.union(target), 0)
        patch = Patch((symbol * target.height,) * target.width)
        return self.pasted(patch, (target.left, target.bottom), see_through=False)

    def pasted(self, patch: Patch, corner: Cell, *, see_through: bool = True) -> "Draft":
        target = patch.at(corner)
        grown = self._grown(self.area.union(target))
        first, low = target.left - grown.area.left, target.bottom - grown.area.bottom
        columns = list(grown.columns)
        for index, new in enumerate(patch.columns, first):
            old, high = columns[index].ljust(low + len(new), EMPTY), low + len(new)
            if see_through and EMPTY in new:
                new = "".join(b if a == EMPTY else a for a, b in zip(new, old[low:], strict=False))
            columns[index] = (old[:low] + new + old[high:]).rstrip(EMPTY)
        result = replace(grown, columns=tuple(columns))
        signs = {
            c: w for c, w in self.signs.items() if not target.contains(c) or result.at(c) == SIGN
        }
        for column, row in _find(patch.columns, SIGN, 0, 0):
            signs[corner[0] + column, corner[1] + row] = patch.signs.get((column, row), "")
        _check_size(result.area, len(signs))
        return replace(result, signs=signs)

    def moved_to(self, corner: Cell) -> "Draft":
        """The same level, with its bottom-left cell there."""
        across, up = corner[0] - self.area.left, corner[1] - self.area.bottom
        signs = {(x + across, y + up): words for (x, y), words in self.signs.items()}
        return replace(self, area=Area(*corner, *self.area[2:]), signs=signs)

    def trimmed(self) -> "Draft":
        """Without the empty columns at its sides and the empty rows under it. The sky stays."""
        if not (used := self.used_part(self.area)):
            return self
        area = used._replace(height=self.area.top - used.bottom)
        return replace(self, area=area, columns=_cut_off(self.symbols(area)))

    def _grown(self, area: Area) -> "Draft":
        if area == self.area:
            return self
        _check_size(area, 0)
        columns, under = self.columns, EMPTY * (self.area.bottom - area.bottom)
        if under:
            columns = tuple([column and under + column for column in columns])
        left, right = self.area.left - area.left, area.right - self.area.right
        return replace(self, area=area, columns=("",) * left + columns + ("",) * right)


def _cut_off(columns: Iterable[str]) -> tuple[str, ...]:
    return tuple(map(str.rstrip, columns, repeat(EMPTY)))


def _find(columns: tuple[str, ...], symbol: str, left: int, bottom: int) -> list[Cell]:
    if symbol not in "".join(columns):  # which is far quicker than asking each
        return []
    holding = [pair for pair in enumerate(columns, left) if symbol in pair[1]]
    return [(x, y) for x, column in holding for y, s in enumerate(column, bottom) if s == symbol]


def _check_size(area: Area, signs: int) -> None:
    """Refuse a size that the level reader would refuse, so that a draft always opens again."""
    if (
        area.width > documents.MAX_COLUMNS
        or area.height > documents.MAX_ROWS
        or area.width * area.height > documents.MAX_CELLS
        or area.height + signs + SETTING_LINES > documents.MAX_LINES
    ):
        raise BadInput(documents.TOO_LARGE)


def new_draft(title: str) -> Draft:
    """A short level that can already be won, and is one picture wide."""
    columns = ["XX"] * 25
    columns[2], columns[21] = "XXM", "XXF"
    return Draft(Area(0, 0, len(columns), 14), tuple(columns), title=title)
