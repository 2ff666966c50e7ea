"""Keeps the level in My levels as it changes, with the run that cleared it."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.editor.model.draft import Draft
from game.editor.view.thumbnail import excerpt
from game.engine import packing
from game.engine.documents import PROVED_LEVEL_VERSION, SharedLevel
from game.engine.errors import BadInput
from game.engine.replay import Replay
from game.engine.rules import layout_sum
from game.platformer import rules
from game.shell.progress import custom_level
from game.shell.save_format import MyLevel
from game.shell.saves import Saves

MOST_WINS = 20  # each on another version of the level, to which undo may return


class Win(NamedTuple):
    draft: Draft
    replay: Replay


class Keeper:
    def __init__(self, saves: Saves, draft: Draft, stored: MyLevel | None = None) -> None:
        self.saves, self.stored = saves, stored
        self._wins: tuple[Win, ...] = ()  # the latest first
        with suppress(BadInput):  # if its win is damaged, or on older rules, it is not cleared
            win = _stored_win(stored, draft) if stored and stored.proof else None
            if win and win.replay.rules_version == rules.VERSION:
                self._wins = (win,)
        self._last_cleared = self._wins[0].replay if self._wins else None
        # A level that was only looked at is not saved.
        self._kept: tuple[Draft, tuple[Win, ...]] | None = draft, self._wins

    @property
    def too_large(self) -> bool:
        """For any save, when it was last tried."""
        return self._kept is None

    @property
    def not_saved(self) -> bool:
        """Storage has refused the last version, or it has been deleted from My levels."""
        return self.too_large or (self.stored is not None and not self.saves.holds(self.stored))

    def win_on(self, draft: Draft) -> Replay | None:
        """The quickest win from the start, unless a piece has changed since."""
        return next((win.replay for win in self._wins if win.draft.plays_like(draft)), None)

    def add_win(self, draft: Draft, replay: Replay) -> None:
        best = self.win_on(draft)
        if not best or _rank(replay) < _rank(best):
            self._wins = (Win(draft, replay), *self._wins)[:MOST_WINS]
            self._last_cleared = replay

    def proof_for(self, draft: Draft, text: str) -> Replay | None:
        """The win, on the level as it reads now: a new title or sign does not undo it."""
        win, level = self.win_on(draft), custom_level(text, shared=True)
        return win and replace(win, level=level, layout_sum=layout_sum(level))

    def is_behind(self, draft: Draft) -> bool:
        return not self._kept or self._kept[0] is not draft or self._kept[1] is not self._wins

    def keep(self, draft: Draft) -> Iterator[None]:
        """Yields between its parts. Raises BadInput if no save could hold the level."""
        kept = draft, self._wins
        packed = yield from MyLevel.pack((yield from draft.text_in_parts()))
        token = yield from self._pack_win(draft)
        yield
        picture = excerpt(draft)
        yield
        self._kept = None
        self.stored = self.saves.keep_level(self.stored, packed, draft.title, token, picture)
        self._kept = kept

    def _pack_win(self, draft: Draft) -> Generator[None, None, str]:
        """A win on an earlier version is stored with that version, for when it is put back."""
        if proof := self.proof_for(draft, ""):  # the text is beside it
            self._last_cleared = self.win_on(draft)
            return proof.to_text()
        if not self._last_cleared:
            return ""
        data = self._last_cleared.to_bytes(with_ghost=True)
        return (yield from packing.pack_in_parts("level", PROVED_LEVEL_VERSION, data))


def _stored_win(stored: MyLevel, draft: Draft) -> Win | None:
    if stored.cleared:
        level = custom_level(stored.text, shared=True)
        replay = Replay.from_text(stored.proof)
        return Win(draft, replace(replay, level=level, layout_sum=layout_sum(level)))
    earlier = SharedLevel.from_text(stored.proof)
    draft = Draft.from_text(earlier.text, shared=True)
    return Win(draft, earlier.proof) if earlier.proof else None


def _rank(replay: Replay) -> tuple[bool, int, int]:
    return replay.debugged, -replay.speed_percent, replay.tape.ticks
