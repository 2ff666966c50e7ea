"""Editing a running lesson, through the commands that the page sends."""

import gc
import weakref
from pathlib import Path

import pygame
import pytest

from game.lab import console, history, program
from game.lab.course.page import edited
from game.lab.hot_reload import KEPT_VERSIONS
from game.lab.lessons import source_of

WALK = source_of("walk")
RIGHT = "x += SPEED"
RIGHT_LINE = WALK[: WALK.index(RIGHT)].count("\n") + 1
RED = (255, 0, 0)


def change(lab, *changes, **details):
    """Edit the lesson's file, and return the mistake that shows, if any."""
    return lab.ask("edit", source=edited(lab.session.page.starter, *changes), **details)["mistake"]


@pytest.fixture
def walk(lab):
    """The player has walked to x = 140."""
    lab.ask("open", page="walk/lesson")
    lab.run(10, "KeyD")
    return lab


def test_an_edit_keeps_the_state(walk):
    assert change(walk, ("SPEED = 4", "SPEED = 10")) is None
    assert walk.state.x == 140
    assert walk.run(1, "KeyD").x == 150


def test_an_edit_can_change_the_tick_the_size_and_the_pads(walk):
    change(walk, ("1 / 60", "0.2"), ("800, 450", "300, 200"), ('"KeyD"', '"Space"'))
    walk.run(1)
    assert (walk.session.loop.tick_seconds, pygame.display.get_surface().size) == (0.2, (300, 200))
    assert [pad["label"] for pad in walk.ask("look")["pads"]] == ["←", "→", "Space"]


def test_new_fields_and_edited_starting_values_start_afresh(walk):
    change(walk, ("y: float = GROUND", "y: float = 200\n    lives: int = 3"))
    assert vars(walk.state) == {"x": 140, "y": 200, "lives": 3}
    change(walk)
    assert vars(walk.state) == {"x": 140, "y": 50}


def test_nested_state_is_kept_as_the_new_classes(lab):
    lab.ask("open", page="timestep/lesson")
    seconds = lab.run(30).fixed.seconds
    change(lab, ("    pose: int = 0\n", "    pose: int = 0\n    hat: str = 'red'\n"))
    assert (lab.state.fixed.seconds, lab.state.fixed.hat) == (seconds, "red")
    assert type(lab.state.fixed) is lab.session.live.lesson.module.World


def test_restart_keeps_the_code(walk):
    change(walk, ("SPEED = 4", "SPEED = 10"), restart=True)
    assert walk.run(1, "KeyD").x == 110
    assert change(walk, ("SPEED = 4", "SPEED ="), restart=True)
    assert walk.run(2, "KeyD").x == 120


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("SPEED = 4", "SPEED = (", "SyntaxError"),
        ("x = state.x", "x = state.z", "AttributeError"),
        ("canvas.clear(SKY)", "canvas.clear('skyy')", "ValueError"),
        ("class State:", "class State:\n    f: object = lambda: 0", "must hold plain data"),
        ("class State:", "class State:\n    f: bytes = bytes(2**20)", "past 1,000,000 bytes"),
    ],
)
def test_the_last_good_version_runs_on_after_a_mistake(walk, old, new, cause):
    change(walk, ("SPEED = 4", "SPEED = 10"))
    mistake = change(walk, (old, new))
    assert mistake["line"] == WALK[: WALK.index(old)].count("\n") + 1
    assert cause in mistake["cause"]
    assert walk.run(1, "KeyD").x == 150
    assert change(walk) is None


def test_a_later_mistake_falls_back_past_every_version_that_has_it(walk):
    change(walk, ("SPEED = 4", "SPEED = 10"))
    assert change(walk, (RIGHT, "x += 1 / 0"), ("SPEED = 4", "SPEED = 5\n\n")) is None
    assert change(walk, (RIGHT, "x += 1 / 0")) is None
    assert walk.run(3, "KeyD").x == 150
    assert walk.ask("look")["mistake"]["line"] == RIGHT_LINE


def test_a_later_mistake_in_draw_falls_back_too(walk):
    change(walk, ("canvas.clear(SKY)", "canvas.clear(SKY); assert state.x < 144"))
    walk.run(1, "KeyD")
    assert walk.ask("look")["mistake"]
    assert walk.patch(RED)[0] == 144


def test_the_lesson_starts_again_if_not_even_its_own_file_can_use_the_state(walk):
    change(walk, ("x=x)", "x='far' if keys['KeyD'] else x)"))
    assert walk.run(5, "KeyD").x == 108
    assert "TypeError" in walk.ask("look")["mistake"]["cause"]


@pytest.mark.parametrize(
    "code",
    [
        "while True: pass",
        "while True:\n try: x += 1\n except: pass",
        "while True:\n try:\n  while True: pass\n except: continue",
        "try:\n while True: pass\nexcept BaseException: pass",
        "for _ in iter(int, 1): pass",
        "any(0 for _ in iter(int, 1))",
        "any(iter(lambda: 0, 1))",
        "def f(n):\n try: f(n); f(n)\n except: f(n)\nf(0)",
    ],
)
def test_an_endless_loop_is_stopped(walk, code):
    assert change(walk, (RIGHT, code.replace("\n", "\n        "))) is None
    walk.session.live.lesson._watchdog.limit_seconds = 0.06
    assert walk.run(2, "KeyD").x == 144
    mistake = walk.ask("look")["mistake"]
    assert "endless" in mistake["cause"]
    assert RIGHT_LINE <= mistake["line"] <= RIGHT_LINE + code.count("\n")


@pytest.mark.parametrize(
    ("code", "endless_line"),
    [
        ("while True:\n for i in range(3):\n  x += 0", 0),
        ("while True:\n for i in range(3000):\n  x += sum(n for n in [0])", 0),
        ("for i in range(3):\n while True:\n  x += 0", 1),
        ("def f():\n for i in range(500): pass\nf()\nwhile True: f()", 3),
        ("def f():\n while True: pass\nfor i in range(3): f()", 1),
    ],
)
def test_the_loop_that_is_marked_is_the_endless_one(walk, code, endless_line):
    change(walk, (RIGHT, code.replace("\n", "\n        ")))
    walk.session.live.lesson._watchdog.limit_seconds = 0.1
    walk.run(1, "KeyD")
    assert walk.mistake["line"] == RIGHT_LINE + endless_line


def test_a_shared_game_is_given_longer_than_one_being_edited(lab, monkeypatch):
    monkeypatch.setattr(program, "LIMIT_SECONDS", -1)
    assert "endless" in lab.ask("open", source=WALK)["mistake"]["cause"]
    assert lab.ask("open", source=WALK, play=True)["mistake"] is None


def test_one_long_wait_is_not_taken_for_a_loop(walk, monkeypatch):
    monkeypatch.setattr(program, "LIMIT_SECONDS", 0.15)
    waits = "import threading\nthreading.Event().wait(0.2)\nSPEED = max(n for n in [4])"
    assert change(walk, ("SPEED = 4", waits)) is None


@pytest.mark.parametrize(
    "wait",
    [
        "time.sleep(1)",
        "sleep(3600)",
        "pygame.time.wait(1000)",
        "pygame.time.delay(1000)",
        "pygame.event.wait()",
        "while True: time.sleep(0.02)",
    ],
)
def test_a_wait_in_step_is_refused_with_advice(walk, wait):
    imports = ("SPEED = 4", "SPEED = 4; import time, pygame; from time import sleep")
    change(walk, imports, (RIGHT, wait))
    assert walk.run(2, "KeyD").x == 144
    assert walk.mistake["line"] == RIGHT_LINE
    assert "count ticks in the state" in walk.mistake["cause"]


def test_runaway_recursion_is_blamed_on_its_line(lab):
    source = Path(__file__).with_name("endless_setter.txt").read_text(encoding="utf-8")
    lab.ask("open", source=source)
    assert lab.run(40).n == 30
    assert lab.mistake["line"] == 8
    assert lab.mistake["cause"].startswith("RecursionError")


def test_print_goes_to_a_bounded_console_and_to_the_real_one(capsys, walk):
    walk.ask("open", page="walk/lesson")
    walk.run(10, "KeyD")
    change(
        walk, ("x = state.x", "x = state.x; print('x is', x)"), ("SPEED = 4", "SPEED = 4; print(1)")
    )
    walk.run(2, "KeyD")
    assert walk.ask("look")["console"] == "1\nx is 140\nx is 144"
    assert capsys.readouterr().out == "1\nx is 140\nx is 144\n"
    change(walk, ("SPEED = 4", "print(('z' * 999 + '\\n') * 999, end='end')"))
    lines = walk.ask("look")["console"].split("\n")
    assert lines == ["z" * console.LONGEST_LINE] * console.MOST_LINES + ["end"]


def test_old_versions_are_let_go(walk):
    versions = []
    for speed in range(40):
        change(walk, ("SPEED = 4", f"SPEED = {speed}"))
        walk.run(2)
        versions.append(weakref.ref(walk.session.live.lesson.module.State))
    gc.collect()
    assert sum(version() is not None for version in versions) == KEPT_VERSIONS
    assert walk.run(1, "KeyD").x == 140 + 39


def test_stepping_back_shows_the_past_and_playing_on_rewrites_it(walk):
    walk.ask("seek", tick=4)
    assert walk.patch(RED)[0] == 116
    assert walk.ask("look")["rows"] == [
        {"name": "x", "value": "116", "was": "112"},
        {"name": "y", "value": "50", "was": None},
    ]
    walk.ask("seek", tick=99)
    assert walk.state.x == 140
    walk.ask("seek", tick=-5)
    assert walk.run(1, "KeyA").x == 96
    assert walk.ask("look")["last"] == 1


def test_a_change_between_two_looks_is_marked(walk):
    walk.ask("look")
    walk.run(1, "KeyD")
    walk.run(3)
    assert [walk.ask("look")["rows"][0]["was"] for _ in range(2)] == ["140", None]


def test_a_step_that_changes_its_state_in_place_cannot_spoil_the_past(walk):
    change(walk, ("(frozen=True)", ""), ("return replace(state, x=x)", "state.x = x; return state"))
    assert walk.run(5, "KeyD").x == 160
    walk.ask("seek", tick=12)
    assert walk.state.x == 148


@pytest.mark.parametrize(("name", "ticks"), [("bounce", 1800), ("scroll", 600)])
def test_thirty_seconds_are_kept(lab, name, ticks):
    lab.ask("open", page=f"{name}/lesson")
    lab.run(2000)
    lab.ask("seek", tick=0)
    seen = lab.ask("look")
    assert (seen["tick"], seen["last"], seen["ago"]) == (2000 - ticks, 2000, pytest.approx(30))


def test_a_large_state_keeps_fewer_seconds():
    past = history.History(b"")
    for _ in range(100):
        past.add(bytes(history.MOST_BYTES // 40), 1 / 60)
    assert len(past.moments) == 40


def test_a_prediction_starts_from_its_question(lab):
    lab.ask("open", page="scroll/predict")
    assert lab.run(3).obstacle_x == 270
    lab.ask("restart")
    assert lab.state.obstacle_x == 300
    assert lab.ask("check", source=source_of("scroll"), guess="270")["right"]


def test_the_course_comes_with_the_real_frame_loop(walk):
    course = walk.ask("course")
    assert "await asyncio.sleep(" in course["main"]
    assert course["lessons"]["walk"][0]["starter"] == WALK
