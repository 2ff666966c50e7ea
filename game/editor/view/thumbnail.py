"""A level's picture in My levels. What is saved is a small level: its most varied part."""

import pygame

from game.editor.model.area import Area
from game.editor.model.draft import Draft
from game.editor.view.chunks import Chunks
from game.engine.errors import BadInput
from game.graphics.canvas import Canvas
from game.graphics.palette import DUSK
from game.graphics.sprites import Sprite
from game.platformer.rules.tiles import TILE
from game.platformer.view.backdrop import draw_backdrop

COLUMNS, ROWS = 22, 11
CANDIDATES = 12  # parts of the level that are looked at
SIZE = (220, 110)  # px


def excerpt(draft: Draft) -> str:
    level = draft.area
    step = max(COLUMNS // 2, level.width // CANDIDATES)
    lefts = range(level.left, max(level.left, level.right - COLUMNS) + 1, step)
    parts = (Area(left, level.bottom, COLUMNS, ROWS) for left in lefts)
    fullest = max(parts, key=lambda part: len(set("".join(draft.symbols(part)))))
    looks = Draft(fullest, (), world=draft.world, sky=draft.sky)
    return looks.text_of(draft.copy(fullest)._replace(signs={}))


def thumbnail(excerpt: str) -> Sprite:
    canvas = Canvas(pygame.Surface((COLUMNS * TILE, ROWS * TILE)))
    try:
        draft = Draft.from_text(excerpt, shared=True)
    except BadInput:  # a level is worth listing whatever became of its picture
        canvas.clear(DUSK)
    else:
        draw_backdrop(canvas, draft.world, draft.sky, 0, 0, 0)
        canvas.draw_batch(Chunks().sprites(draft, Area(0, 0, COLUMNS, ROWS), TILE))
    return pygame.transform.smoothscale(canvas.surface, SIZE)
