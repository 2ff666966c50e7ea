import pytest

from game.platformer.rules.things import middle
from game.platformer.rules.tiles import TILE, cell_box
from tests.platformer.screen import UPRIGHT, WIDE, Screen

FIELD = f"{'-' * 100}M{'-' * 99}\n{'X' * 200}"
SIZES = pytest.mark.parametrize("size", [WIDE, UPRIGHT])


@SIZES
@pytest.mark.parametrize(("key", "way"), [("right", 1), ("left", -1)])
def test_it_looks_ahead_of_a_run(size, key, way):
    game = Screen(FIELD, size).hold(key, 240)
    assert 80 < (middle(game.camera) - middle(game.player)) * way < 130


def test_a_standing_jump_leaves_it_still():
    game = Screen("\n".join(["-" * 40] * 20 + ["M" + "-" * 39] + ["X" * 40] * 10))
    height = game.camera.y
    for _ in range(70):
        assert game.hold("primary").camera.y == pytest.approx(height)
    assert game.events == ["jump", "land"]


@SIZES
def test_a_long_fall_shows_what_is_below(size):
    game = Screen(
        "\n".join(["M" + "-" * 39, "X" + "-" * 39] + ["-" * 40] * 56 + ["X" * 39 + "F"]), size
    )
    game.hold("right", 20)
    while not game.player.on_ground:
        game.hold()
        assert game.sees(game.player)
        assert game.camera.y == 0 or game.player.y - game.camera.y >= 3 * TILE
    assert game.player.y == TILE


def test_it_follows_a_spring_above_the_level():
    game = Screen("\n".join(["-" * 40] * 2 + ["-M" + "-" * 38, "XJ" + "X" * 38] + ["X" * 40] * 10))
    tops = [game.camera.y for _ in range(80) if game.hold().sees(game.player)]
    assert len(tops) == 80
    assert max(tops) > 4 * TILE


def test_a_respawn_is_not_blended_and_its_chunks_are_ready():
    game = Screen(f"M{'-' * 398}F\n{'X' * 360}{'-' * 20}{'X' * 20}")
    game.until("die", "right", limit=3000)
    game.until("respawn")
    assert game.camera.blended(0) == game.camera.blended(1) == (0, 0)
    built = game.chunks.misses
    game.draw()
    assert game.chunks.misses == built


def test_a_small_level_stands_in_the_middle_at_the_bottom():
    game = Screen("M--------F\nXXXXXXXXXX").hold("right", 30)
    assert (middle(game.camera), game.camera.y) == (5 * TILE, 0)


def test_it_holds_the_whole_arena_during_the_fight():
    game = Screen(f"M{'-' * 29}O{'-' * 29}F\n{'X' * 61}")
    game.until("roar", "right")
    game.hold("", 70)
    assert game.sees(game.state.layout.arena)
    assert not game.sees(cell_box(10, 0))


@SIZES
def test_a_spring_stays_in_view_all_through_its_bounce(size):
    game = Screen(
        "\n".join(["-" * 40] * 20 + ["-M" + "-" * 38, "XJ" + "X" * 38] + ["X" * 40] * 10), size
    )
    for _ in range(200):
        assert game.hold().camera.y < game.state.layout.start[1] * TILE
    assert game.events.count("spring") >= 3
