import pytest

from game.platformer.rules.tiles import TILE
from tests.platformer.scenario import Scenario

ARENA = f"M{'-' * 17}O{'-' * 17}F\n{'X' * 37}"


def fight():
    game = Scenario(ARENA)
    game.until("roar", "right")
    game.player.safe = 100_000
    return game


def hit(game):
    boss = game.state.boss
    game.until(lambda: boss.mode == "stunned", limit=2000)
    game.drop_on(boss)
    return game.hold("", 3)


def test_he_sleeps_until_pip_comes_and_then_the_gates_hold():
    assert not Scenario(ARENA).hold("", 200).state.fighting
    assert fight().hold("left", 120).player.x == 7 * TILE


def test_each_phase_adds_a_move_and_three_stomps_open_the_way():
    game, phases = fight(), []
    for _ in range(3):
        game.events.clear()
        events = hit(game).events
        phases.append((events.count("swoop"), events.count("slam")))
    assert phases == [(0, 1), (1, 1), (2, 2)]
    assert "boss_down" in game.events
    game.until("win", "right")


def test_the_beacon_stays_dark_while_he_lives():
    game = Scenario(ARENA)
    game.player.x = 36 * TILE
    assert "win" not in game.hold("", 10).events


def test_a_stomp_at_the_wrong_time_only_bounces():
    game = fight()
    game.drop_on(game.state.boss)
    assert "clang" in game.hold("", 3).events
    assert game.state.boss.health == 3


@pytest.mark.parametrize(("keys", "deaths"), [("", 1), ("right", 0)])
def test_a_slam_can_be_walked_out_of_after_a_slow_reaction(keys, deaths):
    game = fight()
    game.until("aim")
    game.player.safe = 0
    game.hold("", 25).until("slam", keys)
    assert game.state.deaths == deaths


def test_a_blow_is_kept_when_a_life_is_lost():
    game = hit(fight())
    game.player.x, game.player.safe = 8 * TILE, 0
    game.until("respawn")
    assert (game.state.boss.health, game.state.boss.mode) == (2, "asleep")
