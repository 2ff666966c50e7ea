"""The level as it is being edited: backdrop, grid, pieces and the trail of the last run."""

from functools import lru_cache

import pygame

from game.editor.model.draft import Draft
from game.editor.model.trail import Trail
from game.editor.model.viewport import Viewport
from game.editor.view.chunks import Chunks
from game.editor.view.pieces import ghostly
from game.engine.body import Box
from game.graphics.canvas import Canvas
from game.graphics.palette import CORAL, DUSK, ICE, INK, SLATE, WHITE
from game.graphics.sprites import Sprite, blank, centred, finish, flipped, midbottom
from game.platformer.art import sheet
from game.platformer.rules.layout import Sky, World
from game.platformer.rules.tiles import TILE
from game.platformer.view.backdrop import draw_backdrop

HATCH = 16  # px between the stripes over what is outside the level
STEPS_TO_A_PIP = 6  # of the trail


class LevelView:
    def __init__(self) -> None:
        self.chunks = Chunks()

    def draw(self, canvas: Canvas, draft: Draft, viewport: Viewport) -> None:
        """The canvas is just the viewport's part of the picture."""
        level, tile, (left, bottom) = draft.area, viewport.tile, viewport.corner
        x, y = left - level.left * tile, bottom - level.bottom * tile
        canvas.surface.blit(_scenery(canvas.surface.size, draft.world, draft.sky, dim=tile < TILE))
        inside = Box(-x, -y, level.width * tile, level.height * tile)
        _draw_grid(canvas, inside, tile)
        canvas.look_at(x, y)
        canvas.draw_batch(self.chunks.sprites(draft, viewport.seen, tile))
        canvas.look_at(0, 0)


@lru_cache(maxsize=1)
def _scenery(size: tuple[int, int], world: World, sky: Sky, *, dim: bool) -> Sprite:
    """A still backdrop, which is quick to draw. It is dimmed when zoomed out, for contrast."""
    canvas = Canvas(pygame.Surface(size))
    draw_backdrop(canvas, world, sky, 0, 0, 0)
    if dim:
        canvas.shade(SLATE, 190)
    return canvas.surface


def _draw_grid(canvas: Canvas, inside: Box, tile: int) -> None:
    """Dots at the corners of the level's cells, and stripes beyond its edges."""
    surface, whole = canvas.surface, canvas.surface.get_rect()
    edges = inside.x, inside.y, inside.x + inside.width, inside.y + inside.height
    left, bottom, right, top = (
        int(max(-2, min(edge, side + 2))) for edge, side in zip(edges, whole.size * 2, strict=True)
    )
    rect = pygame.Rect(left, whole.height - top, right - left, top - bottom)
    if tile >= TILE:
        surface.set_clip(rect)
        canvas.draw_sprite(_dots(whole.size, tile), inside.x % tile - tile, inside.y % tile - tile)
    for outside in (
        (0, 0, whole.width, rect.top),
        (0, rect.bottom, whole.width, whole.height),
        (0, rect.top, rect.left, rect.height),
        (rect.right, rect.top, whole.width, rect.height),
    ):
        if outside[2] > 0 and outside[3] > 0 and whole.colliderect(outside):
            surface.set_clip(outside)
            x, y = inside.x % HATCH - HATCH, inside.y % HATCH - HATCH
            canvas.draw_sprite(_stripes(whole.size), x, y)
    surface.set_clip(None)
    pygame.draw.rect(surface, DUSK, rect.inflate(4, 4), 2)


def _tiled(size: tuple[int, int], pattern: Sprite) -> Sprite:
    step = pattern.width
    across, up = (range(0, side + step, step) for side in size)
    canvas = Canvas(blank(len(across) * step, len(up) * step))
    row = blank(canvas.width, step)
    row.fblits([(pattern, (x, 0)) for x in across])
    canvas.draw_batch((row, 0, y) for y in up)
    return finish(canvas.surface)


@lru_cache(maxsize=2)
def _dots(size: tuple[int, int], tile: int) -> Sprite:
    cell = Canvas(blank(tile, tile))
    cell.draw_rect(0, 0, 2, 2, WHITE)
    return _tiled(size, cell.surface)


@lru_cache(maxsize=1)
def _stripes(size: tuple[int, int]) -> Sprite:
    cell = Canvas(blank(HATCH, HATCH))
    for step in range(0, HATCH, 2):
        cell.draw_rect(step, step, 2, 2, DUSK)
    return _tiled(size, cell.surface)


@lru_cache(maxsize=1)
def _spot() -> Sprite:
    spot = Canvas(blank(6, 6))
    spot.draw_rect(0, 0, 6, 6, INK)
    spot.draw_rect(1, 1, 4, 4, ICE)
    return finish(spot.surface)


def draw_trail(canvas: Canvas, trail: Trail, viewport: Viewport) -> None:
    zoom, pip = viewport.tile / TILE, sheet("pip/jump")[0]
    canvas.look_at(*viewport.corner)
    steps = trail.steps_in(viewport.seen)
    canvas.draw_batch(
        midbottom(ghostly(flipped(pip) if s.facing < 0 else pip, zoom), s.x * zoom, s.y * zoom)
        for s in steps
        if s.number % STEPS_TO_A_PIP == 0
    )
    canvas.draw_batch(centred(_spot(), s.x * zoom, s.y * zoom) for s in steps)
    for x, y in trail.deaths:
        canvas.draw_text("×", x * zoom, max(y, trail.floor) * zoom, CORAL, 4, "centre")
    canvas.look_at(0, 0)
