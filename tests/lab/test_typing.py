"""Code that is typed key by key, while the game runs on."""

import pytest

from game.lab.half_typed import FINISHED_SECONDS
from game.lab.starters import starters
from tests.lab.driver import game

EMPTY = starters()[0].source
FIRST_LINE = '    if keys.pressed("Pointer")'


def typed(lab, template, text, ticks=3):
    """Every prefix of `text` goes in the place of HERE. Returns the mistake that each one gave."""
    mistakes = {}
    for length in range(len(text) + 1):
        lab.ask("edit", source=template.replace("HERE", text[:length]))
        lab.run(ticks)
        mistakes[text[:length]] = lab.mistake
    return mistakes


def test_pip_follows_the_mouse_and_no_other_line_is_blamed(lab):
    lab.ask("open", source=EMPTY)
    lab.mouse(123, 50)
    template = EMPTY.replace(FIRST_LINE, f"    HERE\n{FIRST_LINE}")
    mistakes = typed(lab, template, "state.x = keys.pointer.x")
    line = template[: template.index("HERE")].count("\n") + 1
    assert {each["line"] for each in mistakes.values() if each} == {line}
    assert "wrong kind of thing in `x`" in mistakes["state.x = keys"]["cause"]
    assert (lab.state.x, lab.mistake) == (123, None)


@pytest.mark.parametrize(
    "line",
    [
        "state.lives -= 100 * 0",
        "state.lives = 0 if state.n < 0 else state.lives",
        "state.lives = state.lives if keys else state.lives",
        "state.items = state.items[0:]",
        "state.items.append(state) if False else None",
        "state.items.clear() if False else None",
    ],
)
def test_a_line_that_does_nothing_has_done_nothing_on_its_way(lab, line):
    fields = "n: int = 0; lives: int = 3; items: list = field(default_factory=list)"
    template = game(fields=fields, step="HERE\n    if state.n == 1: state.items.append(7)")
    lab.ask("open", source=template.replace("HERE", ""))
    lab.run(5)
    ticks = 5 + 3 * len(typed(lab, template, line))
    assert (vars(lab.state), lab.mistake) == ({"n": ticks, "lives": 3, "items": [7]}, None)


@pytest.mark.parametrize(("ticks", "keys"), [(FINISHED_SECONDS * 60 + 9, []), (9, ["Space"])])
def test_what_a_line_did_is_kept_once_it_has_been_watched_or_played(lab, ticks, keys):
    lab.ask("open", source=game())
    lab.ask("edit", source=game(step="state.n += 1"))
    lab.run(ticks, *keys)
    lab.ask("edit", source=game(step="state.n += 10"))
    assert lab.state.n == 2 * ticks


@pytest.mark.parametrize("use", ["state.score + 1", "state.n < 20 or state.score + 1"])
@pytest.mark.parametrize("harm", ["'ten'", "keys", "None", "[1]"])
def test_correct_code_runs_whatever_earlier_code_left_in_the_state(lab, harm, use):
    fields = "n: int = 0; score: int = 0"
    lab.ask("open", source=game(fields=fields, step=f"state.score = {harm}"))
    lab.run(10, "Space")
    lab.ask("edit", source=game(fields=fields, step=use))
    assert (vars(lab.run(20)), lab.mistake) == ({"n": 30, "score": 0}, None)


@pytest.mark.parametrize(
    "method",
    [
        "def __getattr__(self, name): return self.other",
        "def __getattr__(self, name): raise ValueError(name)",
        "def __getattribute__(self, name): return self.other",
        "def __setattr__(self, name, value): self.other = value",
        "n = property(lambda self: self.n, lambda self, value: None)",
        "n = property(lambda self: 1 / 0, lambda self, value: None)",
    ],
)
def test_a_method_of_state_that_fails_is_marked_and_its_removal_runs(lab, method):
    lab.ask("open", source=game())
    lab.run(5)
    mistakes = typed(lab, game(fields="n: int = 0\n    HERE"), method, ticks=1)
    assert mistakes[method]["line"] == 9
    assert lab.ask("edit", source=game())["mistake"] is None
    before = lab.state.n
    assert lab.run(2).n == before + 2


@pytest.mark.parametrize("call", ["deeper(n + 1)", "n < 40 and [deeper(n + 1), deeper(n + 1)]"])
def test_recursion_is_marked_at_the_call(lab, call):
    top = f"def helper(): pass\ndef deeper(n):\n    helper()\n    {call}"
    assert lab.ask("open", source=game(top=top, step="deeper(0)"))["mistake"]["line"] == 8
