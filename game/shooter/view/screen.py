"""The whole picture, from the back to the front. Bullets are drawn over all else in the field."""

from collections.abc import Iterator, Sequence

from game.cabinet import Frame
from game.engine.body import Box
from game.engine.rules import Event
from game.graphics.canvas import Canvas
from game.graphics.effects import Effects
from game.shooter.rules.bullets import HIT_RADIUS
from game.shooter.rules.state import State
from game.shooter.view.backdrop import Backdrop
from game.shooter.view.banners import Banners
from game.shooter.view.creatures import Creatures, draw_bullets, draw_warnings
from game.shooter.view.feedback import Feedback
from game.shooter.view.hud import WIDE_LAYOUT, draw_hud, layout_of
from game.shooter.view.ship import draw_ghost, draw_marks, placed_pickups, placed_ship, placed_shots


class ShooterView:
    def __init__(self, state: State, effects: Effects) -> None:
        self._backdrop = Backdrop(state)
        self._banners = Banners(state)
        self._creatures = Creatures(effects)
        self._feedback = Feedback(effects)
        self._corner = WIDE_LAYOUT.field

    def update(self, state: State, events: Sequence[Event]) -> None:
        self._backdrop.update(state)
        self._banners.update(state, events)
        self._creatures.update(state)
        self._feedback.update(state, events)

    def draw(self, canvas: Canvas, state: State, frame: Frame) -> None:
        blend = frame.blend if state.outcome == "playing" else 1.0
        self._corner = x, y = layout_of(canvas.width, canvas.height).field
        canvas.look_at(-x, -y)
        self._backdrop.draw(canvas, blend)
        if frame.ghost:
            draw_ghost(canvas, *frame.ghost, state.tick)
        canvas.draw_batch(placed_shots(state, blend))
        canvas.draw_batch(self._creatures.placed(state, blend))
        self._banners.draw(canvas, state)
        self._feedback.draw(canvas, blend)
        canvas.draw_batch(placed_pickups(state, blend))
        canvas.draw_batch(placed_ship(state, blend))
        draw_warnings(canvas, state)
        draw_marks(canvas, state.player, blend)
        draw_bullets(canvas, state, blend)
        canvas.look_at(0, 0)
        draw_hud(canvas, state, frame)  # which also covers whatever hangs over the field's edge

    def hitboxes(self, state: State) -> Iterator[Box]:
        x, y = self._corner
        for body in (state.player, *state.enemies):
            yield Box(x + body.x, y + body.y, body.width, body.height)
        for bullet in state.bullets:
            reach = HIT_RADIUS[bullet.shape]
            yield Box(x + bullet.x - reach, y + bullet.y - reach, 2 * reach, 2 * reach)
