"""How each enemy moves. Speeds are in px a tick."""

from collections.abc import Callable
from math import floor

from game.engine.maths import clamp
from game.platformer.rules import blocks, rewards, tiles
from game.platformer.rules.mover import move_x, move_y, ride_belt
from game.platformer.rules.state import State
from game.platformer.rules.things import ENEMY_SIZES, Enemy, Kind, middle, standing, way_to
from game.platformer.rules.tiles import TILE, cell_box

GRAVITY = 0.5
FALL_SPEED = 10.0
WALK_SPEED = 1.0
HOP_SPEED = 8.5  # a little over 2 tiles
SPRING_SPEED = 13.0
SHELL_SPEED = 7.0
SHELL_TICKS = 420  # until its owner comes out again
SQUASHED_TICKS = 24
EEL_CYCLE = 220  # ticks: hidden, rising, out, sinking
EEL_HIDDEN = 100
EEL_SPEED = 1.5
EEL_HIDE_RANGE = 56  # px: it stays down for someone this near
MOTH_CYCLE = 200
MOTH_REACH = 56  # px above and below its place
CANNON_TICKS = 170
CANNON_HOLD_RANGE = 80  # px: it holds its fire at someone this near
CANNON_RANGE = 15 * TILE
SHOT_SPEEDS = {"dart": 3.4, "wave": 4.2}
EMBER_GRAVITY = 0.22


def move(state: State) -> None:
    for enemy in state.enemies:
        enemy.remember()
        enemy.age += 1
        if enemy.mode == "moving":
            MOVES[enemy.kind](state, enemy)
        elif enemy.mode == "shell":
            _rest(state, enemy)
        elif enemy.mode == "sliding":
            _slide(state, enemy)
        elif enemy.mode == "knocked":  # out of the game: it drops in front of the tiles
            enemy.vy = max(enemy.vy - GRAVITY, -FALL_SPEED)
            enemy.x, enemy.y = enemy.x + enemy.vx, enemy.y + enemy.vy


def _walk(state: State, enemy: Enemy) -> None:
    if enemy.kind == "beetle" and enemy.on_ground and _at_ledge(state, enemy):
        enemy.facing = -enemy.facing
    enemy.vx = enemy.facing * WALK_SPEED
    if move_x(state.grid, enemy, enemy.x + enemy.vx):
        enemy.facing = -enemy.facing
    if enemy.hops and enemy.on_ground:
        enemy.vy = HOP_SPEED
    _fall(state, enemy)


def _at_ledge(state: State, enemy: Enemy) -> bool:
    hop = WALK_SPEED * 2 * HOP_SPEED / GRAVITY if enemy.hops else 0
    ahead = middle(enemy) + enemy.facing * (enemy.width / 4 + hop)
    return state.grid.at(floor(ahead / TILE), floor(enemy.y / TILE) - 1) not in state.grid.floors


def _fall(state: State, enemy: Enemy, gravity: float = GRAVITY) -> None:
    enemy.vy = max(enemy.vy - gravity, -FALL_SPEED)
    hit = move_y(state.grid, enemy, enemy.y + enemy.vy)
    enemy.on_ground = bool(hit) and enemy.vy < 0
    if hit:
        enemy.vy = 0.0
    if enemy.on_ground:
        ride_belt(state.grid, enemy, hit[0])
        if state.grid.at(*hit[0]) == tiles.SPRING:
            enemy.vy, enemy.on_ground = SPRING_SPEED, False


def _rest(state: State, shell: Enemy) -> None:
    shell.vx = 0.0
    _fall(state, shell)
    if shell.age >= SHELL_TICKS:
        shell.become("moving")


def _slide(state: State, shell: Enemy) -> None:
    """A shell ploughs through bricks, coins and enemies, and bounces off all else."""
    grid = state.grid
    shell.vx = shell.facing * SHELL_SPEED
    walls = move_x(grid, shell, shell.x + shell.vx)
    if any(grid.at(*cell) != tiles.BRICK for cell in walls):
        shell.facing = -shell.facing
        state.emit("ricochet", shell)
    for cell in walls:
        blocks.strike(state, cell, hard=True)
    _fall(state, shell)
    for column, row, _ in grid.under(shell):
        rewards.collect(state, column, row)
    for other in state.enemies:
        if other is not shell and other.overlaps(shell) and other.active:
            rewards.knock_over(state, other, shell.combo)
            shell.combo += 1


def _lurk(state: State, eel: Enemy) -> None:
    eel.age %= EEL_CYCLE
    if eel.age == EEL_HIDDEN and abs(middle(state.player) - middle(eel)) < EEL_HIDE_RANGE:
        eel.age -= 1
    out = min(eel.age - EEL_HIDDEN, EEL_CYCLE - eel.age) * EEL_SPEED
    eel.y = (eel.home[1] + 1) * TILE - eel.height + clamp(out, 0, eel.height)
    eel.facing = way_to(eel, state.player)


def _flutter(state: State, moth: Enemy) -> None:
    """Two parabolas make a wave that is the same, bit for bit, everywhere."""
    halves, share = divmod(moth.age * 2 / MOTH_CYCLE, 1)
    swing = 4 * share * (1 - share) * (-1 if halves % 2 else 1)
    move_y(state.grid, moth, moth.home[1] * TILE + MOTH_REACH * swing)
    moth.vy, moth.facing = moth.y - moth.was_y, way_to(moth, state.player)


def _fly(state: State, shot: Enemy) -> None:
    shot.vx = shot.facing * SHOT_SPEEDS[shot.kind]
    if move_x(state.grid, shot, shot.x + shot.vx):
        shot.become("squashed")


def _arc(state: State, ember: Enemy) -> None:
    move_x(state.grid, ember, ember.x + ember.vx)
    _fall(state, ember, EMBER_GRAVITY)
    if ember.on_ground:
        ember.become("squashed")


MOVES: dict[Kind, Callable[[State, Enemy], None]] = {
    "acorn": _walk, "snail": _walk, "beetle": _walk, "burr": _walk,
    "eel": _lurk, "moth": _flutter, "dart": _fly, "wave": _fly, "ember": _arc,
}  # fmt: skip


def fire_cannons(state: State) -> None:
    for cannon in state.cannons:
        cannon.fuse -= 1
        if cannon.fuse > 0:
            continue
        cannon.fuse = CANNON_TICKS
        barrel = cell_box(cannon.column, cannon.row)
        way = way_to(barrel, state.player)
        muzzle = (cannon.column + way, cannon.row)
        in_range = CANNON_HOLD_RANGE < abs(middle(state.player) - middle(barrel)) < CANNON_RANGE
        if in_range and state.grid.at(*muzzle) not in tiles.SOLID:
            x, y, width, height = standing(muzzle, ENEMY_SIZES["dart"])
            dart = Enemy(x, y + (TILE - height) / 2, width, height, kind="dart", facing=way)
            dart.home = cannon.column, cannon.row
            state.enemies.append(dart)
            state.emit("fire", dart)
