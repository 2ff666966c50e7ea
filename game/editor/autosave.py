"""Saves the level in My levels as it changes: one small part in each tick.

It also follows what happens to the stored level: in another tab, or by Rename in My levels.
"""

from collections.abc import Iterator
from contextlib import suppress

from game.editor.model.draft import Draft
from game.editor.state import EditorState
from game.editor.view.thumbnail import excerpt
from game.editor.wins import Wins
from game.engine.errors import BadInput
from game.shell.records import as_name
from game.shell.save_format import MyLevel
from game.shell.saves import Saves

SAVE_AFTER_TICKS = 20  # from the first edit that is not saved
RETRY_TICKS = 180


class Autosave:
    def __init__(self, editor: EditorState, saves: Saves, stored: MyLevel | None) -> None:
        self._editor, self._saves, self.stored = editor, saves, stored
        # So that a level that is only looked at is not saved.
        self._saved: tuple[Draft | None, object] = editor.draft, editor.wins.all
        self._listed = stored  # what My levels had under its id, at the last look
        self._too_large = False
        self._saving: Iterator[None] = iter(())
        self._unsaved_ticks = 0

    @property
    def failed(self) -> bool:
        """The last version was refused, or the level has been deleted from My levels."""
        return self._too_large or (self.stored is not None and not self._saves.holds(self.stored))

    def tick(self) -> bool:
        """Returns whether it was busy. A save runs to its end before the next begins."""
        for _ in self._saving:
            return True
        self._unsaved_ticks = self._unsaved_ticks + 1 if self._is_behind() else 0
        if self._unsaved_ticks > SAVE_AFTER_TICKS:
            self._saving, self._unsaved_ticks = self._save(), 0
        return False

    def keep(self) -> None:
        """Save it, though it has not been changed."""
        self._saved = None, None
        self.save_now()

    def take_in_changes(self) -> None:
        """With unsaved work here the other version is left alone, and saving keeps both."""
        editor, stored = self._editor, self.stored
        if not stored or editor.tools.gesture or self._is_behind():
            return
        before, self._listed = self._listed, self._saves.levels.get(stored.id)
        if before and not self._listed:
            editor.notify("Deleted in another tab. Change it to keep it.")
        elif self._listed and self._listed not in (before, stored):
            with suppress(BadInput):  # a damaged version is not worth having
                self._take_in(self._listed)
        elif stored.title not in ("", as_name(editor.draft.title)):  # it was given a number
            editor.tools.retitle(stored.title)
            self._saved = editor.draft, editor.wins.all

    def _take_in(self, level: MyLevel) -> None:
        editor, draft = self._editor, Draft.from_text(level.text, shared=True)
        if not draft.plays_like(editor.draft):
            editor.notify("Changed in another tab. Undo takes that back.")
        editor.tools.change(draft.moved_to(editor.draft.area[:2]))
        for win in Wins(draft, level).all:
            editor.wins.add(*win)
        self.stored, self._saved = level, (editor.draft, editor.wins.all)

    def save_now(self) -> None:
        self._saving = self._save() if self._is_behind() else iter(())
        for _ in self._saving:
            pass

    def _is_behind(self) -> bool:
        (draft, wins), editor = self._saved, self._editor
        return self._too_large or draft is not editor.tools.committed or wins is not editor.wins.all

    def _save(self) -> Iterator[None]:
        editor = self._editor
        draft, wins = editor.tools.committed, editor.wins.all
        packed = yield from MyLevel.pack((yield from draft.text_in_parts()))
        proof = yield from editor.wins.pack(draft)
        yield
        picture = excerpt(draft)
        yield
        try:
            level = self._saves.keep_level(self.stored, packed, draft.title, proof, picture)
            if self.stored and level.id != self.stored.id:
                editor.notify(f'Another tab changed it too. This version is "{level.title}".')
            elif level.title != as_name(draft.title):
                editor.notify(f'That name is in My levels. This one is "{level.title}".')
            self.stored = self._listed = level
            self._saved, self._too_large = (draft, wins), False
        except BadInput as error:
            if not self._too_large:
                editor.notify(f"Not saved. {error}")
            self._too_large, self._unsaved_ticks = True, -RETRY_TICKS
