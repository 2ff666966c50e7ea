"""A game gets touch pads for the keys that its code reads."""

import ast

import pytest

from web.pads.choice import choose_pads
from web.pads.pygame_keys import actions_in

ARROWS = "K_LEFT, K_RIGHT, K_UP, K_DOWN\n"


def shown(pads):
    sides = ("left", "right", "top")
    return "|".join(" ".join(pad.label for pad in pads if pad.side == side) for side in sides)


@pytest.mark.parametrize(
    ("source", "pads"),
    [
        ("pygame.mouse.get_pos()  # K_SPACE\nprint('K_UP')", "||"),
        ("keys[pg.K_RIGHT] - keys[pg.K_LEFT]; K_SPACE; K_UP", "← →|↑ Space|"),
        (ARROWS, "← →|↑ ↓|"),
        (f"{ARROWS}K_z, K_RETURN, K_KP_ENTER, K_p, K_ESCAPE", "← ↑ ↓ →|Enter Z|Esc P"),
        ("K_w, K_a, K_s, K_d, K_LSHIFT, K_RSHIFT", "A W S D|Shift|"),
        ("if event.key == ord('a') or event.key == ord('d'): x = 1", "A D||"),
        ("match event.key:\n case pygame.K_SPACE: jump()\n case pygame.K_q: quit()", "|Space|"),
        # Arrows and letters.
        ("k[K_LEFT] or k[K_a]; e.key in (K_d, K_RIGHT); any([k[K_s], k[K_DOWN]])", "← →|↓|"),
        ("k[K_LEFT] or k[K_h] and not k[K_RIGHT]; k[K_RIGHT]", "← →||"),
        (f"{ARROWS}K_w, K_a, K_s, K_d", "← →|↑ ↓|"),
        (f"{ARROWS}jump, fire = K_a, K_s", "← ↑ ↓ →|A S|"),
        ("left = K_w, K_s; right = K_UP, K_DOWN", "W S|↑ ↓|"),
        ("e.key == K_SPACE or e.key == K_UP", "|Space|"),
        ("if e.key in (K_1, K_2): choose(e.key)", "|1 2|"),
        # Keys that are not for play.
        ("if e.key == K_ESCAPE:\n pygame.quit()\nelif e.key == K_r: restart()", "|R|"),
        ("if e.key == K_q: running = False", "||"),
        ("if e.key == K_q: pygame.event.post(Event(QUIT))", "||"),
        ("def options():\n if e.key == K_ESCAPE: running = False", "||Esc"),
        ("if e.key == K_b: self.debug = not self.debug\nK_F5", "||"),
        ("if e.key == K_s and e.mod & KMOD_CTRL: save()", "||"),
        ("if e.key == K_RETURN: running = False\nif e.key == K_s: play(); quit()", "|Enter S|"),
        ("if keys[K_SPACE] and not debug: jump()", "|Space|"),
        ("e.key == K_SPACE or e.unicode.isalpha()", "|Space|⌨"),
        # Any key, text, and more keys than there is room for.
        ("if e.type == KEYUP: waiting = False", "|Space|"),
        ("if e.type == KEYDOWN:\n if e.key == K_ESCAPE: sys.exit()\n else: start()", "|Space|"),
        ("if e.type == KEYDOWN:\n if e.key == K_ESCAPE: sys.exit()", "||"),
        ("if e.type == KEYUP: waiting = False\nK_LEFT, K_RIGHT", "← →||"),
        ("if e.type == KEYDOWN: name += e.unicode", "||⌨"),
        ("K_1, K_2, K_3, K_4, K_5, K_6, K_7, K_7, K_SPACE", "|Space 7 1 2 3 4|⌨"),
        # Pygame Zero.
        ("keyboard.left; keyboard[keys.RIGHT]; keyboard['space']; keyboard.k_1", "← →|Space 1|"),
        ("def on_key_down():\n global speed\n speed = -6", "|Space|"),
        ("def on_key_down(key):\n if key == keys.RETURN: start()", "|Enter|"),
        ("keys.pop(); keyboard.press(); keys.x", "||"),
    ],
)
def test_pads_follow_the_code(source, pads):
    assert shown(choose_pads(actions_in(ast.parse(source)))) == pads


def test_the_build_says_what_it_chose_in_a_line_that_gives_the_same_pads(project):
    files = {"main.py": "import player", "player.py": f"{ARROWS}K_SPACE, e.unicode"}
    chosen = project(files | {"level_editor.py": "K_g"})
    assert shown(chosen.pads) == "← ↑ ↓ →|Space|⌨"
    assert "Touch pads for phones: ←  ↑  ↓  →  Space  ⌨" in chosen.told
    line = chosen.told.splitlines()[-1]
    assert project({"main.py": "", "loopcade.toml": line}).pads == chosen.pads


@pytest.mark.parametrize(
    ("setting", "pads"),
    [
        ("[]", "||"),
        ("false", "||"),
        ("true", "|Space|"),
        ('["ArrowLeft", {key = "KeyZ", label = "Jump"}]', "←|Jump|"),
        ('[{key = "KeyZ", side = "left"}, "ArrowUp", {key = "KeyM", side = "top"}]', "Z|↑|M"),
    ],
)
def test_the_setting_changes_them_or_turns_them_off(project, setting, pads):
    assert shown(project({"main.py": "K_SPACE", "loopcade.toml": f"pads = {setting}"}).pads) == pads
