"""The state as rows of text, with what the last tick changed."""

import re
import reprlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields, is_dataclass
from itertools import islice
from typing import NamedTuple

from game.lab.hot_reload import LiveLesson
from game.lab.lesson import State
from game.lab.mistakes import CodeWarning, Mistake
from game.lab.snapshots import restore
from game.lab.spelling import nearest

MOST_ROWS = 60


class Row(NamedTuple):
    name: str
    value: str
    was: str | None  # None if it has not changed


def rows(live: LiveLesson, since: int | None = None) -> list[Row]:
    """Compare with one tick ago, or with the earlier tick `since`, so that no change is missed."""
    history, program = live.history, live.lesson
    earlier = history.at(
        history.now.tick - 1 if since is None else min(since, history.now.tick - 1)
    )
    try:
        before = restore(program, earlier.snapshot)
        with program.running():
            old = dict(islice(_leaves(before), MOST_ROWS))
            return [
                Row(name, _text(value), None if old.get(name) == value else _text(old.get(name)))
                for name, value in islice(_leaves(live.state), MOST_ROWS)
            ]
    except Mistake as mistake:
        return [Row("?", mistake.cause, None)]


def stray_fields(live: LiveLesson) -> list[CodeWarning]:
    """Names that `step` sets but State does not declare: misspelt, or with no type."""
    declared = [field.name for field in fields(type(live.state))]
    warnings, names = [], []
    with suppress(Mistake), live.lesson.running():
        names = list(islice(getattr(live.state, "__dict__", ()), MOST_ROWS))
    for name in names:
        pattern = rf"\bstate\.{re.escape(str(name))}\b"
        if name not in declared and (found := re.search(pattern, live.lesson.source)):
            meant = nearest(name, declared)
            advice = (
                f"Did you mean `{meant}`?"
                if meant
                else f"Declare it with a type: `{name}: int = 0`."
            )
            line = live.lesson.source.count("\n", 0, found.start()) + 1
            cause = f"`{name}` is not a field of State, so each edit forgets it. {advice}"
            warnings.append(CodeWarning(line, cause))
    return warnings


def _leaves(state: State, prefix: str = "") -> Iterator[tuple[str, object]]:
    for field in fields(state):
        value = getattr(state, field.name, None)
        if is_dataclass(value):
            yield from _leaves(value, f"{prefix}{field.name}.")
        else:
            yield prefix + field.name, value


def _text(value: object) -> str:
    return repr(round(value, 3)) if isinstance(value, float) else reprlib.repr(value)
