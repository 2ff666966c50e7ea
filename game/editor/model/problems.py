"""Finds a draft's problems. The game's own reader is the judge of what can be played.

A long level is checked in sections, a few in each frame, and only those that have changed.
"""

import re
from collections.abc import Generator, Iterator
from typing import NamedTuple

from game.editor.model.area import Area
from game.editor.model.draft import Draft, Patch
from game.editor.model.placing import place_to_stand
from game.engine.errors import BadInput
from game.platformer.rules.document import LevelError
from game.platformer.rules.legend import BOSS, FINISH, NAMES, PLATFORM, START
from game.platformer.rules.reader import read_level
from game.platformer.rules.tiles import EMPTY, SIGN, SUPPORTS, Cell

SECTION = 64  # columns
OVERLAP = 26  # columns read at each side of a section: more than the widest platform
MOST_IN_A_SECTION = 6


class Problem(NamedTuple):
    cell: Cell
    words: str


def problem_from(error: BadInput, area: Area, fallback: Cell) -> Problem:
    """The level reader's error, with each symbol replaced by its piece's name."""
    words, cell = str(error), fallback
    if isinstance(error, LevelError) and error.cell:
        words, cell = error.cause, (area.left + error.cell[0], area.bottom + error.cell[1])
    words = re.sub(r'"(.)"', lambda match: NAMES.get(match[1], match[0]), words)
    words = re.sub(r" \(.\)", "", words).replace("M and F", "Start and Finish")
    return Problem(cell, words[:1].upper() + words[1:])


class Section(NamedTuple):
    checked: object  # its columns, and where the level began
    problems: list[Problem]
    bosses: list[Cell]


class Checker:
    def __init__(self) -> None:
        self._sections: dict[int, Section] = {}  # by first column
        self.problems: list[Problem] = []
        self._draft: Draft | None = None
        self._checking: Iterator[None] = iter(())

    def tick(self, draft: Draft) -> None:
        """One part of the check, which starts afresh whenever the draft has changed."""
        if draft is not self._draft:
            self._draft, self._checking = draft, self.check(draft)
        next(self._checking, None)

    def add(self, problem: Problem, draft: Draft) -> None:
        """A problem that playing or sharing has found. It stays until the next edit."""
        self.problems = sorted({*self.problems, problem})
        self._draft, self._checking = draft, iter(())

    def check(self, draft: Draft) -> Iterator[None]:
        """Yields after each piece of work."""
        area, found, bosses = draft.area, list[Problem](), list[Cell]()
        for first in range(0, area.width, SECTION):
            key = draft.columns[max(0, first - OVERLAP) : first + SECTION + OVERLAP], area[:2]
            known = self._sections.get(first)
            if not known or known.checked != key:
                section = Area(area.left + first, area.bottom, SECTION, area.height)
                own = Draft(section, draft.columns[first : first + SECTION]).find(BOSS)
                known = Section(key, (yield from _check_section(draft, section)), own)
                self._sections[first] = known
            elif first % (32 * SECTION) == 0:
                yield
            found += known.problems
            bosses += known.bosses
        found += [Problem(cell, "A level can have only one boss.") for cell in bosses[1:]]
        blank = [cell for cell, words in draft.signs.items() if not words]
        found += [Problem(cell, "This sign says nothing. Press it to write.") for cell in blank]
        yield
        self.problems = sorted({*found, *_missing_marks(draft)})


def _missing_marks(draft: Draft) -> Iterator[Problem]:
    """The level still plays, from its first place to stand to its last."""
    area, symbols = draft.area, "".join(draft.columns)
    for mark, column, does in ((START, area.left, "begins"), (FINISH, area.right - 1, "ends")):
        if mark not in symbols:
            words = f"There is no {NAMES[mark]}, so the level {does} near here. Place one."
            yield Problem(place_to_stand(draft, (column, area.bottom)), words)


def _check_section(draft: Draft, section: Area) -> Generator[None, None, list[Problem]]:
    wider = Area(section.left - OVERLAP, section.bottom, SECTION + 2 * OVERLAP, section.height)
    part, found = Draft(wider, draft.symbols(wider)), []
    for column, row in part.find(START):
        below = part.columns[column - wider.left][: row - wider.bottom]
        if below and SUPPORTS.isdisjoint(below + _beside(part, column, row)):
            found.append(Problem((column, row), "Pip would fall at once. Put ground under him."))
    yield
    for _ in range(MOST_IN_A_SECTION):
        if not (problem := _first_problem(part)):
            break
        found.append(problem)
        part = part.filled(part.run_at(problem.cell), EMPTY)  # to find the next one
        yield
    return [problem for problem in found if section.contains(problem.cell)]


def _beside(part: Draft, column: int, row: int) -> str:
    """A start that is written into the floor stands on it."""
    left, right = part.at((column - 1, row)), part.at((column + 1, row))
    return left if right in SUPPORTS else ""


def _first_problem(part: Draft) -> Problem | None:
    """Reads the part as a level, with a start and a finish added. Only = and O can be wrong."""
    text = "\n".join(part.symbols(part.area))
    if PLATFORM not in text and BOSS not in text:
        return None
    for mark in START + FINISH + SIGN:
        text = text.replace(mark, EMPTY)
    marks = [mark.ljust(part.area.height, EMPTY) for mark in (START, FINISH)]
    try:
        read_level(part.text_of(Patch((*text.split("\n"), *marks))), shared=True)
    except BadInput as error:
        return problem_from(error, part.area, part.area[:2])
    return None
