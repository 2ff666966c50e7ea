"""The scene behind the main menu."""

from game.engine.rng import Rng
from game.graphics.canvas import Canvas
from game.graphics.palette import DUSK, INK, NIGHT, PINK, PLUM, SLATE, VIOLET
from game.scene import Scene
from game.shell.table import MENU

FLOOR = 96  # px tall
STARS = 70


class MenuBackdrop(Scene):
    name = MENU
    idle = True

    def draw(self, canvas: Canvas, blend: float) -> None:
        width, height = canvas.width, canvas.height
        canvas.clear(NIGHT)
        rng = Rng(7)
        for _ in range(STARS):
            x, y = rng.below(width // 2) * 2, rng.below(height // 2) * 2
            canvas.draw_rect(x, y, 2, 2, rng.pick((SLATE, SLATE, VIOLET)))
        for band in range(9):  # a glow above the horizon, in stripes that bare as they rise
            canvas.draw_rect(0, FLOOR + band * 20, width, 20 - band * 2, DUSK if band > 3 else PLUM)
        canvas.draw_rect(0, 0, width, FLOOR, INK)
        for lane in range(-12, 13):
            canvas.draw_line(width / 2 + lane * 44, FLOOR, width / 2 + lane * 130, 0, DUSK)
        for below in (10, 26, 50, 84):
            canvas.draw_rect(0, FLOOR - below, width, 2, DUSK)
        canvas.draw_rect(0, FLOOR, width, 2, PINK)
