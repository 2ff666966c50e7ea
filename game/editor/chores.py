"""Checking and saving the draft while it is edited: one small part in each tick."""

from collections.abc import Iterator

from game.editor.desk import Desk
from game.editor.keeping import Keeper
from game.editor.model.draft import Draft
from game.editor.model.problems import Checker
from game.engine.errors import BadInput

SAVE_AFTER_TICKS = 20  # from the first edit that is not saved
RETRY_TICKS = 180


class Chores:
    def __init__(self, desk: Desk, keeper: Keeper) -> None:
        self.desk, self.keeper, self._checker = desk, keeper, Checker()
        self._checked: Draft | None = None
        self._checking: Iterator[None] = iter(())
        self._saving: Iterator[None] = iter(())
        self._unsaved_ticks = 0

    def tick(self) -> None:
        """A new edit starts the check afresh. A save runs to its end, and then another begins."""
        draft = self.desk.tools.settled
        if draft is not self._checked:
            self._checked, self._checking = draft, self._check(draft)
        if _step(self._saving):
            return
        _step(self._checking)
        self._unsaved_ticks = self._unsaved_ticks + 1 if self.keeper.is_behind(draft) else 0
        if self._unsaved_ticks > SAVE_AFTER_TICKS:
            self._saving, self._unsaved_ticks = self._save(draft), 0

    def save_now(self) -> None:
        draft = self.desk.tools.settled
        self._saving = self._save(draft) if self.keeper.is_behind(draft) else iter(())
        while _step(self._saving):
            pass

    def stop_checking(self) -> None:
        self._checked, self._checking = self.desk.tools.settled, iter(())

    def _check(self, draft: Draft) -> Iterator[None]:
        yield from self._checker.check(draft)
        self.desk.problems = self._checker.problems

    def _save(self, draft: Draft) -> Iterator[None]:
        told = self.keeper.too_large
        try:
            yield from self.keeper.keep(draft)
        except BadInput as error:
            self._unsaved_ticks = -RETRY_TICKS
            if not told:
                self.desk.notify(f"Not saved. {error}")


def _step(work: Iterator[None]) -> bool:
    """Returns whether there is more of it."""
    return next(work, False) is None
