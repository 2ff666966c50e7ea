import pytest

from game.platformer.rules.player import GLIDE_SPEED, RUN_SPEED, WALK_SPEED
from game.platformer.rules.tiles import TILE
from tests.platformer.scenario import Scenario, field


def wall(height):
    upper = ["-" * 20 + "X" * 20] * (height - 1)
    return Scenario("\n".join(["-" * 39 + "F", *upper, "M" + "-" * 19 + "X" * 20, "X" * 40]))


def test_speed_builds_up_and_dies_away():
    game = field().hold("right", 3)
    assert 0 < game.player.vx < WALK_SPEED / 2
    assert game.hold("right", 20).player.vx == WALK_SPEED
    assert game.hold("right secondary", 20).player.vx == RUN_SPEED
    assert game.hold("", 3).player.vx > 0
    assert game.hold("", 12).player.vx == 0


def test_holding_one_way_winds_up_to_a_run():
    game = field().hold("right", 100)
    assert game.player.vx == RUN_SPEED
    assert game.events == ["run"]
    assert game.hold("", 1).hold("right", 20).player.vx == WALK_SPEED


def test_turning_at_speed_skids_once():
    game = field().hold("right secondary", 40).hold("left", 3)
    assert game.player.skidding
    assert game.player.vx > 0
    assert game.hold("left", 20).events.count("skid") == 1
    assert not game.player.skidding


def test_a_longer_press_jumps_higher():
    heights = [field().hold("primary", ticks).hold("", 60).highest for ticks in (1, 6, 12, 30)]
    assert heights == sorted(set(heights))
    assert heights[0] < heights[-1] / 2


def test_up_jumps_too_and_holding_does_not_repeat():
    assert field().hold("up", 200).events.count("jump") == 1


def test_a_held_jump_hangs_at_the_top():
    def ticks_near_the_top(keys):
        game = field()
        game.until(lambda: 0 < game.player.vy < 1.5, "primary")
        return game.until(lambda: game.player.vy < -1.5, keys)

    assert ticks_near_the_top("primary") > 2 * ticks_near_the_top("")


@pytest.mark.parametrize(("height", "clears"), [(4, True), (5, False)])
def test_a_standing_jump_clears_four_tiles(height, clears):
    game = wall(height)
    game.until(lambda: game.player.vx == 0, "right")
    game.hold("right primary", 60)
    assert (game.player.y == (height + 1) * TILE) == clears


@pytest.mark.parametrize(("height", "clears"), [(5, True), (6, False)])
def test_a_running_jump_clears_five(height, clears):
    game = wall(height)
    game.until(lambda: game.player.x > 15 * TILE, "right secondary")
    game.hold("right secondary primary", 70)
    assert (game.player.y == (height + 1) * TILE) == clears


@pytest.mark.parametrize("keys", ["right secondary", "right"])
@pytest.mark.parametrize("early", [0, 16, 32])
def test_a_run_crosses_nine_tiles_with_room_for_error(keys, early):
    game = Scenario("M" + "-" * 49 + "\n" + "X" * 20 + "-" * 9 + "X" * 21)
    game.until(lambda: game.player.x > 20 * TILE - early, keys)
    game.hold(f"{keys} primary", 70)
    assert game.player.on_ground
    assert game.player.x > 29 * TILE


@pytest.mark.parametrize(("late", "jumps"), [(5, True), (7, False)])
def test_coyote_time(late, jumps):
    game = Scenario("M--------\nXX------X\nXX------X")
    game.until(lambda: not game.player.on_ground, "right")
    assert ("jump" in game.hold("right", late).hold("right primary").events) == jumps


@pytest.mark.parametrize(("early", "jumps"), [(6, 2), (8, 1)])
def test_jump_buffer(early, jumps):
    flight = field().hold("primary").until("land")
    game = field().hold("primary").hold("", flight - early).hold("primary", 20)
    assert game.events.count("jump") == jumps


@pytest.mark.parametrize(("overlap", "passes"), [(8, True), (12, False)])
def test_a_head_slips_round_a_corner(overlap, passes):
    game = Scenario("""
        --X---
        ------
        M-----
        XXXXXX""")
    game.player.x = 3 * TILE - overlap
    assert (game.hold("primary", 30).highest > 4 * TILE) == passes


def test_pip_fits_a_tunnel_one_tile_high():
    game = Scenario("""
        --XXXX--
        M------F
        XXXXXXXX""")
    game.until("win", "right")
    assert game.highest == TILE


@pytest.mark.parametrize(("keys", "drops"), [("right", True), ("right secondary", False)])
def test_a_walk_drops_into_a_gap_of_one_tile_and_a_run_skims_it(keys, drops):
    game = Scenario("""
        M-------------F
        XXXXX-XXXXXXXXX
        XXXXXXXXXXXXXXX""")
    assert (game.hold(keys, 70).player.y == TILE) == drops


def test_the_battery_gives_one_more_jump_and_a_glide():
    game = field()
    game.player.powered = True
    game.hold("primary", 24).hold().hold("primary", 45)
    assert game.highest > 7.5 * TILE
    assert game.player.vy == -GLIDE_SPEED
    assert game.hold().hold("primary").events.count("whirl") == 1


def test_no_second_jump_without_the_battery():
    assert "whirl" not in field().hold("primary", 24).hold().hold("primary", 45).events


def test_a_press_just_before_landing_is_a_jump_not_a_whirl():
    flight = field().hold("primary", 30).until("land")
    game = field()
    game.player.powered = True
    game.hold("primary", 30).hold("", flight - 2).hold("primary", 5)
    assert game.events == ["jump", "land", "jump"]


def test_a_walk_crosses_five_tiles():
    game = Scenario("--M-----------\nXXXX-----XXXXX")
    game.until(lambda: game.player.x > 3.5 * TILE, "right")
    game.until("land", "right primary")
    assert game.player.x > 8 * TILE
    assert game.state.deaths == 0
