"""The plain Python that games are made of."""

import heapq
import json
import math
import random
from dataclasses import dataclass

import pygame


class Mover(pygame.sprite.Sprite):
    def __init__(self, number):
        super().__init__()
        self.rect = pygame.Rect(number, number * 7 % 600, 16, 16)
        self.position, self.velocity = pygame.Vector2(self.rect.center), pygame.Vector2(3, 1)
        self.speed = number % 5 + 1

    def update(self):
        self.rect.x += self.speed
        if self.rect.left > 800:
            self.rect.right = 0

    def steer(self):
        self.position += self.velocity.rotate(self.speed) * 0.016
        self.rect.center = self.position


@dataclass
class Particle:
    x: float = 0.0
    y: float = 0.0
    angle: float = 1.0

    def move(self, dt):
        self.x += math.cos(self.angle) * dt
        self.y = min(self.y + math.sin(self.angle) * dt, 600.0)
        self.angle = (self.angle + 0.1) % 6.28


def life(grid):
    side = len(grid)
    return [
        [
            sum(grid[(y + j) % side][(x + i) % side] for i in (-1, 0, 1) for j in (-1, 0, 1)) == 3
            for x in range(side)
        ]
        for y in range(side)
    ]


def find_path(side=16):
    frontier, seen = [(0, (0, 0))], {(0, 0)}
    while frontier:
        cost, (x, y) = heapq.heappop(frontier)
        for step in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if step not in seen and 0 <= step[0] < side and 0 <= step[1] < side:
                seen.add(step)
                heapq.heappush(frontier, (cost + 1, step))


def minimax(depth, turn=1):
    if depth == 0:
        return turn
    best = -9
    for move in range(3):
        best = max(best, move - minimax(depth - 1, -turn))
    return best


def work():
    movers, dice = pygame.sprite.Group(map(Mover, range(500))), random.Random(1)
    particles, player = [Particle() for _ in range(500)], Mover(9)
    grid = [[dice.randrange(2) for _ in range(12)] for _ in range(12)]
    tiles = {f"{x};{y}": {"kind": "grass", "at": [x, y]} for x in range(20) for y in range(10)}
    level = json.dumps(tiles)
    return {
        "update 500 sprites": movers.update,
        "500 sprites with vectors": lambda: [each.steer() for each in movers],
        "spritecollide": lambda: pygame.sprite.spritecollide(player, movers, False),
        "make 100 sprites": lambda: pygame.sprite.Group(map(Mover, range(100))).empty(),
        "500 particles": lambda: [each.move(0.016) for each in particles],
        "a grid of cells": lambda: life(grid),
        "find a path": find_path,
        "minimax": lambda: minimax(5),
        "tiles by name": lambda: [tiles.get(f"{x};{y}") for x in range(20) for y in range(20)],
        "format numbers": lambda: [f"{n:05d} {n / 7:.2f}" for n in range(200)],
        "random numbers": lambda: [dice.randint(0, 99) + dice.random() for _ in range(200)],
        "sort by depth": lambda: sorted(movers, key=lambda each: each.rect.bottom),
        "read JSON": lambda: json.loads(level),
    }
