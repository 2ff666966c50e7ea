import pygame
import pytest

from game.engine.inputs import IDLE
from game.graphics.canvas import Canvas


@pytest.fixture(autouse=True)
def display(monkeypatch):
    """The font needs a display mode to convert to."""
    if not pygame.display.get_surface():
        monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
        pygame.display.set_mode((1, 1))


@pytest.fixture
def run():
    def run(scene, ticks, *codes, held=IDLE):
        for _ in range(ticks):
            scene.tick(dict.fromkeys(codes, True), held)
        return scene.state()

    return run


@pytest.fixture
def patch():
    """Where a colour is on the picture, as pygame counts: (left, top, width, height)."""

    def patch(scene, colour, blend=1.0):
        surface = pygame.Surface(scene.size(upright=False))
        scene.draw(Canvas(surface), blend)
        (box,) = pygame.mask.from_threshold(surface, colour, (70, 100, 70)).get_bounding_rects()
        return tuple(box)

    return patch
