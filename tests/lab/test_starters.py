"""The starters are played, through the keys and the pointer."""

import random
from collections import deque

import pytest

from game.lab.starters import crates, gem_hop, starters

SOURCES = {starter.id: starter.source for starter in starters()}


@pytest.fixture
def play(lab):
    def play(name):
        random.seed(1)
        seen = lab.ask("open", source=SOURCES[name])
        assert (seen["mistake"], seen["warnings"]) == (None, [])
        return "".join(pad["label"] for pad in seen["pads"])

    yield play
    assert lab.mistake is None


def test_each_is_short_and_has_a_title(lab):
    listed = lab.ask("course")["starters"]
    assert [each["title"] for each in listed[:2]] == ["Empty", "Gem Hop"]
    assert all(each["text"] and each["source"].count("\n") < 150 for each in listed)


def test_the_empty_one_follows_a_click(lab, play, heard):
    play("empty")
    lab.mouse(100, 50, button=1)
    assert (vars(lab.run(1)), heard()) == ({"x": 100, "y": 400}, True)


def test_in_gem_hop_every_ledge_can_be_reached_and_a_burr_ends_the_game(lab, play):
    def hop(from_x, to_x):
        while abs(lab.state.x - from_x) > 5:
            lab.run(1, "ArrowRight" if lab.state.x < from_x else "ArrowLeft")
        for _ in range(45):
            lab.state.burrs.clear()
            lab.run(1, "Space", "ArrowRight" if lab.state.x < to_x else "ArrowLeft")
        return lab.run(10).y

    assert play("gem_hop") == "←→Space"
    route = [(270, 144), (200, 400), (330, 128), (190, 400), (470, 672)]
    assert [hop(*each) for each in route] == [136, 224, 320, 224, 320]
    best = lab.state.score
    lab.state.burrs.append(gem_hop.Burr(lab.state.x, lab.state.y + 20, 0, 0))
    assert lab.run(40).hurt_ticks == 40
    assert (lab.run(1, "Space").score, lab.state.best > 0, lab.state.best) == (0, True, best)


def test_in_moon_guard_good_aim_scores_and_none_loses(lab, play):
    assert play("moon_guard") == ""
    lab.mouse(0, 0, button=1)
    while lab.run(4).score < 20:
        assert lab.state.lives == 3
        for foe in lab.state.foes[:1]:
            lab.mouse(foe.place.x, 450 - foe.place.y)
    lab.mouse(0, 0, button=1, down=False)
    assert lab.run(900).lives <= 0
    lab.mouse(0, 0, button=1)
    assert lab.run(1).lives == 3


def test_air_mail_can_be_flown_with_one_button_and_waits_for_it(lab, play):
    play("air_mail")
    assert lab.run(100).y == 300
    state = lab.run(1, "Space")
    while state.score < 25:  # the gaps are at their narrowest from 16 on
        target = next((gate.y for gate in state.gates if gate.x > 40), 300)
        state = lab.run(5, *["Space"] * (state.y + 42 + state.speed_y * 10 < target))
        assert not state.crash_ticks
    assert lab.run(200).crash_ticks
    assert (lab.run(1, "Space").score, lab.state.best) == (0, 25)


def solve(room):
    """The fewest keys that solve it, by breadth-first search."""
    walls, stars = set(crates.cells(room, "#")), set(crates.cells(room, "*"))
    start = crates.enter(room)
    queue, seen = deque([(start.pip, frozenset(start.crates), ())]), set()
    while queue:
        (x, y), boxes, keys = queue.popleft()
        if boxes == stars:
            return keys
        for key, (dx, dy) in crates.MOVES.items():
            ahead, beyond = (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)
            moved = frozenset(beyond if box == ahead else box for box in boxes)
            clear = ahead not in walls and len(moved - walls) == len(boxes)
            if clear and (ahead, moved) not in seen:
                seen.add((ahead, moved))
                queue.append((ahead, moved, (*keys, key)))
    raise AssertionError(f"room {room} cannot be solved")


def test_the_rooms_of_crates_can_be_solved_and_get_harder(lab, play):
    assert play("crates") == "←↑↓→RU"
    solutions = [solve(room) for room in range(len(crates.ROOMS))]
    assert sorted(solutions, key=len) == solutions
    for room, keys in enumerate(solutions):
        assert lab.state.room == room
        for key in (keys[0], "KeyU", keys[0], "KeyR", *keys):
            lab.run(1, key)
            lab.run(1)
        assert len(lab.state.past) == len(keys)
        lab.run(120)
    assert lab.state.room == 0
