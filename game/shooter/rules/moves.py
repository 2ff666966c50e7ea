"""How creatures swim. Each function sets one creature's vx and vy for this tick."""

from collections.abc import Callable

from game.shooter.rules.compass import DOWN, bearing, heading, limited, sine
from game.shooter.rules.things import HEIGHT, WIDTH, Enemy, Ship

SHOAL_SPEED = 3.0  # px a tick
DIVE_SPEED = 7.0
DIVE_LOCK_TICK = 60  # a diver stops following the ship here, and shows its line
DIVE_TICK = 100
HOVER_TICKS = 400
BOSS_Y = HEIGHT - 100
BOSS_SPEED = 2.4  # the most


def drift(enemy: Enemy, ship: Ship) -> None:
    """Straight down, in pulses."""
    enemy.vx, enemy.vy = 0.0, -1.2 - 0.6 * sine(enemy.age * 6)


def sink(enemy: Enemy, ship: Ship) -> None:
    """Down and a little across, slowly."""
    enemy.vx, enemy.vy = 0.15 * enemy.side, -0.8


def weave(enemy: Enemy, ship: Ship) -> None:
    enemy.vx, enemy.vy = 2.6 * enemy.side * sine(enemy.age * 3 + 90), -1.4


def dive(enemy: Enemy, ship: Ship) -> None:
    """Stop, take aim, wait long enough to be dodged, and charge."""
    if enemy.age < DIVE_LOCK_TICK:
        (x, y), (ship_x, ship_y) = enemy.centre, ship.centre
        enemy.degrees = bearing(ship_x - x, ship_y - y)
        _settle(enemy, 0.08)
    else:
        speed = DIVE_SPEED if enemy.age >= DIVE_TICK else -0.3
        enemy.vx, enemy.vy = heading(enemy.degrees, speed)


def hover(enemy: Enemy, ship: Ship) -> None:
    """Hold a place to shoot from, then leave the way it came."""
    if enemy.age < HOVER_TICKS:
        _settle(enemy, 0.05)
        enemy.vx = 0.4 * enemy.side * sine(enemy.age * 2)
    else:
        enemy.vy += 0.05


def _settle(enemy: Enemy, share: float) -> None:
    enemy.vx, enemy.vy = 0.0, (HEIGHT - enemy.depth - enemy.centre[1]) * share


def follow_path(enemy: Enemy, ship: Ship) -> None:
    """Each fish of a shoal makes the same turns at the same places, so they keep formation."""
    turned, left = 0, max(0, enemy.age)
    for ticks, turn in enemy.path:
        turned += min(ticks, left) * turn
        left = max(0, left - ticks)
    enemy.degrees = (DOWN + turned * enemy.side) % 360
    enemy.vx, enemy.vy = heading(enemy.degrees, SHOAL_SPEED)


def patrol(across: int, up: int, pace: int) -> Callable[[Enemy, Ship], None]:
    """A boss's figure of eight, reaching that many px each way, at `pace` degrees a tick."""

    def move(enemy: Enemy, ship: Ship) -> None:
        degrees = max(0, enemy.age) * pace
        x = WIDTH / 2 + across * enemy.side * sine(degrees)
        _head_for(enemy, x, BOSS_Y + up * sine(2 * degrees), BOSS_SPEED)

    return move


def stalk(enemy: Enemy, ship: Ship) -> None:
    """A boss creeps to get above the ship."""
    x = min(max(ship.centre[0], enemy.width / 2), WIDTH - enemy.width / 2)
    _head_for(enemy, x, BOSS_Y, 0.6)


def _head_for(enemy: Enemy, x: float, y: float, speed: float) -> None:
    own_x, own_y = enemy.centre
    enemy.vx, enemy.vy = limited((x - own_x) / 16, (y - own_y) / 16, speed)
