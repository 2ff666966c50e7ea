import pytest

from game.shooter.rules.chain import CHAIN_TICKS, multiplier
from game.shooter.rules.combat import BOMB_DAMAGE, ENDING_TICKS, RESPAWN_TICKS, SAFE_TICKS
from game.shooter.rules.creatures import CLAM, FISH, JELLY, NAUTILUS
from game.shooter.rules.pickups import MAX_POWER, UNUSED_UPGRADE_POINTS, drop
from game.shooter.rules.things import Shot


def test_a_hit_costs_a_life_clears_the_bullets_and_protects_briefly(arena):
    arena.bullet()
    arena.bullet()
    arena.bullet(dy=200)
    arena.run()
    assert (arena.state.lives, arena.state.bullets) == (2, [])
    arena.bullet()
    assert "wrecked" not in arena.run(RESPAWN_TICKS + SAFE_TICKS - 1)
    assert "wrecked" in arena.run()


def test_a_near_miss_is_one_graze(arena):
    arena.bullet(dx=6, dy=40, vy=-2)
    assert arena.run(40) == ["graze"]


def test_ramming_a_creature_hurts(arena):
    arena.pin(JELLY, *arena.ship.centre)
    assert "wrecked" in arena.run()


def test_a_shield_takes_one_hit_and_saves_the_chain(arena):
    arena.ship.shield, arena.state.chain = True, 20
    arena.bullet()
    assert arena.run() == ["fizzle", "shield_lost"]
    assert (arena.state.lives, arena.ship.shield, arena.state.chain) == (3, False, 20)


def test_a_wreck_breaks_the_chain_and_throws_one_upgrade_clear(arena):
    arena.ship.power, arena.state.chain, arena.state.bombs = 3, 20, 0
    arena.bullet()
    arena.run()
    assert (arena.ship.power, arena.state.chain, arena.state.bombs) == (2, 0, 2)
    assert [pickup.prize for pickup in arena.state.pickups] == ["power"]


@pytest.mark.parametrize(("victorious", "outcome"), [(False, "lost"), (True, "won")])
def test_the_last_wreck_plays_out_before_the_run_ends(arena, victorious, outcome):
    arena.state.lives, arena.state.victorious = 1, victorious
    arena.bullet()
    arena.run(ENDING_TICKS)
    assert arena.state.outcome == "playing"
    arena.run()
    assert arena.state.outcome == outcome


def test_a_bomb_clears_bullets_hurts_everything_and_goes_off_once_a_press(arena):
    big, _ = arena.pin(NAUTILUS, guns=()), arena.pin(JELLY, x=30)
    arena.bullet(dy=100)
    arena.run(30, special=True)
    assert (arena.state.bombs, arena.state.bullets, arena.state.enemies) == (1, [], [big])
    assert big.health == big.full_health - BOMB_DAMAGE
    assert arena.ship.invulnerable


def test_without_bombs_the_button_does_nothing(arena):
    arena.state.bombs = 0
    assert arena.run(special=True) == []


def test_each_weapon_does_more_damage_than_the_last(new_arena):
    dealt = []
    for power in range(1, MAX_POWER + 1):
        arena = new_arena()
        arena.ship.power = power
        wall = arena.pin(JELLY, width=200, health=10_000)
        arena.run(300, primary=True)
        dealt.append(wall.full_health - wall.health)
    assert dealt == sorted(set(dealt))


def test_seekers_find_what_is_off_to_one_side(arena):
    arena.ship.power = MAX_POWER
    arena.pin(JELLY, x=40, y=330)
    assert "pop" in arena.run(150, primary=True)


def test_a_clam_holds_an_upgrade_that_sinks_to_the_ship(arena):
    arena.pin(CLAM).prize = "power"
    assert "got_power" in arena.run(300, primary=True)
    assert arena.ship.power == 2


def test_an_upgrade_with_no_room_becomes_points(arena):
    arena.ship.power = MAX_POWER
    drop(arena.state, "power", *arena.ship.centre)
    arena.run()
    assert (arena.ship.power, arena.state.score) == (MAX_POWER, UNUSED_UPGRADE_POINTS)


def test_the_chain_multiplies_points(arena):
    for _ in range(5):
        arena.pin(FISH)
        arena.state.shots.append(Shot(225, 290, 0, 5, "bolt"))
        arena.run()
    assert (multiplier(arena.state), arena.state.score) == (2, FISH.points * (4 + 2))


def test_the_chain_runs_down_only_while_there_is_something_to_shoot(arena):
    arena.state.chain, arena.state.chain_ticks = 9, CHAIN_TICKS
    arena.run(3 * CHAIN_TICKS)
    assert arena.state.chain == 9
    arena.pin(JELLY)
    assert "chain_lost" in arena.run(CHAIN_TICKS)
    assert arena.state.chain == 0
