"""Our copy from SDL's window to the canvas (additions/present.c), in a real browser."""

import pytest

from tests.bench.bare import evaluate, open_bare_page, write_bare_page
from tests.bench.host import hosted
from tests.browser.browsers import started

CANVAS_BYTES = """
const canvas = document.getElementById("canvas");
return Array.from(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data);
"""
NOISY_WINDOW = """
import pygame, random
screen = pygame.display.set_mode({size})
screen.get_buffer().write(random.Random(1).randbytes(4 * screen.width * screen.height))
pygame.display.flip()
shown = screen.copy()
"""
SHOWN_BYTES = (
    "[v for y in range(shown.height) for x in range(shown.width) for v in shown.get_at((x, y))]"
)


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    page = write_bare_page(tmp_path_factory.mktemp("bare") / "page", "ours", {})
    with hosted(page) as host, started("chromium") as browser:
        yield open_bare_page(browser, host.url)


@pytest.mark.parametrize("size", [(3, 2), (23, 9), (8, 8)])
def test_flip_shows_every_pixel_opaque(browser, size):
    expected = evaluate(browser, NOISY_WINDOW.format(size=size) + SHOWN_BYTES)
    assert len(expected) == 4 * size[0] * size[1]
    assert browser.execute_script(CANVAS_BYTES) == expected


def test_update_shows_only_the_rectangles_given(browser):
    update = """
screen.fill((250, 100, 10))
areas = [(1, 2, 7, 3), (20, 7, 99, 99)]
pygame.display.update(areas)
for area in areas:
    shown.fill((250, 100, 10), area)
"""
    expected = evaluate(browser, NOISY_WINDOW.format(size=(23, 9)) + update + SHOWN_BYTES)
    assert browser.execute_script(CANVAS_BYTES) == expected
