"""100,000 ticks of seeded random input in each game."""

import random
from collections import deque
from dataclasses import fields, is_dataclass
from itertools import cycle

import pygame
import pytest

from game.cabinet import Frame
from game.engine.inputs import ACTIONS, IDLE
from game.graphics.canvas import Canvas
from game.graphics.effects import Effects
from game.shell.table import GAMES, load_game

TICKS = 100_000
LONGEST = 1000  # items: above any level's width, and far below one for each tick of a run


def random_inputs(seed):
    chance, held = random.Random(seed), IDLE
    while True:
        if chance.random() < 0.2:
            action = chance.choice(ACTIONS)
            down = chance.random() < (0.8 if action in ("right", "primary") else 0.3)
            drag = [chance.randint(-127, 127) * (chance.random() < 0.1) for _ in "xy"]
            held = held._replace(**{action: down}, drag_x=drag[0], drag_y=drag[1])
        yield held


def sizes(value, path="state"):
    """The length of every collection in a state, by where it is."""
    if is_dataclass(value):
        for field in fields(value):
            yield from sizes(getattr(value, field.name), f"{path}.{field.name}")
    elif isinstance(value, list | dict | set | deque):
        yield path, len(value)


@pytest.mark.parametrize("name", GAMES)
def test_nothing_is_raised_and_no_list_grows(name):
    pygame.display.init()
    game, canvas = load_game(name), Canvas(pygame.display.set_mode((800, 450)))
    levels, state = cycle(game.levels), None
    for tick, held in zip(range(TICKS), random_inputs(name), strict=False):
        if state is None or state.outcome != "playing" or (game.in_order and tick % 5000 == 0):
            state = game.rules.start(tick, next(levels))
            view = game.view(state, Effects())
        view.update(state, game.rules.step(state, held))
        if tick % 250 == 0:
            view.draw(canvas, state, Frame(0.5, (100, 100), 0, str.upper))
            assert {path: size for path, size in sizes(state) if size > LONGEST} == {}
