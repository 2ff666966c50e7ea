import pygame
import pytest

from game.graphics import text
from game.graphics.camera import Camera
from game.graphics.canvas import Canvas, from_screen
from game.graphics.effects import Effects
from game.graphics.palette import RED
from game.graphics.particles import MAX_PARTICLES, Particles


@pytest.fixture
def canvas():
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    return Canvas(pygame.Surface((100, 80)))


def inked(canvas):
    """The area that is not black, as pygame counts: left, top, width, height."""
    canvas.surface.set_colorkey("black")
    return tuple(canvas.surface.get_bounding_rect())


def red_block():
    block = pygame.Surface((30, 20))
    block.fill(RED)
    return block


@pytest.mark.parametrize(
    "draw",
    [
        lambda canvas, x, y: canvas.draw_rect(x, y, 30, 20, RED),
        lambda canvas, x, y: canvas.draw_sprite(red_block(), x, y),
        lambda canvas, x, y: canvas.draw_batch([(red_block(), x, y)]),
    ],
)
@pytest.mark.parametrize(
    ("eye", "x", "y", "area"),
    [
        ((0, 0), 10, 5, (10, 55, 30, 20)),
        ((0, 0), -10.5, 70.5, (0, 0, 19, 10)),
        ((200, 100), 210, 105, (10, 55, 30, 20)),
    ],
)
def test_y_counts_up_from_the_bottom_left_corner(canvas, draw, eye, x, y, area):
    canvas.look_at(*eye)
    draw(canvas, x, y)
    assert inked(canvas) == area


def test_a_pointer_goes_through_the_same_flip():
    assert from_screen((800, 400), 0.25, 0.25) == (200, 300)


@pytest.mark.parametrize(("align", "left"), [("left", 50), ("centre", 45), ("right", 40)])
def test_text_stands_on_its_baseline(canvas, align, left):
    canvas.draw_text("H", 50, 10, align=align, outline=None)
    assert inked(canvas) == (left, 56, 10, 14)


def test_wrapping_breaks_at_spaces_and_inside_long_words(canvas):
    assert text.wrap("one two\nHHHHHH", 50) == ["one", "two", "HHHH", "HH"]


@pytest.mark.parametrize("hertz", [30, 60, 144])
def test_the_camera_follows_at_rate_five_whatever_the_frame_rate(hertz):
    camera = Camera(0, 0, 800, 450)
    for _ in range(hertz):
        camera.follow(1000, 0, 1 / hertz)
    assert camera.x == pytest.approx(993.262, abs=0.001)


@pytest.mark.parametrize(("on", "most"), [(True, 3), (False, 0)])
def test_no_second_holds_more_than_three_flashes(canvas, on, most):
    effects, light = Effects(), [0]
    effects.flashes_on = on
    for _ in range(300):
        effects.update()
        effects.flash()
        canvas.clear("black")
        effects.draw(canvas)
        light.append(canvas.surface.get_at((0, 0)).r)
    rises = [light[tick + 1] > light[tick] for tick in range(300)]
    assert max(sum(rises[tick : tick + 60]) for tick in range(240)) == most


@pytest.mark.parametrize("on", [True, False])
def test_shake_obeys_its_setting(canvas, on):
    effects = Effects()
    effects.shake_on = on
    effects.shake(12)
    effects.update()
    canvas.draw_rect(40, 30, 10, 10, RED)
    effects.draw(canvas)
    assert (inked(canvas) != (40, 40, 10, 10)) == on


def test_particles_are_bounded_and_die(canvas):
    particles = Particles()
    particles.burst(50, 40, [RED], count=5000, life=20)
    particles.update()
    particles.draw(canvas, 1)
    assert len(particles.alive) == MAX_PARTICLES
    assert canvas.surface.get_at((50, 40))[:3] == RED
    for _ in range(21):
        particles.update()
    assert particles.alive == []
