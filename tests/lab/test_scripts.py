"""A project that is an ordinary program. tests/browser/test_lab_programs.py runs some."""

import subprocess
import sys

import pytest

from game.lab.lessons import NAMES, source_of
from game.lab.starters import starters
from tests.lab.driver import game
from web.lab_kind import is_script
from web.locations import ROOT

LOOP = """import pygame
screen = pygame.display.set_mode((120, 80))
while True:
    pygame.display.flip()
"""
GAMES = [*map(source_of, NAMES), *(starter.source for starter in starters()[:-1])]


@pytest.mark.parametrize(
    "source",
    [
        LOOP,
        starters()[-1].source,
        "def draw():\n    screen.clear()",
        "from game import Game\nGame().run()",
        f"class State: ...\ndef draw(window, grid): ...\n{LOOP}",
        "print(input())",
    ],
)
def test_these_are_ordinary_programs(source):
    assert is_script(source)


@pytest.mark.parametrize("source", GAMES, ids=range(len(GAMES)))
def test_a_step_and_a_draw_stay_so_whichever_line_is_being_typed(source):
    lines = source.split("\n")
    assert not any(is_script("\n".join(lines[:n] + lines[n + 1 :])) for n in range(len(lines)))


def test_it_starts_over_at_each_edit_that_has_no_syntax_error(lab):
    first = lab.ask("open", source=LOOP, files={"parts/hero.py": b""})["starts"]
    seen = lab.ask("edit", file="parts/hero.py", source="x = 1\ny = (")
    assert (seen["kind"], seen["starts"]) == ("script", first)
    assert (seen["mistake"]["file"], seen["mistake"]["line"]) == ("parts/hero.py", 2)
    lab.ask("pause")
    seen = lab.ask("edit", file="parts/hero.py", source="x = 1")
    assert (seen["starts"], seen["mistake"], seen["paused"]) == (first + 1, None, False)
    assert lab.ask("restart")["starts"] == first + 2


@pytest.mark.parametrize(
    ("code", "line", "cause"),
    [
        ("speed = 1\nspeed += sped", 2, "NameError: name 'sped'"),
        ("import json\njson.loads('')", 2, "JSONDecodeError"),
        ("def f(n):\n    abs(n)\n    g(n)\n    f(n)\ndef g(n): pass\nf(0)", 4, "RecursionError"),
        ("x = 1\nx = = 2", 2, "SyntaxError"),
    ],
)
def test_its_traceback_becomes_a_mistake_in_its_own_file(lab, tmp_path, code, line, cause):
    starts = lab.ask("open", source="import hero", files={"hero.py": code.encode()})["starts"]
    trace = subprocess.run([sys.executable, "main.py"], capture_output=True, text=True).stderr
    summary = trace.strip().rpartition("\n")[2]
    trace = trace.replace(f"{tmp_path}/", "")  # as the player does
    mistake = lab.ask("failed", starts=starts, traceback=trace, summary=summary)["mistake"]
    assert (mistake["file"], mistake["line"]) == ("hero.py", line)
    assert cause in mistake["cause"]


def test_a_failure_that_an_edit_has_overtaken_is_no_mistake(lab):
    starts = lab.ask("open", source="speed = sped")["starts"]
    lab.ask("edit", source="speed = 1")
    assert not lab.ask("failed", starts=starts, traceback="", summary="NameError")["mistake"]


def test_credentials_in_code_are_found_by_content_and_by_name(lab):
    token = f"\nKEY = 'ghp_{'a1B2' * 9}'"
    modules = {"main.py": token, "net/api_keys.py": "", "door.py": "password = 'open sesame'"}
    assert lab.ask("secrets", modules=modules)["secrets"] == [
        "main.py, line 2, holds a GitHub token",
        "net/api_keys.py is named as a credential",
    ]


def test_it_can_become_a_step_and_a_draw(lab):
    lab.ask("open", source=LOOP)
    assert lab.ask("edit", source=game())["kind"] == "lesson"
    assert lab.run(3).n == 3


def test_play_sound_sounds_in_it():
    code = "from game.lab.kit import play_sound; play_sound('coin')"
    command = [sys.executable, "-c", f"import pygame; {code}; print(pygame.mixer.get_busy())"]
    assert subprocess.check_output(command, cwd=ROOT, text=True).endswith("True\n")
