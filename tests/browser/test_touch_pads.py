"""A game with no settings can be played with two thumbs."""

from tests.sites import build_site

GAME = """
import platform, pygame
pygame.init()
screen = pygame.display.set_mode((320, 240))
WATCHED = pygame.K_LEFT, pygame.K_UP, pygame.K_DOWN, pygame.K_RIGHT, pygame.K_SPACE
typed = ""
while True:
    for event in pygame.event.get(pygame.KEYDOWN):
        typed += event.unicode.strip()
    keys = pygame.key.get_pressed()
    platform.window.seen = " ".join([*(pygame.key.name(k) for k in WATCHED if keys[k]), typed])
    pygame.display.flip()
"""


def test_pads_from_the_code_show_only_on_a_phone_and_work_there(page, tmp_path):
    (tmp_path / "main.py").write_text(GAME)
    build_site(tmp_path / "site", tmp_path)
    page.host.folders[""] = tmp_path / "site"
    assert page.open().text(".pad") is None

    page.phone().open()
    left, up, space = (page.centre(f"[data-action={k}]") for k in ("ArrowLeft", "ArrowUp", "Space"))
    page.touch("Start", left, space)
    page.wait("window.seen === 'left space '")
    page.touch("Move", (left[0], up[1]), space)
    page.wait("seen === 'left up space '")
    page.touch("End")
    page.tap(*page.centre("[data-action=keyboard]"))
    page.wait("document.activeElement.id === 'typing'")
    page.cdp("Input.insertText", text="Al")
    page.wait("seen === 'Al'")
