"""Saves the level in My levels as it changes: one small part in each tick."""

from collections.abc import Iterator

from game.editor.state import EditorState
from game.editor.view.thumbnail import excerpt
from game.engine.errors import BadInput
from game.shell.save_format import MyLevel
from game.shell.saves import Saves

SAVE_AFTER_TICKS = 20  # from the first edit that is not saved
RETRY_TICKS = 180


class Autosave:
    def __init__(self, editor: EditorState, saves: Saves, stored: MyLevel | None) -> None:
        self._editor, self._saves, self.stored = editor, saves, stored
        self._saved = (
            editor.draft,
            editor.wins.all,
        )  # so a level that is only looked at is not saved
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
            self.stored = self._saves.keep_level(self.stored, packed, draft.title, proof, picture)
            self._saved, self._too_large = (draft, wins), False
        except BadInput as error:
            if not self._too_large:
                editor.notify(f"Not saved. {error}")
            self._too_large, self._unsaved_ticks = True, -RETRY_TICKS
