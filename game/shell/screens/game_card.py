"""A game's card on the main menu, drawn as a cabinet.

Its picture is a sprite sheet: no game is loaded for it.
"""

from functools import cache
from pathlib import Path

import pygame

from game.graphics.canvas import Canvas
from game.graphics.palette import CORAL, GOLD, INK, MINT, MIST, NIGHT, WHITE, lerp_colour
from game.graphics.sprites import PIXEL, Sprite
from game.graphics.text import text_width
from game.shell.screens.screen import Button
from game.shell.screens.widgets import draw_slab
from game.shell.table import GAMES

ART = Path(__file__).parent.parent / "art"
CARD_SIZE = (116, 66)  # px: one frame of its sheet
SCREEN_WIDTH, SCREEN_HEIGHT = 232, 132
BEZEL = 8


@cache
def film(game: str) -> Sprite | None:
    """Its frames, side by side. A new game needs none to be played."""
    path = ART / f"{game}.png"
    return pygame.image.load(path) if path.exists() else None


@cache
def _picture(frames: Sprite, frame: int) -> Sprite:
    """Converted and enlarged when first shown, so that the menu does not wait for them all."""
    small = frames.subsurface((frame * CARD_SIZE[0], 0), CARD_SIZE).convert()
    return pygame.transform.scale_by(small, PIXEL)


class GameCard:
    def __init__(self, game: str, button: Button) -> None:
        self.game, self.label, self.note, self.box = game, button.label, button.note, button.box

    @property
    def standing(self) -> bool:
        """Whether the title is above the picture. In an upright window it is beside it."""
        return self.box.width < 2 * SCREEN_WIDTH - 100

    def draw(self, canvas: Canvas, focused: bool) -> None:
        box, colour = self.box, GAMES[self.game].colour
        top = box.y + box.height
        draw_slab(canvas, box.inset(-2, -2), INK, INK, INK)
        draw_slab(
            canvas, box, colour, lerp_colour(colour, WHITE, 0.35), lerp_colour(colour, INK, 0.5)
        )
        if focused:
            canvas.draw_outline(box.x - 6, box.y - 6, box.width + 12, box.height + 12, GOLD, 4)
        x, y = self._screen_corner()
        canvas.draw_rect(x - 4, y - 4, SCREEN_WIDTH + 8, SCREEN_HEIGHT + 8, INK)
        ink = GOLD if focused else WHITE
        if self.standing:
            scale = 4 if text_width(self.label, 4) < SCREEN_WIDTH else 2
            canvas.draw_text(self.label, box.x + box.width // 2, top - 40, ink, scale, "centre")
            self._draw_control_panel(canvas)
        else:
            centre = (x + SCREEN_WIDTH + box.x + box.width) // 2
            canvas.draw_text(self.label, centre, top - 42, ink, 3, "centre")
            canvas.draw_text(self.note, centre, top - 76, WHITE, 2, "centre")

    def _draw_control_panel(self, canvas: Canvas) -> None:
        """The joystick, two buttons and the best score."""
        x, y, width = self.box.x, self.box.y, self.box.width
        canvas.draw_rect(x + 4, y + 8, width - 8, 36, NIGHT)
        canvas.draw_rect(x + 14, y + 12, 20, 4, INK)
        canvas.draw_rect(x + 22, y + 14, 4, 14, MIST)
        for left, bottom, colour in (
            (18, 26, CORAL),
            (width - 40, 14, MINT),
            (width - 24, 24, GOLD),
        ):
            canvas.draw_rect(x + left + 2, y + bottom, 8, 12, colour)
            canvas.draw_rect(x + left, y + bottom + 2, 12, 8, colour)
        canvas.draw_text(self.note, x + width // 2 - 2, y + 19, WHITE, 2, "centre")

    def draw_screen(self, canvas: Canvas, frame: int, prompt: str) -> None:
        x, y = self._screen_corner()
        if frames := film(self.game):
            canvas.draw_sprite(_picture(frames, frame % (frames.width // CARD_SIZE[0])), x, y)
        else:
            canvas.draw_rect(x, y, SCREEN_WIDTH, SCREEN_HEIGHT, NIGHT)
            canvas.draw_text(self.label[:1], x + SCREEN_WIDTH // 2, y + 42, MIST, 8, "centre")
        if prompt:
            width = text_width(prompt) + 16
            canvas.draw_rect(
                x + (SCREEN_WIDTH - width) // 2, y + SCREEN_HEIGHT - 24, width, 24, INK
            )
            canvas.draw_text(
                prompt, x + SCREEN_WIDTH // 2, y + SCREEN_HEIGHT - 18, GOLD, 2, "centre"
            )

    def _screen_corner(self) -> tuple[float, float]:
        return self.box.x + BEZEL, self.box.y + (52 if self.standing else BEZEL + 2)
