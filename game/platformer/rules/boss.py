"""The Rust Baron. Each phase is a list of moves that repeats until he is stomped while stunned."""

from collections.abc import Callable

from game.engine.body import Box
from game.engine.maths import approach, clamp
from game.platformer.rules import contact, rewards
from game.platformer.rules.mover import move_x, move_y
from game.platformer.rules.state import State
from game.platformer.rules.things import (
    BOSS_HEALTH,
    BOSS_SIZE,
    ENEMY_SIZES,
    Boss,
    BossMode,
    Enemy,
    middle,
    way_to,
)
from game.platformer.rules.tiles import TILE

DIVE: tuple[BossMode, ...] = ("chase", "aim", "slam")
PASS: tuple[BossMode, ...] = ("crouch", "swoop")
PHASES: tuple[tuple[BossMode, ...], ...] = (
    ("spit", *DIVE, "stunned"),
    (*PASS, "spit", *DIVE, "stunned"),
    (*PASS, *PASS, "spit", *DIVE, *DIVE, "stunned"),
)
TICKS: dict[BossMode, int] = {
    "roar": 80, "chase": 90, "spit": 170, "aim": 40, "slam": 60, "stunned": 170,
    "hurt": 60, "crouch": 130, "swoop": 110, "dying": 120,
}  # fmt: skip
HOVER_HEIGHT = 6 * TILE  # out of reach of a plain jump
FLY_SPEED = 4.5  # px a tick
DASH_SPEED = 9.0
SLAM_SPEED = 14.0
SWOOP_SPEED = 7.0
SPIT_TICKS = (60, 100, 140)  # when, in that move, each ember leaves
EMBER_FLIGHT = 62  # ticks
EMBER_LIFT = 3.6
HIT_POINTS = 1500
BODY_INSET = 10  # px by which his hitbox is smaller than his picture


def make(arena: Box, health: int = BOSS_HEALTH) -> Boss:
    return Boss(middle(arena) - BOSS_SIZE[0] / 2, arena.y, *BOSS_SIZE, health=health)


def act(state: State, boss: Boss, arena: Box) -> None:
    boss.remember()
    boss.age += 1
    if boss.mode == "asleep" and arena.inset(2 * TILE, 0).overlaps(state.player):
        boss.become("roar")
        state.emit("roar", boss)
    if not state.fighting:
        return
    if boss.mode in MOVES:
        MOVES[boss.mode](state, boss, arena)
    boss.vx, boss.vy = boss.x - boss.was_x, boss.y - boss.was_y
    if boss.age >= TICKS[boss.mode]:
        _next_move(state, boss)
    if state.phase == "alive" and not state.player.waiting:
        move_x(state.grid, state.player, _inside(arena, state.player, state.player.x))
        _meet(state, boss)


def _next_move(state: State, boss: Boss) -> None:
    if boss.mode == "dying":
        boss.become("gone")
        return
    moves = PHASES[BOSS_HEALTH - boss.health]
    boss.become(moves[boss.move % len(moves)])
    boss.move += 1
    if boss.mode == "aim" or boss.mode == "swoop":
        state.emit(boss.mode, boss)


def _inside(arena: Box, body: Box, x: float) -> float:
    return clamp(x, arena.x, arena.x + arena.width - body.width)


def _fly(state: State, boss: Boss, x: float, y: float, speed: float) -> None:
    move_x(state.grid, boss, approach(boss.x, x, speed))
    move_y(state.grid, boss, approach(boss.y, y, speed))


def _chase(state: State, boss: Boss, arena: Box) -> None:
    x = _inside(arena, boss, middle(state.player) - boss.width / 2)
    _fly(state, boss, x, arena.y + HOVER_HEIGHT, FLY_SPEED)
    if abs(x - boss.x) > TILE:
        boss.facing = way_to(boss, state.player)


def _spit(state: State, boss: Boss, arena: Box) -> None:
    _fly(state, boss, middle(arena) - boss.width / 2, arena.y + HOVER_HEIGHT, FLY_SPEED)
    boss.facing = way_to(boss, state.player)
    if boss.age in SPIT_TICKS:
        width, height = ENEMY_SIZES["ember"]
        speed = (middle(state.player) - middle(boss)) / EMBER_FLIGHT
        x, y = middle(boss) - width / 2, boss.y + height
        state.enemies.append(Enemy(x, y, width, height, speed, EMBER_LIFT, "ember"))
        state.emit("spit", boss)


def _slam(state: State, boss: Boss, arena: Box) -> None:
    _fly(state, boss, boss.x, arena.y, SLAM_SPEED)
    if boss.y != boss.was_y:
        return
    state.emit("slam", boss)
    boss.age = TICKS["slam"]
    if boss.health < BOSS_HEALTH:
        width, height = ENEMY_SIZES["wave"]
        for way in (-1, 1):
            x = middle(boss) - width / 2
            state.enemies.append(Enemy(x, boss.y, width, height, kind="wave", facing=way))


def _crouch(state: State, boss: Boss, arena: Box) -> None:
    """Fly to the side farther from Pip and settle there, facing him."""
    if boss.age == 1:
        boss.facing = way_to(arena, state.player)
    x = _inside(arena, boss, boss.x - boss.facing * arena.width)
    _fly(state, boss, x, arena.y if boss.x == x else arena.y + HOVER_HEIGHT, DASH_SPEED)


def _swoop(state: State, boss: Boss, arena: Box) -> None:
    x = _inside(arena, boss, boss.x + boss.facing * arena.width)
    _fly(state, boss, x, arena.y, SWOOP_SPEED)
    if boss.x == boss.was_x:
        boss.age = TICKS["swoop"]


MOVES: dict[BossMode, Callable[[State, Boss, Box], None]] = {
    "chase": _chase, "spit": _spit, "slam": _slam, "crouch": _crouch, "swoop": _swoop,
}  # fmt: skip


def _meet(state: State, boss: Boss) -> None:
    player = state.player
    if boss.mode in ("hurt", "dying", "gone") or not boss.overlaps(player):
        return
    above = contact.is_above(player, boss)
    attacking = boss.mode in ("slam", "swoop") and not above
    if above and player.vy <= 0:
        contact.rebound(state)
        if boss.mode == "stunned":
            _take_hit(state, boss)
        else:
            state.emit("clang", player)
    elif attacking and contact.hurtbox(player).overlaps(boss.inset(BODY_INSET, BODY_INSET)):
        contact.hurt(state)


def _take_hit(state: State, boss: Boss) -> None:
    boss.health, boss.move = boss.health - 1, 0
    boss.become("hurt" if boss.health else "dying")
    rewards.award(state, "boss_hurt" if boss.health else "boss_down", boss, HIT_POINTS)
    if not boss.health:
        state.enemies.clear()
