"""What the compiler is shown as typical Python. None of it is in the benchmark of single calls."""

import importlib
import io
import math
import random
import time
import unittest

import pygame

from game.cabinet import Frame
from game.engine.run import Run
from game.graphics.canvas import Canvas
from game.graphics.effects import Effects
from game.scene import WIDE
from game.shell.table import GAMES, load_game
from tests.bench.players import restless_inputs

CPYTHON_TESTS = """dataclasses deque dictviews enumerate float fstring functools generators
    heapq json listcomps property random set sort super"""


def play_arcade():
    canvas, frame = Canvas(pygame.display.get_surface()), Frame(0.5, None, 0, str)
    for name in GAMES:
        game = load_game(name)
        run = Run(name, game.rules, random.choice(game.levels), random.randrange(1000))
        view = game.view(run.state, Effects())
        for held in restless_inputs(300):
            if not run.over:
                view.update(run.state, run.step(held))
                view.draw(canvas, run.state, frame)


class Bee(pygame.sprite.Sprite):
    """In the style of a first tutorial, which the arcade's own games are not."""

    def __init__(self, *groups):
        super().__init__(*groups)
        self.image = pygame.Surface((4, 4))
        self.rect = self.image.get_rect(center=(random.randint(0, 800), random.randrange(450)))
        self.heading = pygame.Vector2(1, 0).rotate(random.uniform(0, 360))
        self.age, self.mood = 0, random.choice(["calm", "cross"])

    def update(self, hive, flowers):
        self.age += 1
        speed = 3.5 if self.mood == "cross" else 2
        self.rect.x += round(self.heading.x * speed)
        self.rect.y += int(self.heading.y * speed + math.sin(self.age / 5))
        away = math.hypot(self.rect.centerx - hive[0], self.rect.centery - hive[1])
        if away > 200 or abs(self.rect.top) < 5:
            self.heading = (pygame.Vector2(hive) - self.rect.center).normalize()
        cell = f"{self.rect.left // 32},{max(0, self.rect.bottom) // 32}"
        if cell in flowers and flowers[cell].colliderect(self.rect) and random.random() < 0.1:
            self.kill()


def play_with_sprites():
    screen, font, bees = pygame.display.get_surface(), pygame.Font(), pygame.sprite.Group()
    flowers = {f"{n},{n % 9}": pygame.Rect(n * 32, n % 9 * 32, 32, 32) for n in range(25)}
    for frame in range(100):
        pygame.event.get()
        while len(bees) < 200:
            Bee(bees)
        bees.update((400, 225), flowers)
        first = min(bees, key=lambda bee: bee.age)
        near = pygame.sprite.spritecollide(first, bees, False)
        bees.draw(screen)
        screen.blit(font.render(f"{len(near)} at {frame / 60:.1f}", True, "white"), (5, 5))


def run_cpython_tests():
    for name in CPYTHON_TESTS.split():
        module = importlib.import_module(f"test.test_{name}")
        tests = unittest.defaultTestLoader.loadTestsFromModule(module)
        unittest.TextTestRunner(io.StringIO()).run(tests)


def run():
    """The two kinds of game each get as long as CPython's tests take."""
    pygame.init()
    pygame.display.set_mode(WIDE, depth=32)
    began = time.monotonic()
    run_cpython_tests()
    seconds = time.monotonic() - began
    for play in play_arcade, play_with_sprites:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            play()
