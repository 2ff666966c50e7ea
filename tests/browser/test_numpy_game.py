"""A game that makes its picture and its sound with NumPy."""

from tests.browser.hosts import hosting
from tests.sites import build_site

GAME = """
# /// script
# dependencies = ["numpy==1.26"]
# ///
import asyncio
import numpy as np
import pygame

async def main():
    pygame.init()
    screen = pygame.display.set_mode((64, 64))
    wave = np.random.default_rng(1).integers(-9000, 9000, (4410, 2), dtype=np.int16)
    sound = pygame.sndarray.make_sound(wave)
    sound.play()
    pixels = np.zeros((64, 64, 3), np.uint8)
    pixels[..., 1] = 255 * np.array_equal(pygame.sndarray.array(sound), wave)
    while True:
        pygame.event.pump()
        pygame.surfarray.blit_array(screen, pixels)
        pygame.display.flip()
        await asyncio.sleep(0)

asyncio.run(main())
"""


def test_it_plays_whatever_version_it_asks_for(page, tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/main.py").write_text(GAME)
    build_site(tmp_path / "site", tmp_path / "game")
    assert "NumPy Developers" in (tmp_path / "site/licenses.txt").read_text("utf-8")
    with hosting(tmp_path / "site") as host:
        page.open(host.url)
        page.wait(lambda: page.pixel(32, 32) == (0, 255, 0), "the array's green")
