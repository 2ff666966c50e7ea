"""A phone's keyboard gives only text. The game also gets the keys that would have typed it."""

import string

import pygame

from tests.browser.test_player import opened, run, site  # noqa: F401

# A US keyboard's keys that have two characters, without Shift and with it.
ALONE = "`1234567890-=[]\\;',./" + string.ascii_lowercase
SHIFTED = '~!@#$%^&*()_+{}|:"<>?' + string.ascii_uppercase
ENTER = "typing.value = arguments[0]; typing.dispatchEvent(new Event('input'))"


def typed(page, text):
    """What the game gets when the field changes to `text` at once: its keys, and its text."""
    page.js(f"events.length = 0; {ENTER}", text)
    run(page, "await asyncio.sleep(0)")
    events = page.js("return events")
    down, up = (
        [(e["key"], e["unicode"], bool(e["mod"] & pygame.KMOD_SHIFT)) for e in events
         if e["type"] == kind and e["key"] != pygame.K_LSHIFT]
        for kind in ("KeyDown", "KeyUp")
    )  # fmt: skip
    assert down == up
    return down, "".join(e["text"] for e in events if e["type"] == "TextInput")


def test_each_character_arrives_in_order_with_its_own_key(each_page):
    page = opened(each_page)
    run(page, "pygame.key.start_text_input()")
    keys = [(ord(c), c, False) for c in f"{ALONE} "]
    keys += [(ord(key), c, True) for key, c in zip(ALONE, SHIFTED, strict=True)]
    keys += [(pygame.K_UNKNOWN, c, False) for c in "éèß猫🐈"]
    text = "".join(character for _, character, _ in keys)
    assert typed(page, text) == (keys, text)

    backspace = pygame.K_BACKSPACE, "\b", False
    corrected = [backspace, backspace, (pygame.K_a, "a", False), (pygame.K_a, "A", True)]
    assert typed(page, f"{text[:-2]}aA") == (corrected, "aA")
    assert not run(page, "return any(pygame.key.get_pressed()[k] for k in (pygame.K_LSHIFT, 97))")
