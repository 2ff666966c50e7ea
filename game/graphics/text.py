"""The arcade's pixel font. Each line of text is drawn once and then reused."""

from functools import cache, lru_cache
from pathlib import Path

import pygame

from game.graphics.palette import Colour
from game.graphics.sprites import Sprite, blank, finish

FONT_FILE = Path(__file__).parent / "art" / "font.png"
LETTERS = "".join(map(chr, range(32, 127))) + "←→↑↓×•★♥✓"  # in the file's order
CELL_WIDTH, CELL_HEIGHT = 8, 9  # font px; a line of text is `scale` times as tall
CAPITAL = 7  # font px above the baseline
SPACE = 3
_AROUND = [(x, y) for x in range(3) for y in range(3)]


@cache
def _glyphs() -> dict[str, Sprite]:
    sheet = pygame.image.load(FONT_FILE).convert_alpha()
    glyphs = {}
    for index, letter in enumerate(LETTERS):
        cell = sheet.subsurface(index * CELL_WIDTH, 0, CELL_WIDTH, CELL_HEIGHT)
        # Digits share one width, so that a running score does not wobble.
        width = 5 if letter.isdigit() else cell.get_bounding_rect().right or SPACE
        glyphs[letter] = cell.subsurface(0, 0, width, CELL_HEIGHT)
    return glyphs


def _spell(text: str) -> list[Sprite]:
    glyphs = _glyphs()
    return [glyphs.get(letter, glyphs["?"]) for letter in text]


def text_width(text: str, scale: int = 2) -> int:
    return max(0, sum(glyph.width + 1 for glyph in _spell(text)) - 1) * scale


@lru_cache(maxsize=256)
def render_text(text: str, colour: Colour, scale: int, outline: Colour | None) -> Sprite:
    """One line, with a margin of one font px all round for the outline."""
    shape = pygame.Surface((text_width(text, 1) + 1, CELL_HEIGHT), pygame.SRCALPHA)
    x = 0
    for glyph in _spell(text):
        shape.blit(glyph, (x, 0))
        x += glyph.width + 1
    line = blank(shape.width + 1, CELL_HEIGHT + 2)
    for ink, places in ((outline, _AROUND), (colour, [(1, 1)])):
        if ink:
            inked = shape.copy()  # the font is white, so multiplying gives it the colour
            inked.fill(ink, special_flags=pygame.BLEND_RGB_MULT)
            line.fblits([(inked, place) for place in places])
    return finish(pygame.transform.scale_by(line, scale))


def wrap(text: str, width: int, scale: int = 2) -> list[str]:
    """Break text into lines no wider than `width` px: at spaces, or inside an overlong word."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for letter in paragraph:
            if text_width(line + letter, scale) > width:
                head, space, tail = (line + letter).rpartition(" ")
                lines.append(head if space else line)
                line = tail if space else letter
            else:
                line += letter
        lines.append(line)
    return lines
