"""The titles in My levels, where no two are the same."""

import re
from collections.abc import Mapping
from itertools import count

from game.engine.rules import MAX_TITLE
from game.shell.save_format import MyLevel

NO_NAME = "No name"  # shown for a level without a title
NUMBER = re.compile(r" \(\d+\)$")
LONGEST_STEM = MAX_TITLE - len(" (999)")


def split_number(title: str) -> tuple[str, str]:
    """For "Hill (2)" that is "Hill" and " (2)"."""
    name = NUMBER.sub("", title)
    return name, title[len(name) :]


def stem(title: str) -> str:
    """What a title has in common with its numbered copies."""
    return split_number(title or NO_NAME)[0][:LONGEST_STEM].rstrip()


def free_title(title: str, levels: Mapping[str, MyLevel]) -> str:
    """The title if none of the levels has it, and otherwise with a number: "Hill (2)"."""
    taken = {level.title for level in levels.values()}
    if title not in taken:
        return title
    return next(name for number in count(2) if (name := f"{stem(title)} ({number})") not in taken)
