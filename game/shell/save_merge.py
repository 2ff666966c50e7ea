"""Two saves into one, losing nothing that either has."""

import os
from collections.abc import Iterable, Mapping
from typing import TypeVar

from game.shell.level_titles import free_title
from game.shell.records import merge
from game.shell.save_format import Save

T = TypeVar("T")


def union(mine: Save, theirs: Save) -> Save:
    """Everything in either, with my settings where they differ."""
    levels = {**mine.levels}
    known = {level.packed: level for level in levels.values()}
    for level in theirs.levels.values():
        if not (same := known.get(level.packed)):
            level_id = new_level_id() if level.id in levels else level.id
            levels[level_id] = level._replace(
                id=level_id, title=free_title(level.title, mine.levels)
            )
        elif (level.cleared, bool(level.proof)) > (same.cleared, bool(same.proof)):
            levels[same.id] = same._replace(proof=level.proof)
    return Save({**theirs.settings, **mine.settings}, merge(mine.records, theirs.records), levels)


def three_way_merge(common: Save, mine: Save, theirs: Save) -> Save:
    """Their save, with the changes that I have made and not yet been able to store."""
    if mine == common:
        return theirs
    changed, kept = [], []
    for before, my_table, their_table in zip(common, mine, theirs, strict=True):
        changed.append({k: v for k, v in my_table.items() if k not in before or before[k] != v})
        outdated = [k for k, v in before.items() if their_table.get(k) == v != my_table.get(k)]
        kept.append(without(their_table, outdated))
    return union(Save(*changed), Save(*kept))


def new_level_id() -> str:
    return os.urandom(6).hex()


def without(table: Mapping[str, T], keys: Iterable[str]) -> dict[str, T]:
    unwanted = set(keys)
    return {key: value for key, value in table.items() if key not in unwanted}
