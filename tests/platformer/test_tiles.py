import pytest

from game.platformer.rules.state import (
    CRUMBLE_TICKS,
    LINGER_TICKS,
    LIVES,
    PULSE_TICKS,
    REGROW_TICKS,
)
from game.platformer.rules.tiles import TILE, cell_box
from tests.platformer.scenario import Scenario


def under(block, *, powered=False, above="-"):
    return Scenario(f"-{above}---\n-{block}---\n-----\n-M--F\nXXXXX", powered=powered)


def on(floor):
    return Scenario(f"--M------F\n{floor * 5}XXXXX")


@pytest.mark.parametrize("block", "Q!C2")
def test_a_coin_block_pays_once(block):
    game = under(block).hold("primary", 40).hold().hold("primary", 40)
    assert (game.state.coins, game.state.grid.at(1, 3)) == (1, "D")


@pytest.mark.parametrize("block", "?@UL1")
def test_an_item_waits_on_top_of_its_block(block):
    game = under(block).hold("primary", 40)
    game.drop_on(game.state.items[0])
    game.hold("", 10)
    expected = (True, LIVES) if block in "?@U" else (False, LIVES + 1)
    assert (game.player.powered, game.state.lives) == expected
    assert not game.state.items


def test_an_item_with_no_room_above_comes_out_below():
    game = under("?", above="X")
    game.until("prize", "primary")
    assert game.state.items[0].y == 2 * TILE


@pytest.mark.parametrize(("powered", "left"), [(False, "S"), (True, "-")])
def test_only_the_battery_breaks_a_brick(powered, left):
    assert under("S", powered=powered).hold("primary", 40).state.grid.at(1, 3) == left


def test_a_struck_block_knocks_over_what_stands_on_it():
    assert "knock" in under("S", above="y").hold("primary", 10).events


def test_a_hidden_block_and_a_false_wall_are_no_obstacle():
    game = Scenario("M-2H|-F\nXXXXXXX")
    game.until("win", "right")
    assert game.state.coins == 0


def test_a_ledge_lets_a_jump_through_and_then_holds():
    assert under("%").hold("primary", 70).player.y == 4 * TILE


def test_coins_and_gems_are_counted_and_fifty_coins_are_a_life():
    game = Scenario(f"M+{'o' * 50}-F\n{'X' * 54}")
    game.until("win", "right")
    assert (game.state.gems, game.state.coins, game.state.lives) == (1, 50, LIVES + 1)


def test_a_spring_throws_pip_nine_tiles_with_no_key_held():
    assert 8.8 < on("J").hold("", 60).highest / TILE - 1 < 9.5


@pytest.mark.parametrize(("belt", "way"), [("}", 1), ("{", -1)])
def test_a_belt_carries(belt, way):
    game = on(belt)
    x = game.player.x
    assert game.hold("", 20).player.x == x + 30 * way


def test_a_crumbling_ledge_gives_way_and_grows_back():
    game = Scenario("--M--F\n--c--X\n------\nXXXXXX")
    assert game.hold("", CRUMBLE_TICKS).player.y == 3 * TILE
    assert game.hold("", 30).player.y == TILE
    assert game.hold("", REGROW_TICKS).state.grid.at(2, 2) == "c"
    assert not game.state.crumbles


def test_pulse_ledges_take_turns():
    game = Scenario("--M--F\n--a--X\n--n---\nXXXXXX")
    assert game.hold("", PULSE_TICKS + LINGER_TICKS - 1).player.y == 3 * TILE
    assert game.hold("", PULSE_TICKS).player.y == 2 * TILE
    assert game.hold("", 30).player.y == TILE
    assert game.events.count("pulse") == 2


def test_an_updraft_holds_pip_at_its_top():
    game = Scenario("-u-F\n-u-X\n-u--\n-u--\n-u--\nMu--\nXXXX")
    game.player.x = TILE + 4
    heights = [game.hold().player.y for _ in range(200)]
    assert all(6 * TILE < y < 9 * TILE for y in heights[60:])


@pytest.mark.parametrize("drawing", ["M-^--F\nXXXXXX", "M-v--F\nXXXXXX", "M----F\nXX--XX"])
def test_spikes_and_pits_cost_a_life(drawing):
    game = Scenario(drawing)
    game.until("die", "right")
    assert game.state.lives == LIVES - 1


def test_the_hurtbox_is_smaller_than_the_body():
    game = Scenario("M-^--F\nXXXXXX")
    game.player.x = 2 * TILE + 5 - game.player.width
    assert game.hold("", 5).state.phase == "alive"


@pytest.mark.parametrize(
    ("drawing", "moved"),
    [("-M------F\n===~~~--X", (3, 0)), (":----\n:----\n:M--F\n===-X", (0, 3))],
)
def test_a_platform_carries_pip_there_and_back(drawing, moved):
    game = Scenario(drawing)
    x, y = game.player.x, game.player.y
    game.hold("", 90)
    assert (game.player.x, game.player.y) == (x + moved[0] * TILE, y + moved[1] * TILE)
    game.hold("", 84)
    assert (game.player.x, game.player.y, game.events) == (x, y, [])


def test_a_ferry_waits_for_its_passenger():
    game = Scenario(f"M{'-' * 22}F\nX==={'~' * 19}X").hold("", 200)
    assert game.state.platforms[0].x == TILE
    game.hold("right", 12).hold("", 330)
    assert game.state.platforms[0].x > 18 * TILE
    assert game.player.on_ground


def test_a_ferry_stops_for_a_passenger_who_steps_off_and_then_takes_him_on():
    game = Scenario(f"M{'-' * 11}##{'-' * 19}F\nX====={'~' * 27}X").hold("right", 30)
    ferry = game.state.platforms[0]
    game.until(lambda: game.player.x > 10 * TILE)
    game.drop_on(cell_box(12, 1))
    game.hold("", 2000)
    assert 11 * TILE < ferry.x < 13 * TILE
    game.hold("right", 26)
    game.until(lambda: game.player.x > 28 * TILE)
    assert game.state.deaths == 0


def test_a_ferry_comes_back_for_a_passenger_who_was_left_ashore():
    game = Scenario(f"--M{'-' * 22}F\nXXX==={'~' * 19}X").hold("right", 14).hold("", 150)
    ferry = game.state.platforms[0]
    assert ferry.x > 8 * TILE
    game.drop_on(cell_box(0, 0))
    game.hold("", 150)
    assert ferry.x == game.hold("", 500).state.platforms[0].x == 3 * TILE


def test_an_upright_ferry_comes_down_for_a_passenger_who_fell_off():
    game = Scenario("\n".join(["---:---"] * 14 + ["M--:--F", "XX===XX"])).hold("right", 24)
    ferry, bottom = game.state.platforms[0], game.state.platforms[0].y
    assert game.hold("", 150).player.y > 6 * TILE
    game.drop_on(cell_box(0, 0))
    game.hold("", 300)
    assert ferry.y - bottom <= TILE
