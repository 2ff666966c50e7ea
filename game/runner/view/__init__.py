"""Draws Dune Dash, from the sky forward. The road's surface is y = 0 in the world."""

from collections.abc import Iterable, Sequence

from game.cabinet import Frame
from game.engine.body import Box
from game.engine.rules import Event
from game.graphics.canvas import Canvas
from game.graphics.effects import Effects
from game.runner.rules import State
from game.runner.rules.pace import SIGHT
from game.runner.view.backdrop import draw_backdrop, layout_of
from game.runner.view.feedback import Feedback
from game.runner.view.hero import HeroView, draw_ghost
from game.runner.view.hud import Hud
from game.runner.view.road import draw_advice, draw_gate, draw_things


class RunnerView:
    def __init__(self, state: State, effects: Effects) -> None:
        self._tick = 0
        self._hero = HeroView()
        self._feedback = Feedback(effects)
        self._hud = Hud()
        self._corner = (0.0, 0.0)  # the world's point at the picture's bottom left

    def update(self, state: State, events: Sequence[Event]) -> None:
        self._tick += 1
        self._hero.update(state, events)
        self._feedback.update(state, events, self._tick)
        self._hud.update(state, events)

    def draw(self, canvas: Canvas, state: State, frame: Frame) -> None:
        x, _ = state.player.blended(frame.blend)
        # Measured from the right edge, so a wider picture shows more behind and no more ahead.
        left = x + SIGHT - canvas.width
        self._corner = left, -layout_of(canvas).road
        canvas.look_at(0, 0)
        draw_backdrop(canvas, x, self._tick)
        self._hud.draw_balloon(canvas, frame)
        canvas.look_at(*self._corner)
        draw_gate(canvas, x)
        if frame.ghost:
            draw_ghost(canvas, *frame.ghost, left)
        draw_things(canvas, state.course, left, self._tick)
        draw_advice(canvas, state, frame)
        self._hero.draw(canvas, state, frame.blend)
        self._feedback.particles.draw(canvas, frame.blend)
        canvas.look_at(0, 0)
        self._hud.draw(canvas, state, frame)

    def hitboxes(self, state: State) -> Iterable[Box]:
        left, bottom = self._corner
        for box in (state.player, *state.course.obstacles, *state.course.pickups):
            yield Box(box.x - left, box.y - bottom, box.width, box.height)
