"""The ship, its shots and what it can pick up."""

from collections.abc import Iterator

from game.engine.maths import clamp
from game.graphics.canvas import Canvas
from game.graphics.palette import ICE, INK, MINT, RED, WHITE
from game.graphics.sprites import PIXEL, Placed, Sprite, animate, centred, faded, silhouette
from game.shooter.art import sheet
from game.shooter.rules.ship import HITBOX
from game.shooter.rules.state import State
from game.shooter.rules.things import WIDTH, Ammo, Prize, Ship

AMMO_FRAMES: dict[Ammo, int] = {"bolt": 0, "spark": 1, "lance": 2, "seeker": 3}
PRIZES: tuple[Prize, ...] = ("power", "shield", "bomb", "life")
POD_POWER = 4  # from here on, two pods fly alongside
HULL_DROP = 4  # px, which puts the hitbox in the porthole
LAST_SAFE_TICKS = 40  # the ring of safety slows, as a warning


def badge(prize: Prize) -> Sprite:
    return sheet("pickups")[PRIZES.index(prize)]


def placed_shots(state: State, blend: float) -> Iterator[Placed]:
    frames, back = sheet("shots"), 1 - blend
    for shot in state.shots:
        sprite = frames[AMMO_FRAMES[shot.ammo]]
        yield centred(sprite, shot.x - shot.vx * back, shot.y - shot.vy * back)


def placed_pickups(state: State, blend: float) -> Iterator[Placed]:
    star, back = animate(sheet("star"), state.tick), 1 - blend
    for pickup in state.pickups:
        sprite = star if pickup.prize == "star" else badge(pickup.prize)
        yield centred(sprite, pickup.x - pickup.vx * back, pickup.y - pickup.vy * back)


def _middle(ship: Ship, blend: float) -> tuple[float, float]:
    x, y = ship.blended(blend)
    return x + ship.width / 2, y + ship.height / 2


def placed_ship(state: State, blend: float) -> Iterator[Placed]:
    ship, (x, y) = state.player, _middle(state.player, blend)
    if ship.respawn_ticks:
        return
    y -= HULL_DROP
    bank = 1 + (ship.vx > 1) - (ship.vx < -1)
    yield centred(sheet("ship")[2 * bank + state.tick // 4 % 2], x, y)
    for side in (-1, 1) if ship.power >= POD_POWER else ():
        yield centred(
            sheet("pod")[0], x + side * (24 if ship.focused else 30), y + 6 * ship.focused
        )
    if ship.shield:
        yield centred(animate(sheet("bubble")[:4], state.tick), x, y)
    if ship.invulnerable:
        pace = 2 if ship.invulnerable > LAST_SAFE_TICKS else 10
        yield centred(animate(sheet("bubble")[4:], state.tick, pace), x, y)


def draw_ghost(canvas: Canvas, x: float, y: float, tick: int) -> None:
    """The ship being raced. It is pale, and under all that can hurt, so that it hides nothing."""
    x, y = x + HITBOX / 2, y + HITBOX / 2 - HULL_DROP
    sprite = sheet("ship")[2 + tick // 4 % 2]
    layers = faded(sprite, 150), faded(silhouette(sprite, ICE), 130)
    canvas.draw_batch(centred(layer, x, y) for layer in layers)
    label_y = y - 44 if y > 100 else y + 32  # the hints are along the bottom
    canvas.draw_text("Ghost", clamp(x, 32, WIDTH - 32), label_y, ICE, align="centre")


def draw_marks(canvas: Canvas, ship: Ship, blend: float) -> None:
    """The hitbox while focused, and the place a quick finger has sent the ship to."""
    x, y = _middle(ship, blend)
    if ship.focused and not ship.respawn_ticks:
        canvas.draw_circle(x, y, 20, MINT, 1)
        for edge, colour in ((2 * PIXEL, INK), (PIXEL, RED), (0, WHITE)):
            side = ship.width + 2 * edge
            canvas.draw_rect(x - side / 2, y - side / 2, side, side, colour)
    if abs(ship.drag_lag_x) + abs(ship.drag_lag_y) > 16:
        canvas.draw_circle(x + ship.drag_lag_x, y + ship.drag_lag_y, 6, MINT, PIXEL)
