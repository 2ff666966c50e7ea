"""Seeded random input from every device at once, over the menus, the games and the editor."""

import pygame
import pytest

from game.editor.model.draft import Draft
from game.graphics.canvas import Canvas
from game.host.storage import Storage
from game.shell.renderer import compose
from game.shell.requests import OpenScene
from game.shell.saves import Saves
from tests.monkey import Monkey
from tests.rig import Rig


@pytest.mark.parametrize(("scene", "seed"), [("menu", 2), ("editor", 0), ("editor", 1)])
def test_nothing_is_raised_and_all_that_was_made_opens_again(scene, seed):
    storage = Storage()
    rig = Rig(storage, {"ask_text": lambda *question: None}, scene=scene)
    monkey = Monkey(rig, seed)
    for _ in range(500):
        monkey.act()
    rig.arcade.save_progress()
    later = Saves(storage, pytest.fail)
    assert later.export() == rig.arcade.saves.export()
    assert later.levels or scene != "editor"
    for level in later.levels.values():
        assert Draft.from_text(level.text).to_text() == level.text


def test_the_editor_is_drawn_only_when_it_changes_and_is_never_stale():
    rig = Rig(host_attributes={"ask_text": lambda *question: None}, scene="editor")
    arcade, monkey, compared = rig.arcade, Monkey(rig, 3), 0
    for _ in range(400):
        if arcade.scene.name != "editor" or arcade.screen or not arcade.scene.editing:
            rig.perform(OpenScene("editor"))
        monkey.act()
        arcade.notice_seconds, presented = 0, rig.host.presented
        rig.frames()
        if arcade.workspace and rig.host.presented == presented:
            fresh = Canvas(pygame.Surface(arcade.size))
            compose(arcade, fresh)
            assert fresh.surface.get_buffer().raw == arcade.canvas.surface.get_buffer().raw
            compared += 1
    assert compared > 100
