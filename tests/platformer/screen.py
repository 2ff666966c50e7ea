"""A scenario with a view, to see what a player would."""

import pygame

from game.cabinet import Frame
from game.engine.inputs import Input
from game.graphics.canvas import Canvas
from game.graphics.effects import Effects
from game.platformer import rules
from game.platformer.view import PlatformerView
from tests.platformer.scenario import Scenario

WIDE, UPRIGHT = (800, 450), (480, 600)


class Screen(Scenario):
    def __init__(self, drawing, size=WIDE, **options):
        super().__init__(drawing, **options)
        pygame.display.init()
        pygame.display.set_mode((1, 1))
        self.canvas = Canvas(pygame.Surface(size))
        self.view = PlatformerView(self.state, Effects())
        self.draw()

    @property
    def camera(self):
        return self.view.framing.camera

    @property
    def chunks(self):
        return self.view.terrain.chunk.cache_info()

    def hold(self, keys="", ticks=1):
        for _ in range(ticks):
            self.step(Input(**dict.fromkeys(keys.split(), True)))
        return self

    def step(self, held):
        events = rules.step(self.state, held) if self.state.outcome == "playing" else ()
        self.events += [event.name for event in events]
        self.view.update(self.state, events)

    def draw(self, ghost=None):
        self.view.draw(self.canvas, self.state, Frame(1.0, ghost, 0, str.upper))

    def pixels(self, box, ghost=None):
        """What is drawn over a box of the world."""
        self.draw(ghost)
        top = self.canvas.height - (box.y + box.height - int(self.camera.y))
        area = (box.x - int(self.camera.x), top, box.width, box.height)
        return pygame.image.tobytes(self.canvas.surface.subsurface(area), "RGB")

    def sees(self, box):
        camera = self.camera
        return camera.contains(box.x, box.y) and camera.contains(
            box.x + box.width - 1, box.y + box.height - 1
        )
