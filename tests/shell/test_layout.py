"""Every menu, at every size: a finger can hit its buttons, and a notice covers nothing."""

import pygame
import pytest

from game.editor.commands import Edit
from game.engine.body import Box
from game.engine.inputs import IDLE
from game.engine.replay import Replay
from game.graphics.palette import PINK
from game.host.events import Notice
from game.shell.records import Record
from game.shell.requests import ChangeSettings, Do, OpenMenu, OpenScene, UseReplay
from game.shell.screens.screen import FINGER
from game.shell.table import GAMES
from tests.editor.hands import Hands
from web.locations import ROOT

LONG = "Cannot save: the storage is full. Export your save from Settings, or delete some replays."
SIZES = {"desktop": (False, False), "sideways": (False, True), "upright": (True, True)}


def tour(size):
    """Yields at each menu, and in the editor."""
    hands = Hands(upright=SIZES[size][0], scene="menu")
    hands.host.small = SIZES[size][1]
    win = Replay.from_text((ROOT / "tests/platformer/replays/1-1-gold.replay").read_text())
    days = {f"runner/daily/202701{day}": Record(day, replay="x") for day in range(10, 30)}
    hands.arcade.saves.update(records={"platformer/1-1": Record.of(win, "time"), **days})
    yield hands
    menus = map(OpenMenu, ("settings", "keys", "gamepad", "replays", *GAMES))
    for request in (*menus, OpenMenu("replays", "platformer/1-1")):
        hands.perform(request)
        yield hands
    hands.choose("Delete record")
    yield hands
    for how in ("watch", "race"):
        hands.perform(UseReplay(how, win))
        hands.press("Escape")
        yield hands
        hands.press("Escape")
        for held in (*win.tape, IDLE):
            hands.arcade.play.run.step(held)
        hands.finish()
        yield hands
    hands.perform(ChangeSettings({"practice": True, "speed": 50}))
    hands.perform(OpenMenu("platformer"))
    yield hands
    hands.perform(UseReplay("race", win))
    for held in (*[IDLE] * 600, *win.tape):
        hands.arcade.play.run.step(held)
    hands.finish()
    assert {"Medal", "Gold needs"} <= hands.screen["facts"].keys() and hands.screen["words"]
    yield hands
    hands.perform(OpenScene("editor"))
    hands.take("Moving platform")
    hands.stroke((5, 5))
    hands.stroke((6, 5), (9, 5), button=2)  # its rail, which brings "Show me"
    hands.perform(Edit.SELECT_ALL)
    hands.rest()
    yield hands
    for command in (Edit.MENU, Edit.PIECES, Edit.HELP, Edit.TOOLBAR):
        hands.perform(command)
        yield hands
        hands.perform(Do.BACK)
    hands.perform(OpenMenu("editor"))
    for _ in range(8):
        hands.choose(f"Options for {hands.labels[0]}")
        hands.choose("Duplicate")
    yield hands


def buttons(hands):
    screen = hands.arcade.screen
    if screen:
        return [button.box for button in screen.buttons]
    return [Box(**box) for box in hands.layout["buttons"].values()]


@pytest.mark.parametrize("size", ["sideways", "upright"])
def test_every_button_is_44_css_px_each_way_on_the_smallest_phone(size):
    assert FINGER * 320 / 450 >= 44
    for hands in tour(size):
        whole = Box(0, 0, *hands.arcade.size)
        for box in buttons(hands):
            assert min(box.width, box.height) >= FINGER, hands.title
            assert whole.contains(box.x, box.y), hands.title
            assert whole.contains(box.x + box.width - 1, box.y + box.height - 1), hands.title


@pytest.mark.parametrize("size", SIZES)
def test_a_notice_covers_no_button_and_no_title_and_all_of_it_is_shown(size, drawn, monkeypatch):
    slabs = []
    monkeypatch.setattr("game.shell.notice.draw_slab", lambda _, box, *colours: slabs.append(box))
    for hands in tour(size):
        drawn.clear()
        slabs.clear()
        hands.send(Notice(LONG))
        titles = [(x, y) for text, x, y in drawn if hands.title and text.startswith(hands.title)]
        assert titles or hands.title in (None, "Pieces", "Buttons")
        while hands.arcade.notice_seconds > 0:
            hands.arcade.notice_seconds -= 1
            hands.frames()
        said = {word for text, *_ in drawn for word in text.removesuffix("...").split()}
        assert said >= set(LONG.split()), hands.title
        headings = [Box(x - 20, y - 12, 40, 24) for x, y in titles]
        for slab in slabs:
            assert slab.y >= 0 and slab.y + slab.height <= hands.arcade.size[1], hands.title
            assert not any(map(slab.overlaps, (*buttons(hands), *headings))), hands.title


@pytest.mark.parametrize("focus", [0, 1])
def test_a_levels_card_has_its_number_and_colours_only_the_gems_that_were_taken(drawn, focus):
    def pink(gems):
        hands = Hands(scene="menu")
        hands.arcade.saves.update(records={"platformer/1-1": Record(9, 900, bests={"gems": gems})})
        hands.perform(OpenMenu("platformer"))
        hands.arcade.screen.focus = focus
        hands.rest()
        return pygame.mask.from_threshold(hands.host.canvas.surface, PINK, (1, 1, 1)).count()

    assert (pink(0), pink(3)) == (0, 3 * pink(1)) and pink(1)
    assert {"1-1", "First Light", "1-2", "Snail Bowling", "1-3"} <= {text for text, *_ in drawn}
