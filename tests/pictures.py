"""The README's first picture, from a real browser: `python -m tests.pictures`."""

import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageOps

from tests.browser.harness import browse
from tests.sites import build_site
from web.locations import ROOT

LEVEL = "?scene=platformer"
WINDOW, PHONE = (640, 360), (360, 620)
PHONE_SHOWN = 230, 396
FRAME, BAR = "#37305a", 36  # The browser's colour, and the height of its address bar.


def screenshots():
    with tempfile.TemporaryDirectory() as scratch:
        build_site(Path(scratch))
        with browse(scratch) as page:
            page.phone(*PHONE, ratio=1).open(LEVEL)
            page.tap(*page.centre("#canvas"))
            page.frames(200)
            page.touch("Start", page.centre("[data-action=right]"))
            page.frames(70)
            page.touch("Start", *(page.centre(f"[data-action={a}]") for a in ("right", "primary")))
            page.frames(12)
            upright = page.screenshot()
            page.phone(1100, 450, ratio=1).frames(6)
            return page.canvas(), upright


def main():
    game, phone = screenshots()
    picture = Image.new("RGBA", (940, 420))
    draw = ImageDraw.Draw(picture)
    draw.rounded_rectangle((0, 8, WINDOW[0] + 12, WINDOW[1] + BAR + 14), 12, FRAME)
    draw.rounded_rectangle((90, 15, 560, 37), 11, "#14111f")
    draw.text((106, 18), "https://you.github.io/your-game/", "#f7f4ec", font_size=14)
    for x in 16, 36, 56:
        draw.ellipse((x, 20, x + 12, 32), "#8e8ab1")
    picture.paste(ImageOps.fit(game, WINDOW), (6, 8 + BAR))
    draw.rounded_rectangle((685, 0, 939, 419), 26, FRAME)
    picture.paste(phone.resize(PHONE_SHOWN, Image.Resampling.LANCZOS), (697, 12))
    picture.save(ROOT / "docs/images/anywhere.png", optimize=True)


if __name__ == "__main__":
    main()
