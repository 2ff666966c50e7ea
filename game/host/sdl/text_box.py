"""A line of text being typed, drawn over the picture. A page uses the browser's own field."""

import pygame

from game.graphics.canvas import Canvas
from game.graphics.palette import DUSK, GOLD, INK, MIST, WHITE
from game.graphics.text import text_width
from game.host.events import Typed

MOST_SHOWN = 200  # characters, which is more than fit
MARGIN = 16  # px
HEIGHT = 124


class TextBox:
    def __init__(self, label: str, text: str) -> None:
        self._label, self._text = label, text
        pygame.key.start_text_input()
        pygame.key.set_repeat(400, 40)  # ms, so that a held Backspace goes on

    def handle(self, event: pygame.Event) -> Typed | None:
        """Returns the answer, once there is one. A click or a gamepad's button accepts the text."""
        key = event.key if event.type == pygame.KEYDOWN else None
        if event.type == pygame.TEXTINPUT:
            self._type(event.text)
        elif key == pygame.K_v and event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
            self._type(pygame.scrap.get_text())
        elif key == pygame.K_BACKSPACE:
            self._text = self._text[:-1]
        elif key in (pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_KP_ENTER) or event.type in (
            pygame.MOUSEBUTTONDOWN,
            pygame.JOYBUTTONDOWN,
        ):
            pygame.key.set_repeat()
            return Typed(None if key == pygame.K_ESCAPE else self._text)
        return None

    def _type(self, text: str) -> None:
        self._text += "".join(filter(str.isprintable, text))

    def drawn_over(self, picture: Canvas) -> Canvas:
        canvas = Canvas(picture.surface.copy())
        width, y = canvas.width - 2 * MARGIN, (canvas.height - HEIGHT) // 2
        shown = self._text[-MOST_SHOWN:] + "_"
        while text_width(shown) > width - MARGIN:
            shown = shown[1:]
        canvas.draw_rect(0, y, canvas.width, HEIGHT, DUSK)
        canvas.draw_text(self._label, MARGIN, y + 94, GOLD)
        canvas.draw_rect(MARGIN, y + 44, width, 36, INK)
        canvas.draw_text(shown, MARGIN * 1.5, y + 55, WHITE)
        canvas.draw_text("Enter keeps it. Escape cancels.", MARGIN, y + 14, MIST)
        return canvas
