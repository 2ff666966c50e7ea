"""The bars around the level: buttons, the title and the map. They are drawn only when changed."""

from typing import NamedTuple

import pygame

from game.editor.commands import ChooseTool, Edit
from game.editor.model.draft import Draft
from game.editor.model.problems import Problem
from game.editor.model.tools import Tool
from game.editor.model.viewport import Viewport
from game.editor.toolbar import Layout
from game.editor.view.buttons import draw_command, draw_piece_button
from game.editor.view.overview import overview
from game.engine.body import Box
from game.engine.maths import clamp
from game.graphics.canvas import Canvas
from game.graphics.palette import INK, NIGHT, RED, WHITE, Colour
from game.graphics.sprites import COLOUR_KEY, PIXEL, Sprite, blank, finish
from game.graphics.text import text_width
from game.platformer.rules.layout import Sky, World
from game.platformer.rules.tiles import EMPTY
from game.shell.screens.widgets import shortened

MOST_MAP_PX = 4  # to a column, so that a short level is not stretched
MOST_MAP_PROBLEMS = 40


class Status(NamedTuple):
    words: str
    colour: Colour


class BarState(NamedTuple):
    """All that the buttons and the title show."""

    tool: Tool
    brush: str
    pieces: str
    world: World
    sky: Sky
    off: tuple[Edit, ...]  # the commands that would do nothing
    title: str
    status: Status


def map_box(layout: Layout, draft: Draft) -> Box:
    room = layout.map
    return Box(room.x, room.y, min(room.width, draft.area.width * MOST_MAP_PX), room.height)


class Bars:
    def __init__(self) -> None:
        self._bars: tuple[object, Sprite] | None = None
        self._map: tuple[object, Sprite] | None = None

    def draw(self, canvas: Canvas, layout: Layout, state: BarState) -> None:
        if not self._bars or self._bars[0] != (layout.size, state):
            self._bars = (layout.size, state), _bars(layout, state)
        canvas.draw_sprite(self._bars[1], 0, 0)

    def draw_map(
        self, canvas: Canvas, box: Box, draft: Draft, viewport: Viewport, problems: list[Problem]
    ) -> None:
        level, size = draft.area, (int(box.width), int(box.height))
        sample = draft.columns[:: -(-level.width * PIXEL // size[0])]  # one to a pixel of art
        shown = size, level.height, draft.world, sample
        if not self._map or self._map[0] != shown:
            columns = [column.ljust(level.height, EMPTY) for column in sample]
            self._map = shown, overview(columns, draft.world, size)
        canvas.draw_sprite(self._map[1], box.x, box.y)

        def place(column: float, row: float) -> tuple[float, float]:
            across, up = (column - level.left) / level.width, (row - level.bottom) / level.height
            return box.x + clamp(across, 0, 1) * box.width, box.y + clamp(up, 0, 1) * box.height

        for problem in problems[:MOST_MAP_PROBLEMS]:
            x, y = place(*problem.cell)
            canvas.draw_rect(x - 2, y - 2, 6, 6, RED)
        left, bottom = place(viewport.x, viewport.y)
        right, top = place(viewport.x + viewport.size[0], viewport.y + viewport.size[1])
        canvas.draw_outline(left - 2, bottom - 2, right - left + 4, top - bottom + 4, WHITE)


def part_of(canvas: Canvas, box: Box) -> pygame.Rect:
    return pygame.Rect(box.x, canvas.height - box.y - box.height, box.width, box.height)


def _bars(layout: Layout, state: BarState) -> Sprite:
    canvas = Canvas(blank(*layout.size))
    canvas.clear(NIGHT)
    canvas.surface.fill(COLOUR_KEY, part_of(canvas, layout.level))
    for name, box in layout.buttons.items():
        look = (
            "chosen" if name == ChooseTool(state.tool) else "off" if name in state.off else "plain"
        )
        look = "go" if name in (Edit.PLAY, Edit.START) else look
        draw_command(canvas, name, box, look, state.sky if name is Edit.SKY else "")
    for symbol, box in zip(state.pieces, layout.slots, strict=False):
        chosen = symbol == state.brush and state.tool in ("paint", "box")
        draw_piece_button(canvas, symbol, state.world, box, chosen)
    room, y = layout.map, layout.panel.y + 34
    canvas.draw_rect(room.x, room.y, room.width, room.height, INK)
    status, colour = state.status
    canvas.draw_text(status, room.x + room.width, y, colour, align="right")
    title = shortened(state.title, room.width - text_width(status) - 16)
    canvas.draw_text(title, room.x, y, WHITE)
    return finish(canvas.surface)
