import pytest

from game.shooter.rules.bullets import spread
from game.shooter.rules.combat import PHASE_GAP_TICKS, damage
from game.shooter.rules.creatures import ANGLER, FISH, JELLY, RAY, SQUID, URCHIN
from game.shooter.rules.director import FISH_GAP_TICKS
from game.shooter.rules.moves import DIVE_LOCK_TICK
from game.shooter.rules.stages import STAGES
from game.shooter.rules.things import Gun
from game.shooter.rules.waves import LOOP


def trail(arena, enemy, ticks):
    places = []
    for _ in range(ticks):
        arena.run()
        places.append(enemy.centre)
    return places


def test_a_jelly_drifts_straight_down(arena):
    xs, ys = zip(*trail(arena, arena.enter(JELLY, 100), 120), strict=True)
    assert set(xs) == {100}
    assert list(ys) == sorted(set(ys), reverse=True)


def test_a_ray_weaves_to_both_sides(arena):
    xs = [x for x, _ in trail(arena, arena.enter(RAY, 100), 120)]
    assert min(xs) < 60 and max(xs) > 140


@pytest.mark.parametrize("dodging", [False, True])
def test_a_squid_dives_at_where_the_ship_was(arena, dodging):
    arena.enter(SQUID, 60)
    arena.run(DIVE_LOCK_TICK + 25)  # the line has shown for a slow reaction's time
    assert ("wrecked" in arena.run(120, left=dodging)) != dodging


def test_a_shoal_keeps_formation_and_pays_a_bonus_when_all_are_caught(arena):
    arena.enter(FISH, 70, path=LOOP, number=2)
    first, second = arena.state.enemies
    wake = trail(arena, first, 120)
    assert second.centre == pytest.approx(wake[-1 - FISH_GAP_TICKS])
    assert arena.run(special=True).count("bonus") == 1


@pytest.mark.parametrize("x", [30, 225, 400])
def test_an_angler_hits_a_ship_that_sits_still(arena, x):
    arena.enter(ANGLER, x)
    assert "wrecked" in arena.run(240)


def test_an_urchin_fires_the_same_ring_wherever_the_ship_is(new_arena):
    rings = []
    for left in (False, True):
        arena = new_arena()
        arena.pin(URCHIN)
        arena.run(75, left=left)
        rings.append([bullet.degrees for bullet in arena.state.bullets])
    assert rings[0] == rings[1] and len(set(rings[0])) == 14


def test_nothing_fires_at_point_blank_or_from_out_of_sight(arena):
    arena.ship.y = 250
    arena.pin(ANGLER, y=310)
    arena.pin(ANGLER, x=50, y=480)
    assert "volley" not in arena.run(300)


@pytest.mark.parametrize("density", [0.55, 1, 1.35, 3])
def test_an_aimed_fan_keeps_its_middle_bullet_at_any_density(density):
    assert 0 in spread(Gun("needle", 1, 1, fan=9, arc=90), density)


def test_harder_levels_fire_more_and_faster(new_arena):
    counts, speeds = [], []
    for level in ("easy", "normal", "hard"):
        arena = new_arena(level)
        arena.pin(URCHIN)
        arena.run(75)
        counts.append(len(arena.state.bullets))
        speeds.append(max(abs(bullet.vy) for bullet in arena.state.bullets))
    assert counts == sorted(set(counts)) and speeds == sorted(set(speeds))


@pytest.mark.parametrize(("stage", "phases"), [(1, 3), (2, 3), (3, 4)])
def test_a_boss_fires_new_patterns_in_each_phase(arena, stage, phases):
    arena.ship.invulnerable = 10**6
    boss, patterns = arena.enter(STAGES[stage].boss), set()
    while arena.state.boss:
        assert "volley" in arena.run(PHASE_GAP_TICKS + 160)
        patterns.add(boss.kind.guns)
        damage(arena.state, boss, boss.health)
        arena.run()
        assert not arena.state.bullets
    assert len(patterns) == phases and not arena.state.enemies


def test_a_reeling_boss_cannot_be_hurt(arena):
    boss = arena.pin(STAGES[1].boss)
    damage(arena.state, boss, boss.health)
    arena.run()
    arena.run(PHASE_GAP_TICKS - 1, primary=True, special=True)
    assert (boss.kind.phase, boss.health) == (2, boss.full_health)
