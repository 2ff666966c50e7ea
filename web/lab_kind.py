"""Tells the Lab's two kinds of project apart. The build uses this, and so does the Lab, in the
page: so it imports nothing else of Loopcade's."""

import re

# A `step` and `draw` game has all of these, unless one is being typed or is in another module.
_SIGNS = (r"\bTICK_SECONDS\b", r"^class State\b", r"^def step\(", r"^def draw\([^,)]+,")
_FROM_A_LESSON = re.compile(r"^from game\.lab\.(lessons|starters)\b", re.MULTILINE)
_RUNS_ITSELF = re.compile(r"^[^#\n]*\basyncio\.run\(", re.MULTILINE)
_OPENS_WINDOW = re.compile(
    r"^[^#\n]*\b(set_mode\(|display\.(flip|update)\(|pgzrun\b)", re.MULTILINE
)


def is_script(source: str) -> bool:
    """Whether it is an ordinary program, and not a `step` and a `draw` for the Lab's loop."""
    signs = sum(bool(re.search(sign, source, re.MULTILINE)) for sign in _SIGNS)
    if signs == len(_SIGNS) or _FROM_A_LESSON.search(source):
        return bool(_RUNS_ITSELF.search(source))
    return signs < 2 or has_own_loop(source)


def has_own_loop(source: str) -> bool:
    return bool(_RUNS_ITSELF.search(source) or _OPENS_WINDOW.search(source))
