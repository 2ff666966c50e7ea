"""Pictures that stand under a menu's title: the verdict of a race, and a record."""

from game.engine.body import Box
from game.graphics import palette as p
from game.graphics.canvas import Canvas
from game.graphics.text import text_width
from game.shell.race import Verdict
from game.shell.screens.awards import MEDAL_WIDTH, draw_medal
from game.shell.screens.game_card import CARD_SIZE, film
from game.shell.screens.widgets import draw_slab, shortened
from game.shell.table import GAMES

VERSUS_WIDTH = 44  # px between the two sides


def draw_verdict(verdict: Verdict, canvas: Canvas, box: Box) -> None:
    """The player at the left and the ghost at the right. The winner's side is lit."""
    width = (box.width - VERSUS_WIDTH * (box.width > 500) - 6) // 2
    sides = (
        ("You", verdict.mine, verdict.lead, box.x, p.GOLD),
        ("Ghost", verdict.ghosts, -verdict.lead, box.x + box.width - width, p.ICE),
    )
    for name, result, lead, x, colour in sides:
        ink, side = colour if lead >= 0 else p.ASH, Box(x, box.y, width, box.height)
        draw_slab(canvas, side, *[ink if lead >= 0 else p.DUSK] * 3)
        draw_slab(canvas, side.inset(2, 2), p.INK, p.INK, p.INK)
        words = verdict.words if lead > 0 else name if lead else f"{name}: dead heat"
        if text_width(words) > width - 12:
            words = verdict._replace(margin="").words
        centre = x + width // 2
        canvas.draw_text(words, centre, box.y + box.height - 22, ink, 2, "centre")
        scale = 4 if text_width(result, 4) < width - 3 * MEDAL_WIDTH else 3
        canvas.draw_text(result, centre, box.y + 10, p.WHITE if lead >= 0 else ink, scale, "centre")
        if lead > 0:
            draw_medal(canvas, "Gold", x + 8, box.y + 15)
    if box.width > 500:
        canvas.draw_text("vs", box.x + box.width // 2, box.y + 24, p.MIST, 3, "centre")


def draw_record(game: str, result: str, details: str, canvas: Canvas, box: Box) -> None:
    """In the colour of the game's cabinet, with its picture."""
    title, colour = GAMES[game][:2] if game in GAMES else (game, p.DUSK)
    draw_slab(
        canvas, box, colour, p.lerp_colour(colour, p.WHITE, 0.35), p.lerp_colour(colour, p.INK, 0.5)
    )
    left, right = box.x + 14, box.x + box.width - 14
    if game in GAMES and (frames := film(game)):
        picture = frames.subsurface(0, 4, CARD_SIZE[0], box.height - 10)
        canvas.draw_sprite(picture, box.x + 4, box.y + 6)
        left += picture.width
    if box.width > 500:
        canvas.draw_text(result, right, box.y + 16, p.WHITE, 5, "right")
        right -= text_width(result, 5) + 12
        canvas.draw_text(shortened(title, right - left, 3), left, box.y + 36, p.WHITE, 3)
        canvas.draw_text(shortened(details, right - left), left, box.y + 12, p.LEMON)
    else:
        canvas.draw_text(shortened(f"{title}  {details}", right - left), left, box.y + 44, p.LEMON)
        canvas.draw_text(shortened(result, right - left, 4), left, box.y + 10, p.WHITE, 4)
