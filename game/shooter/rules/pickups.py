"""Stars and upgrades: they sink slowly, and fly to a ship that comes near."""

from game.engine.maths import approach, clamp
from game.shooter.rules import chain
from game.shooter.rules.compass import limited
from game.shooter.rules.state import State
from game.shooter.rules.things import HEIGHT, WIDTH, Pickup, Prize

MAX_POWER = 5
MAX_BOMBS = 5
MAX_LIVES = 6
STAR_POINTS = 20
UNUSED_UPGRADE_POINTS = 1000  # for an upgrade that the ship has no room for
SINK_SPEED = 1.3  # px a tick
PULL_SPEED = 8.0
PULL_RANGE = 70  # px
CATCH_RANGE = 16
MARGIN = 14  # px kept from the sides, so that every pickup can be reached


def drop(state: State, prize: Prize, x: float, y: float, *, pulled: bool = False) -> None:
    vx, vy = state.rng.between(-2, 2), state.rng.between(0, 2)
    state.pickups.append(Pickup(x, min(y, HEIGHT - 3 * MARGIN), vx, vy, prize, pulled))


def move_pickups(state: State) -> None:
    ship_x, ship_y = state.player.centre
    flying, left = not state.player.respawn_ticks, []
    for pickup in state.pickups:
        dx, dy = ship_x - pickup.x, ship_y - pickup.y
        squared = dx * dx + dy * dy
        if flying and squared < CATCH_RANGE * CATCH_RANGE:
            _collect(state, pickup)
            continue
        pickup.pulled = flying and (pickup.pulled or squared < PULL_RANGE * PULL_RANGE)
        if pickup.pulled:
            pickup.vx, pickup.vy = limited(dx, dy, PULL_SPEED)
        else:
            pickup.vx = approach(pickup.vx, 0, 0.06)
            pickup.vy = approach(pickup.vy, -SINK_SPEED, 0.1)
        pickup.x = clamp(pickup.x + pickup.vx, MARGIN, WIDTH - MARGIN)
        pickup.y += pickup.vy
        if pickup.y > -MARGIN:
            left.append(pickup)
    state.pickups = left


def _collect(state: State, pickup: Pickup) -> None:
    chain.refill_timer(state)
    if pickup.prize == "star":
        state.emit("star", pickup.x, pickup.y, chain.award(state, STAR_POINTS))
    elif _upgrade(state, pickup.prize):
        state.emit(f"got_{pickup.prize}", pickup.x, pickup.y)
    else:
        state.emit("bonus", pickup.x, pickup.y, chain.award(state, UNUSED_UPGRADE_POINTS))


def _upgrade(state: State, prize: Prize) -> bool:
    """False if the ship has no room for it."""
    ship = state.player
    if prize == "power" and ship.power < MAX_POWER:
        ship.power += 1
    elif prize == "shield" and not ship.shield:
        ship.shield = True
    elif prize == "bomb" and state.bombs < MAX_BOMBS:
        state.bombs += 1
    elif prize == "life" and state.lives < MAX_LIVES:
        state.lives += 1
    else:
        return False
    return True
