"""Every exercise's check, against right and wrong answers."""

from itertools import pairwise

import pytest

from game.lab.course import PAGES, simulation
from game.lab.course.marking import mark
from game.lab.course.page import edited
from game.lab.lessons import NAMES, source_of
from tests.lab.mutants import changed_lines, mutants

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
def test_every_page_runs(key, lab):
    lab.ask("open", page=key)
    lab.run(5, "ArrowRight", "Space")
    seen = lab.ask("look")
    assert (seen["mistake"], seen["warnings"], seen["tick"]) == (None, [], 5)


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


JUMP = '        if keys["Space"]:\n            speed_y = 18\n'
FALL = "    speed_y = state.speed_y - 1  # gravity\n"
CROSSED = "world.shot_x <= WALL_X - SHOT_WIDTH <= shot_x"


def jump_first(condition):
    """The jump as many write it: before gravity."""
    first = f"    speed_y = state.speed_y\n    if {condition}:\n        speed_y = 18\n"
    return [(JUMP, ""), (FALL, first + "    speed_y -= 1\n")]


MISTAKES = [
    ("walk/sprint", "`ArrowLeft` took x to 60", ("x -= speed", "x -= SPEED")),
    (
        "walk/sprint",
        "`Space` alone",
        ("    x = max", '    x += keys["Space"] > (x != state.x)\n    x = max'),
    ),
    ("walk/sprint", "`KeyD`", (' or keys["KeyD"]', "")),
    (
        "walk/sprint",
        "slow down again",
        ("speed = SPEED * 2 if", "global SPEED\n    SPEED = speed = 8 if"),
    ),
    ("walk/bug", "`KeyA`", (' or keys["KeyA"]', "")),
    ("walk/bug", "`KeyA`", ('keys["KeyA"]', 'keys["a"]')),
    ("walk/bug", "`ArrowLeft`", ('or keys["KeyA"]', 'and keys["KeyA"]')),
    ("walk/canvas", "not all sky blue", ("clear(SKY)", "clear('blue')")),
    ("walk/canvas", "not all sky blue", ("clear(SKY)", "draw_rect(300, 0, 200, 450, SKY)")),
    ("walk/canvas", "800 wide", ("800, 450", "80, 45")),
    ("walk/rectangle", "at (0, 0)", ("(100, 50, 40", "(0, 0, 40")),
    ("walk/rectangle", "at (50, 100)", ("(100, 50, 40", "(50, 100, 40")),
    ("walk/rectangle", "40 wide", ("40, 50)", "50, 40)")),
    ("walk/rectangle", "sky blue", ("    canvas.clear(SKY)\n", "")),
    ("walk/y-up", "at (100, 350)", ("(100, 50,", "(100, 350,")),
    ("walk/y-up", "and no more", ("WIDTH, 50, GREEN", "WIDTH, HEIGHT, GREEN")),
    ("walk/y-up", "side to side", ("0, WIDTH, 50", "0, HEIGHT, 50")),
    ("walk/y-up", "one red", ("50, RED)", "50, RED); canvas.surface.fill(RED, (100, 50, 40, 50))")),
    ("walk/state", "`x: float", ("x: float = 100\n    y: float", "x = 100\n    y")),
    ("walk/state", "`y: float", ("y: float =", "y =")),
    ("walk/state", "drawn at (300, 50)", ("state.y, 40", "50, 40")),
    ("walk/state", "at (100, 350)", ("state.y, 40", "HEIGHT - state.y - 50, 40")),
    (
        "walk/state",
        "at (100, 350)",
        (
            "draw_rect(state.x, state.y, 40, 50, RED)",
            "surface.fill(RED, (state.x, state.y, 40, 50))",
        ),
    ),
    ("walk/state", "drawn at (100, 50)", ("state.x, state.y", "State.x, State.y")),
    ("walk/loop", "to be numbers", ("state.x + 4", "'far'")),
    ("walk/loop", "not 100", ("return replace(state, x=x)", "replace(state, x=x); return state")),
    ("walk/loop", "from 333", ("state.x + 4", "140")),
    ("walk/loop", "`y` should stay", ("x=x", "x=x, y=x")),
    ("walk/keys", "no key", ('keys["ArrowRight"]', '"ArrowRight"')),
    ("walk/keys", "no key", ('if keys["ArrowRight"]:', "else:")),
    ("walk/keys", "`ArrowLeft`", ('keys["ArrowLeft"]', 'keys.pressed("ArrowLeft")')),
    ("walk/edges", "not 800", ("WIDTH - 40", "WIDTH")),
    ("walk/edges", "should stop at", ("max(0, min(x, WIDTH - 40))", "x % 761")),
    ("walk/edges", "not -3", ("x = max(0, min(x, WIDTH - 40))", "x = x if state.x > 0 else 0")),
    ("walk/gravity", "faster and faster", ("state.speed_y - 1", "-5")),
    ("walk/gravity", "faster and faster", (", speed_y=speed_y", "")),
    ("walk/gravity", "return the new `x`", ("x=x, ", "")),
    ("walk/gravity", "Make it 0 on landing", ("y, speed_y = floor, 0", "y = floor")),
    ("walk/gravity", "and stay there", ("floor, 0", "floor, -speed_y")),
    ("walk/gravity", "land at y = 50", ("if y <= floor", "if y == floor")),
    ("walk/gravity", "land at y = 50", ("if y <= floor", "if y <= 0")),
    ("walk/jump", "mid-air", (JUMP, JUMP.replace("        ", "    "))),
    ("walk/jump", "mid-air", *jump_first('speed_y == 0 and keys["Space"]')),
    ("walk/jump", "mid-air", *jump_first('speed_y == 0 and keys.pressed("Space")')),
    ("walk/jump", "mid-air", *jump_first('speed_y <= 0 and keys["Space"]')),
    ("walk/jump", "more than 100 px", ("= 18", "= -18")),
    ("walk/jump", "bit by bit", ("speed_y = 18", "y += 171")),
    ("walk/jump", "and stay there", ('keys["Space"]', '"Space"')),
    ("walk/platform", "Under the platform", (" and state.y >= 150", "")),
    ("walk/platform", "should land", ("state.y >= 150", "y >= 150")),
    ("walk/platform", "should land", ("state.y >= 150", "state.y > 150")),
    ("walk/platform", "Just under", ("state.y >= 150", "state.y >= 130")),
    ("walk/platform", "a toe", ("300 - 40", "300")),
    ("walk/platform", "left of", ("300 - 40", "220")),
    ("walk/platform", "a heel", ("< 460", "< 420")),
    ("walk/platform", "right of", ("< 460", "< 500")),
    (
        "walk/platform",
        "jump from the platform",
        ('if keys["Space"]', 'if keys["Space"] and y == 50'),
    ),
    ("bounce/edge", "too soon", ("WIDTH - SIZE", "WIDTH - 2 * SIZE")),
    ("bounce/edge", "too late", ("WIDTH - SIZE", "WIDTH + SIZE")),
    ("bounce/edge", "800 wide", ("WIDTH - SIZE", "WIDTH"), ("800, 400", "750, 400")),
    ("bounce/edge", "Is it endless?", ("    if x < 0:", "    while x < 0:")),
    ("bounce/bug", "it leaps", ("State(x, moving_right)", "State(x % WIDTH)")),
    ("bounce/bug", "cross the canvas again", ("State(x, moving_right)", "State(x, x < WIDTH)")),
    ("teleport/count", "`jumps` is 1", ("state.jumps + 1", "1")),
    ("teleport/count", "`jumps` is 1", ("rng=rng)", "rng=rng, jumps=state.jumps + 1)")),
    ("teleport/count", "start at 0", ("jumps: int = 0", "jumps: int = 1")),
    ("teleport/count", "called `jumps`", ("jumps: int = 0", "hops: int = 0")),
    ("teleport/bug", "not 1500", ("1 / 100", "1")),
    (
        "teleport/bug",
        "`rng` should",
        (
            "rng, luck = roll(state.rng)",
            "state.rng or 1; N.append(0); rng, luck = len(N) // 100, len(N) % 100",
        ),
        ("SIZE = 50", "SIZE = 50; N = []"),
    ),
    ("scroll/faster", "0.05 s", ("= 0.05", "= 0.025")),
    ("scroll/faster", "should have wrapped", ("x < -OBSTACLE", "x == -OBSTACLE")),
    ("scroll/jerky", "TICK_SECONDS must be", ("= 0.2 ", "= 200 ")),
    ("scroll/jerky", "10 px left each tick, not 40", ("SPEED = 10", "SPEED = 40")),
    ("scroll/reverse", "wrapped to -30", ("x > WIDTH", "x > 999")),
    ("scroll/reverse", "wrapped to -30", ("x > WIDTH", "x == WIDTH + 10")),
    ("scroll/reverse", "all the way", ("x > WIDTH", "x >= WIDTH")),
    ("scroll/bug", "should have wrapped", ("x < -OBSTACLE_WIDTH", "x == -32")),
    ("scroll/bug", "should have wrapped", ("x < -OBSTACLE_WIDTH", "-42 < x < -30")),
    ("scroll/bug", "too soon", ("x < -OBSTACLE_WIDTH", "x < 0")),
    ("timestep/sweep", "half a second", ("SLOW_SECONDS = 0.5", "SLOW_SECONDS = 0.01")),
    (
        "timestep/sweep",
        "should stay at 264",
        ("world.shot_x <= WALL_X -", "world.shot_x < WALL_X -"),
    ),
    ("timestep/sweep", "Leave `WALL_WIDTH`", ("280, 6,", "280, 600,")),
    (
        "timestep/sweep",
        "at once",
        (
            "whole = move(whole, keys, dt)",
            "for _ in range(round(dt * 60)): whole = move(whole, keys, 1 / 60)",
        ),
    ),
    ("timestep/bug", "200 px a second", ("PLAYER_SPEED = 200", "PLAYER_SPEED = 0")),
    ("timestep/bug", "at 160 and 360", ("PLAYER_SPEED * dt", "PLAYER_SPEED / 2")),
]

OTHER_ANSWERS = [
    ("walk/canvas", ("clear(SKY)", 'clear("skyblue")')),
    ("walk/rectangle", ("RED, (100", '"red", (100')),
    ("walk/y-up", ("50, GREEN", '50, "green"')),
    ("walk/keys", ('if keys["ArrowRight"]', 'elif keys["ArrowRight"] or keys["KeyD"]')),
    ("walk/edges", ("x -= 4", "x -= 6"), ("x += 4", "x += 6"), ("50, RED", "50, BLACK")),
    ("walk/gravity", ("state.speed_y - 1", "state.speed_y - 0.3")),
    ("walk/gravity", ("state.y + speed_y", "state.y + state.speed_y")),
    ("walk/jump", *jump_first('state.y == 50 and keys["Space"]')),
    ("walk/jump", *jump_first('state.y <= 50 and keys.pressed("Space")')),
    ("walk/platform", ("300 - 40 < x < 460", "x + 40 >= 300 and state.x <= 460")),
    (
        "walk/platform",
        ("(frozen=True)", ""),
        (
            "return replace(state, x=x, y=y, speed_y=speed_y)",
            "state.x, state.y, state.speed_y = x, y, speed_y; return state",
        ),
    ),
    ("bounce/edge", ("x > WIDTH - SIZE", "x + 50 >= 800")),
    ("scroll/faster", ("SPEED = 20", "SPEED = 10"), ("- SPEED", "- SPEED * 2")),
    ("scroll/bug", ("x < -OBSTACLE", "x <= -OBSTACLE")),
    ("timestep/sweep", (CROSSED, "shot_x + SHOT_WIDTH >= WALL_X")),
    ("timestep/sweep", (CROSSED, "world.shot_x < WALL_X and shot_x > WALL_X - SHOT_WIDTH")),
]


@pytest.mark.parametrize("case", MISTAKES, ids=lambda case: f"{case[0]} {case[1]}")
def test_a_beginners_mistake_is_told_what_is_wrong(case):
    key, says, *changes = case
    verdict = mark(BY_ID[key], edited(BY_ID[key].solution, *changes))
    assert not verdict.right
    assert says in verdict.text


@pytest.mark.parametrize("key", CODING)
def test_no_mutant_of_the_answer_passes(key):
    page = BY_ID[key]
    tried = dict(mutants(page.solution, changed_lines(page)))
    passed = [change for source, change in tried.items() if mark(page, source).right]
    assert tried
    assert passed == (["1 -> 2"] if key == "walk/gravity" else [])  # gravity is a matter of taste


@pytest.mark.parametrize("case", OTHER_ANSWERS, ids=lambda case: case[0])
def test_another_right_answer_passes_too(case):
    key, *changes = case
    assert mark(BY_ID[key], edited(BY_ID[key].solution, *changes)).text == "That works. Well done!"


@pytest.mark.parametrize(("key", "colour"), [("walk/keys", "red"), ("bounce/bug", "blue")])
def test_the_right_answer_shows_though_the_player_had_left_the_picture(lab, key, colour):
    lab.ask("open", page=key)
    assert lab.run(600).x > 1000
    lab.ask("edit", source=BY_ID[key].solution)
    assert lab.patch(colour)[2] >= 40


def test_the_steps_carry_the_learners_own_code_to_the_end(lab):
    steps = [key for key, page in BY_ID.items() if page.kind == "step"]
    for before, key in pairwise(steps):
        own = BY_ID[before].solution.replace("WIDTH, HEIGHT =", "# Zoë's game\nWIDTH, HEIGHT =")
        carried = lab.ask("carry", page=key, source=own)["source"]
        assert carried.replace("# Zoë's game\n", "") == BY_ID[key].starter != carried


@pytest.mark.parametrize(
    ("key", "old", "new"),
    [("walk/gravity", "WIDTH - 40", "WIDTH"), ("walk/platform", "GREEN", "GRASS")],
)
def test_code_that_is_wrong_or_cannot_be_added_to_is_not_carried(lab, key, old, new):
    own = BY_ID[key].follows.solution.replace(old, new)
    assert lab.ask("carry", page=key, source=own)["source"] == BY_ID[key].starter


def test_a_check_gives_up_on_very_slow_code(monkeypatch):
    monkeypatch.setattr(simulation, "LIMIT_SECONDS", -1)
    page = BY_ID["bounce/edge"]
    assert "too slow" in mark(page, page.solution).text
