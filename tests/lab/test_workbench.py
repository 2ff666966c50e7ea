"""Editing a running lesson, through the commands that the page sends."""

import gc
import json
import weakref

import pytest

from game.lab import console, guard, history
from game.lab.course.page import edited
from game.lab.lessons import source_of
from game.lab.scene import open_lesson
from game.lab.workbench import KEPT_VERSIONS

WALK = source_of("walk")
RIGHT = "x += SPEED"
RIGHT_LINE = WALK[: WALK.index(RIGHT)].count("\n") + 1
RED = (255, 0, 0)


def ask(scene, kind, **details):
    return json.loads(json.dumps(scene.command({"type": kind, **details})))


def change(scene, *changes, **details):
    """Edit the lesson's file, and return the mistake that shows, if any."""
    ask(scene, "edit", source=edited(source_of(scene.name), *changes), **details)
    return ask(scene, "look")["mistake"]


def lab(name):
    scene = open_lesson(name, 0)
    ask(scene, "look")
    return scene


@pytest.fixture
def walk(run):
    """The player has walked to x = 140."""
    scene = lab("walk")
    run(scene, 10, "KeyD")
    return scene


def test_an_edit_keeps_the_state(walk, run):
    assert change(walk, ("SPEED = 4", "SPEED = 10")) is None
    assert walk.state().x == 140
    assert run(walk, 1, "KeyD").x == 150


def test_an_edit_can_change_the_tick_the_size_and_the_pads(walk):
    change(walk, ("1 / 60", "0.2"), ("800, 450", "300, 200"), ('"KeyD"', '"Space"'))
    assert (walk.tick_seconds, walk.size(False)) == (0.2, (300, 200))
    assert [pad.action for pad in walk.pads] == ["left", "right", "primary"]


def test_new_fields_and_edited_starting_values_start_afresh(walk):
    change(walk, ("y: float = GROUND", "y: float = 200\n    lives: int = 3"))
    assert vars(walk.state()) == {"x": 140, "y": 200, "lives": 3}
    change(walk)
    assert vars(walk.state()) == {"x": 140, "y": 50}


def test_nested_state_is_kept_as_the_new_classes(run):
    scene = lab("timestep")
    seconds = run(scene, 30).fixed.seconds
    change(scene, ("    pose: int = 0\n", "    pose: int = 0\n    hat: str = 'red'\n"))
    assert (scene.state().fixed.seconds, scene.state().fixed.hat) == (seconds, "red")
    assert type(scene.state().fixed) is scene.play.lesson.module.World


def test_restart_keeps_the_code(walk, run):
    change(walk, ("SPEED = 4", "SPEED = 10"), restart=True)
    assert run(walk, 1, "KeyD").x == 110
    assert change(walk, ("SPEED = 4", "SPEED ="), restart=True)
    assert run(walk, 2, "KeyD").x == 120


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
def test_the_last_good_version_runs_on_after_a_mistake(walk, run, old, new, cause):
    change(walk, ("SPEED = 4", "SPEED = 10"))
    mistake = change(walk, (old, new))
    assert mistake["line"] == WALK[: WALK.index(old)].count("\n") + 1
    assert cause in mistake["cause"]
    assert run(walk, 1, "KeyD").x == 150
    assert change(walk) is None


def test_a_later_mistake_falls_back_past_every_version_that_has_it(walk, run):
    change(walk, ("SPEED = 4", "SPEED = 10"))
    assert change(walk, (RIGHT, "x += 1 / 0"), ("SPEED = 4", "SPEED = 5\n\n")) is None
    assert change(walk, (RIGHT, "x += 1 / 0")) is None
    assert run(walk, 3, "KeyD").x == 150
    assert ask(walk, "look")["mistake"]["line"] == RIGHT_LINE


def test_a_later_mistake_in_draw_falls_back_too(walk, run, patch):
    change(walk, ("canvas.clear(SKY)", "canvas.clear(SKY); assert state.x < 144"))
    run(walk, 1, "KeyD")
    walk.draw(None, 1.0)
    assert ask(walk, "look")["mistake"]
    assert patch(walk, RED)[0] == 144


def test_the_lesson_starts_again_if_not_even_its_own_file_can_use_the_state(walk, run):
    change(walk, ("x=x)", "x='far' if keys['KeyD'] else x)"))
    assert run(walk, 5, "KeyD").x == 108
    assert "TypeError" in ask(walk, "look")["mistake"]["cause"]


@pytest.mark.parametrize(
    "code",
    [
        "while True: pass",
        "while True:\n try: x += 1\n except: pass",
        "while True:\n try:\n  while True: pass\n except: continue",
        "try:\n while True: pass\nexcept BaseException: pass",
        "while True: __import__('time').sleep(0.05)",
        "for _ in iter(int, 1): pass",
        "any(0 for _ in iter(int, 1))",
        "any(iter(lambda: 0, 1))",
        "def f(n):\n try: f(n); f(n)\n except: f(n)\nf(0)",
    ],
)
def test_an_endless_loop_is_stopped(walk, run, monkeypatch, code):
    assert change(walk, (RIGHT, code.replace("\n", "\n        "))) is None
    monkeypatch.setattr(guard, "LIMIT_SECONDS", 0.06)
    assert run(walk, 2, "KeyD").x == 144
    mistake = ask(walk, "look")["mistake"]
    assert "endless" in mistake["cause"]
    assert RIGHT_LINE <= mistake["line"] <= RIGHT_LINE + code.count("\n")


def test_one_long_wait_is_not_taken_for_a_loop(walk, monkeypatch):
    monkeypatch.setattr(guard, "LIMIT_SECONDS", 0.15)
    waits = "import time\ntime.sleep(0.2)\nSPEED = max(n for n in [4])"
    assert change(walk, ("SPEED = 4", waits)) is None


def test_print_goes_to_a_bounded_console(walk, run, capsys):
    change(
        walk, ("x = state.x", "x = state.x; print('x is', x)"), ("SPEED = 4", "SPEED = 4; print(1)")
    )
    run(walk, 2, "KeyD")
    assert ask(walk, "look")["console"] == "1\nx is 140\nx is 144"
    change(walk, ("SPEED = 4", "print(('z' * 999 + '\\n') * 999, end='end')"))
    lines = ask(walk, "look")["console"].split("\n")
    assert lines == ["z" * console.LONGEST_LINE] * console.MOST_LINES + ["end"]
    assert capsys.readouterr().out == ""


def test_old_versions_are_let_go(walk, run):
    versions = []
    for speed in range(40):
        change(walk, ("SPEED = 4", f"SPEED = {speed}"))
        run(walk, 2)
        versions.append(weakref.ref(walk.play.lesson.module.State))
    gc.collect()
    assert sum(version() is not None for version in versions) == KEPT_VERSIONS
    assert run(walk, 1, "KeyD").x == 140 + 39


def test_stepping_back_shows_the_past_and_playing_on_rewrites_it(walk, run, patch):
    picture = walk.picture()
    ask(walk, "seek", tick=4)
    assert walk.picture() != picture
    assert patch(walk, RED)[0] == 116
    assert ask(walk, "look")["rows"] == [
        {"name": "x", "value": "116", "was": "112"},
        {"name": "y", "value": "50", "was": None},
    ]
    ask(walk, "seek", tick=99)
    assert walk.state().x == 140
    ask(walk, "seek", tick=-5)
    assert run(walk, 1, "KeyA").x == 96
    assert ask(walk, "look")["last"] == 1


def test_a_change_between_two_looks_is_marked(walk, run):
    run(walk, 3)
    assert [ask(walk, "look", since=since)["rows"][0]["was"] for since in (9, 10)] == ["136", None]


def test_a_step_that_changes_its_state_in_place_cannot_spoil_the_past(walk, run):
    change(walk, ("(frozen=True)", ""), ("return replace(state, x=x)", "state.x = x; return state"))
    assert run(walk, 5, "KeyD").x == 160
    ask(walk, "seek", tick=12)
    assert walk.state().x == 148


@pytest.mark.parametrize(("name", "ticks"), [("bounce", 1800), ("scroll", 600)])
def test_thirty_seconds_are_kept(run, name, ticks):
    scene = lab(name)
    run(scene, 2000)
    ask(scene, "seek", tick=0)
    seen = ask(scene, "look")
    assert (seen["tick"], seen["last"], seen["ago"]) == (2000 - ticks, 2000, pytest.approx(30))


def test_a_large_state_keeps_fewer_seconds():
    past = history.History(b"")
    for _ in range(100):
        past.add(bytes(history.MOST_BYTES // 40), 1 / 60)
    assert len(past.moments) == 40


def test_a_prediction_starts_from_its_question(run):
    scene = lab("scroll")
    ask(scene, "page", id="predict")
    assert run(scene, 3).obstacle_x == 270
    ask(scene, "restart")
    assert scene.state().obstacle_x == 300
    assert ask(scene, "check", source=source_of("scroll"), guess="270")["right"]


def test_the_course_comes_with_the_real_frame_loop(walk):
    course = ask(walk, "course")
    assert "await asyncio.sleep(0)" in course["main"]
    assert course["lessons"]["walk"][0]["starter"] == WALK
