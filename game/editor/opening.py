"""The ways into the editor. The shell imports only this, and only when it is wanted."""

from contextlib import suppress
from dataclasses import replace
from itertools import count

from game.editor.model.draft import Draft, new_draft
from game.editor.scene import EditorScene
from game.editor.screens.menus import NEW
from game.editor.screens.my_levels import MyLevels, newest_first
from game.engine.documents import SharedLevel
from game.engine.errors import BadInput
from game.engine.rules import CUSTOM, Level
from game.platformer.levels import LEVELS
from game.shell.address import link_address
from game.shell.arcade import Arcade
from game.shell.level_titles import stem
from game.shell.records import as_name
from game.shell.requests import OpenMenu, OpenScene, Remix
from game.shell.save_format import MyLevel
from game.shell.table import EDITOR

AS_NEW = f"&level={NEW}"


def open_editor(request: OpenMenu | OpenScene | Remix, arcade: Arcade) -> EditorScene | MyLevels:
    arcade.save_progress()  # an editor that is open may hold the level that is asked for
    saves = arcade.saves
    if isinstance(request, Remix):
        return _keep(arcade, request.level) if request.keep else _remix(arcade, request.level)
    if isinstance(request, OpenMenu) and (saves.levels or arcade.scene.name == EDITOR):
        return MyLevels(saves)
    newest = next((level.id for level in newest_first(saves.levels)), NEW)
    level_id = (request.level_id if isinstance(request, OpenScene) else NEW) or newest
    if level_id == NEW:
        taken = {level.title for level in saves.levels.values()}
        titles = (f"My level {number}" for number in count(1))
        draft = new_draft(next(title for title in titles if title not in taken))
        return EditorScene(arcade, draft, AS_NEW)
    if level := next((level for level in LEVELS if level.id == level_id), None):
        return _remix(arcade, level)
    if level_id not in saves.levels:
        raise BadInput("That level is not in My levels here. Its maker can send it with Share.")
    return _open(arcade, saves.levels[level_id])


def _keep(arcade: Arcade, level: Level) -> EditorScene:
    """A file that is in My levels already, unchanged but for a number, opens that one."""
    scene = _remix(arcade, level)
    for stored in arcade.saves.levels.values():
        with suppress(BadInput):  # it is damaged
            if _is_copy(stored, scene.editor.draft):
                return _open(arcade, stored)
    scene.autosave.keep()
    return scene


def _is_copy(stored: MyLevel, draft: Draft) -> bool:
    if stem(stored.title) != stem(as_name(draft.title)):
        return False
    return replace(Draft.from_text(stored.text, shared=True), title=draft.title) == draft


def _open(arcade: Arcade, stored: MyLevel) -> EditorScene:
    return EditorScene(arcade, Draft.from_text(stored.text, shared=True), AS_NEW, stored)


def _remix(arcade: Arcade, level: Level) -> EditorScene:
    draft = Draft.from_text(level.text, shared=level.shared)
    if level.id != CUSTOM:
        return EditorScene(arcade, draft, f"&level={level.id}")
    return EditorScene(arcade, draft, link_address(SharedLevel(level.text).to_link()) or AS_NEW)
