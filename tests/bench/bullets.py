"""What a frame of Star Tide costs with 100, 1,000 and 10,000 bullets in the air.

`python -m tests.bench.bullets` runs it natively. It imports only the game and pygame, so the same
source can be run in the page.
"""

import os
from time import perf_counter

import pygame

from game.cabinet import Frame
from game.engine.inputs import Input
from game.engine.rng import Rng
from game.engine.rules import Level
from game.graphics.canvas import Canvas
from game.graphics.effects import Effects
from game.scene import WIDE
from game.shooter import rules
from game.shooter.rules.bosses import QUEEN
from game.shooter.rules.compass import DOWN
from game.shooter.rules.director import spawn
from game.shooter.rules.pickups import MAX_POWER
from game.shooter.rules.things import HEIGHT, WIDTH, Bullet, Spawn
from game.shooter.view.screen import ShooterView

COUNTS = (100, 1_000, 10_000)
WARM_UP, FRAMES = 150, 240
FIRE = Input(primary=True)
FRAME = Frame(blend=0.5, ghost=None, best=0, button_name=str)
LANE = 10  # px kept clear on each side of the ship: it is grazed all the time, and never hit


class Storm:
    """The real rules and view: a ship at full power fires on a boss, through a rain of bullets."""

    def __init__(self, count):
        self.count, self.rng = count, Rng(count)
        self.state = state = rules.start(1, Level("normal"))
        state.player.power = MAX_POWER
        spawn(state, Spawn(0, QUEEN._replace(health=10**9, guns=()), WIDTH / 2))
        state.bullets = [self._bullet(self.rng.between(0, HEIGHT)) for _ in range(count)]
        self.view = ShooterView(state, Effects())

    def _bullet(self, y):
        x = WIDTH / 2 + self.rng.pick((-1, 1)) * self.rng.between(LANE, WIDTH / 2)
        shape = self.rng.pick(("pearl", "pearl", "needle", "orb"))
        return Bullet(x, y, 0.0, -self.rng.between(1, 3), shape, DOWN)

    def tick(self):
        state = self.state
        self.view.update(state, rules.step(state, FIRE))
        assert not state.player.invulnerable, "a hit has cleared the bullets"
        state.bullets += [
            self._bullet(float(HEIGHT)) for _ in range(self.count - len(state.bullets))
        ]

    def draw(self, canvas):
        self.view.draw(canvas, self.state, FRAME)


def _time(count, canvas):
    storm, times = Storm(count), []
    for _ in range(WARM_UP + FRAMES):
        began = perf_counter()
        storm.tick()
        ticked = perf_counter()
        storm.draw(canvas)
        pygame.display.flip()
        times.append((1000 * (ticked - began), 1000 * (perf_counter() - ticked)))
    ticks, draws = zip(*times[WARM_UP:], strict=True)
    frames = sorted(map(sum, times[WARM_UP:]))
    return {
        "update_ms": round(sum(ticks) / FRAMES, 2),
        "render_ms": round(sum(draws) / FRAMES, 2),
        "median_ms": round(frames[FRAMES // 2], 2),
        "p99_ms": round(frames[FRAMES * 99 // 100], 2),
    }


def measure():
    """For each count: the mean update and render, and the whole frame's median and worst 1%."""
    canvas = Canvas(pygame.display.get_surface() or pygame.display.set_mode(WIDE))
    return {str(count): _time(count, canvas) for count in COUNTS}


if __name__ == "__main__":
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    for count, figures in measure().items():
        print(f"{count:>6} bullets", *(f"{name} {ms:6.2f}" for name, ms in figures.items()))
