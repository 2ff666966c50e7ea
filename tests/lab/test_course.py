"""Every exercise's check, against right and wrong answers."""

import pytest

from game.lab.course import PAGES, trial
from game.lab.course.marking import mark
from game.lab.course.page import edited
from game.lab.lessons import NAMES, source_of
from game.lab.scene import open_lesson

BY_ID = {f"{name}/{page.id}": page for name, pages in PAGES.items() for page in pages}
PREDICTIONS = {
    "walk/predict": ("760", "768"),
    "bounce/predict": ("800", "796"),
    "teleport/predict": ("550", "0"),
    "scroll/predict": (" 270.0 ", "330"),
    "timestep/predict": ("160", "260"),
}
CODING = [key for key, page in BY_ID.items() if page.kind in ("change", "bug", "step")]


@pytest.mark.parametrize("name", NAMES)
def test_a_lesson_opens_on_its_real_file_and_has_each_kind_of_exercise(name):
    assert PAGES[name][0].starter == source_of(name)
    assert {"read", "predict", "change", "bug"} <= {page.kind for page in PAGES[name]}
    assert len({page.id for page in PAGES[name]}) == len(PAGES[name])


@pytest.mark.parametrize("key", BY_ID)
def test_every_page_runs(key, run):
    name, page = key.split("/")
    scene = open_lesson(name, 0)
    scene.command({"type": "page", "id": page})
    run(scene, 5, "ArrowRight", "Space")
    seen = scene.command({"type": "look"})
    assert (seen["mistake"], seen["tick"]) == (None, 5)


@pytest.mark.parametrize("key", CODING)
def test_the_solution_passes_and_the_starter_does_not(key):
    page = BY_ID[key]
    assert mark(page, page.solution) == (True, "That works. Well done!")
    assert not mark(page, page.starter).right


@pytest.mark.parametrize("key", [key for key, page in BY_ID.items() if page.kind == "predict"])
def test_predictions(key):
    page, (right, wrong) = BY_ID[key], PREDICTIONS[key]
    assert mark(page, page.starter, right).right
    assert not mark(page, page.starter, wrong).right
    assert mark(page, page.starter, "soon") == (False, "Type your prediction as a number.")


def test_a_prediction_is_marked_by_the_learners_own_code():
    page = BY_ID["scroll/predict"]
    faster = edited(page.starter, ("SPEED = 10", "SPEED = 20"))
    assert [mark(page, faster, guess).right for guess in ("240", "270")] == [True, False]


@pytest.mark.parametrize(
    ("key", "old", "new", "says"),
    [
        ("walk/sprint", "x -= speed", "x -= SPEED", "`ArrowLeft` took x to 60"),
        ("walk/bug", ' or keys["KeyA"]', "", "The A key"),
        ("walk/y-up", "(100, 50,", "(100, 350,", "at (100, 350)"),
        ("walk/state", "state.y, 40", "50, 40", "`state.y`"),
        ("walk/edges", "WIDTH - 40", "WIDTH", "not 800"),
        ("walk/gravity", "state.speed_y - 1", "-5", "faster and faster"),
        ("walk/jump", '        if keys["Space"]', '    if keys["Space"]', "mid-air"),
        ("walk/platform", " and state.y >= 150", "", "Under the platform"),
        ("walk/platform", "300 - 40", "300", "a toe"),
        ("bounce/edge", "WIDTH - SIZE", "WIDTH - 2 * SIZE", "too soon"),
        ("teleport/count", "state.jumps + 1", "1", "`jumps` is 1"),
        ("teleport/bug", "1 / 100", "1", "not 1500"),
        ("scroll/faster", "= 0.05", "= 0.025", "0.05 s"),
        ("scroll/jerky", "= 0.2 ", "= 200 ", "line 9: TICK_SECONDS must be"),
        ("scroll/reverse", "x > WIDTH", "x > 999", "go back to -30"),
        ("scroll/bug", "x < -OBSTACLE_WIDTH", "x == -32", "should have wrapped"),
        ("timestep/sweep", "SLOW_SECONDS = 0.5", "SLOW_SECONDS = 0.01", "half a second"),
        ("timestep/bug", "PLAYER_SPEED = 200", "PLAYER_SPEED = 0", "200 px a second"),
        ("bounce/edge", "    if x < 0:", "    while x < 0:", "Is it endless?"),
        ("teleport/count", "jumps: int = 0", "hops: int = 0", "'jumps'"),
        ("walk/loop", "state.x + 4", "'far'", "to be numbers"),
    ],
)
def test_a_near_miss_is_told_what_is_wrong(key, old, new, says):
    verdict = mark(BY_ID[key], edited(BY_ID[key].solution, (old, new)))
    assert not verdict.right
    assert says in verdict.text


@pytest.mark.parametrize(
    ("key", "old", "new"),
    [
        ("bounce/edge", "x > WIDTH - SIZE", "x + 50 >= 800"),
        ("scroll/bug", "x < -OBSTACLE", "x <= -OBSTACLE"),
        ("walk/gravity", "state.speed_y - 1", "state.speed_y - 0.3"),
        ("walk/rectangle", "RED, (100", '"red", (300'),
    ],
)
def test_another_right_answer_passes_too(key, old, new):
    assert mark(BY_ID[key], edited(BY_ID[key].solution, (old, new))).right


def test_a_check_gives_up_on_very_slow_code(monkeypatch):
    monkeypatch.setattr(trial, "LIMIT_SECONDS", -1)
    page = BY_ID["bounce/edge"]
    assert "too slow" in mark(page, page.solution).text
