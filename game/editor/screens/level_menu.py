"""What can be done with one of My levels, without opening it."""

from dataclasses import replace
from functools import partial

from game.editor.asking import ask_title
from game.editor.model.draft import Draft
from game.engine.errors import BadInput
from game.shell.level_titles import NO_NAME, free_title
from game.shell.requests import DeleteLevel, KeepLevel
from game.shell.save_format import MyLevel
from game.shell.saves import Saves
from game.shell.screens.dialog import Contents, Dialog
from game.shell.screens.messages import Confirm, Message
from game.shell.screens.screen import Action, Button


class LevelMenu(Dialog):
    def __init__(self, saves: Saves, level: MyLevel) -> None:
        super().__init__()
        self._saves, self._level = saves, level

    def own_state(self) -> object:
        return self._saves.levels

    def contents(self) -> Contents:
        self.answered |= self._level.id not in self._saves.levels  # it has been deleted
        level = self._level = self._saves.levels.get(self._level.id, self._level)
        self.title = level.title or NO_NAME
        words = f"{self.title} will be gone for good."
        delete = partial(Confirm, "Delete this level?", words, "Delete", DeleteLevel(level.id))
        rename = partial(ask_title, self.data.device, level.title, self._rename)
        return Contents(
            [
                Button("Rename", rename, closes=True),
                Button("Duplicate", self._duplicate, closes=True),
                Button("Delete", delete),
            ]
        )

    def _rename(self, title: str) -> Action:
        level = self._saves.levels.get(self._level.id, self._level)  # as it is after the typing
        return _keep(level, level, title)

    def _duplicate(self) -> Action:
        return _keep(None, self._level, free_title(self._level.title, self._saves.levels))


def _keep(previous: MyLevel | None, level: MyLevel, title: str) -> Action:
    """The title is a line of the level's text too."""
    try:
        text = replace(Draft.from_text(level.text, shared=True), title=title).to_text()
    except BadInput as error:
        return Message("Cannot open that", str(error))
    return KeepLevel(previous, level.with_text(text)._replace(title=title))
