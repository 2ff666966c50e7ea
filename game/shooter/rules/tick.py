"""One tick of Star Tide, in the order that things happen."""

from game.engine.errors import BadInput
from game.engine.inputs import Input
from game.engine.rng import Rng
from game.engine.rules import Event, Level
from game.shooter.rules import chain, combat, director
from game.shooter.rules.bullets import fire, move_bullets
from game.shooter.rules.collide import first_touch
from game.shooter.rules.difficulty import DIFFICULTIES
from game.shooter.rules.pickups import move_pickups
from game.shooter.rules.ship import fly, new_ship
from game.shooter.rules.state import ENDLESS, State
from game.shooter.rules.things import HEIGHT, WIDTH, Enemy
from game.shooter.rules.weapons import move_shots, shoot

ENDLESS_POWER = 3  # what the endless level starts with
GONE = 40  # px beyond the field
RAM_FORGIVEN = 3  # px of a creature's edge that the ship may brush


def start(seed: int, level: Level) -> State:
    if level.id not in DIFFICULTIES:
        raise BadInput(f"Star Tide's levels are {', '.join(DIFFICULTIES)}: it has no others.")
    difficulty = DIFFICULTIES[level.id]
    state = State(new_ship(), Rng(seed), level.id, difficulty, difficulty.lives)
    state.player.shield = difficulty.shielded
    state.rest = director.OPENING_TICKS
    if level.id == "endless":
        state.stage, state.player.power = ENDLESS, ENDLESS_POWER
    return state


def step(state: State, held: Input) -> list[Event]:
    state.events = []
    state.tick += 1
    state.calm = max(0, state.calm - 1)
    _control_ship(state, held)
    director.direct(state)
    in_wave = bool(state.enemies) and not state.boss
    _move_enemies(state)
    move_shots(state)
    combat.clear_away(state)
    move_bullets(state)
    _ram(state)
    move_pickups(state)
    if combat.targets(state):
        chain.drain(state)
    if in_wave and not state.enemies:
        director.hurry(state)
    return state.events


def _control_ship(state: State, held: Input) -> None:
    ship = state.player
    ship.remember()
    ship.reload = max(0, ship.reload - 1)
    ship.invulnerable = max(0, ship.invulnerable - 1)
    bomb_pressed, ship.bomb_held = held.special and not ship.bomb_held, held.special
    if ship.wrecked:
        _wait_out_wreck(state)
        return
    fly(ship, held)
    if held.primary:
        shoot(state)
    if bomb_pressed and state.bombs:
        combat.set_off_bomb(state)


def _wait_out_wreck(state: State) -> None:
    ship = state.player
    if ship.wrecked == 1 and not state.lives:
        state.outcome = "won" if state.victorious else "lost"
        return
    ship.wrecked -= 1
    if not ship.wrecked:
        state.tell("relaunch", *ship.centre)


def _move_enemies(state: State) -> None:
    for enemy in state.enemies:
        enemy.remember()
        enemy.age += 1
        enemy.kind.move(enemy, state.player)
        enemy.x += enemy.vx
        enemy.y += enemy.vy
        if enemy.health > 0:
            fire(state, enemy)
    state.enemies = [enemy for enemy in state.enemies if not _gone(enemy)]


def _gone(enemy: Enemy) -> bool:
    beside = not -GONE < enemy.x + enemy.width / 2 < WIDTH + GONE
    return beside or enemy.y + enemy.height < -GONE or (enemy.y > HEIGHT + GONE and enemy.vy > 0)


def _ram(state: State) -> None:
    ship = state.player
    x, y = ship.centre
    for enemy in state.enemies:
        if first_touch(x, y, ship.vx, ship.vy, -RAM_FORGIVEN, enemy) is not None:
            combat.hurt_ship(state)
