"""The maker's wins from the start, each with the version of the level that it cleared."""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.editor.model.draft import Draft
from game.engine import packing
from game.engine.documents import PROVED_LEVEL_VERSION, SharedLevel
from game.engine.errors import BadInput
from game.engine.replay import Replay
from game.engine.rules import layout_sum
from game.platformer import rules
from game.shell.progress import custom_level
from game.shell.save_format import MyLevel

MOST_WINS = 20  # kept so that Undo can return to a version that was cleared


class Win(NamedTuple):
    draft: Draft
    replay: Replay


class Wins:
    def __init__(self, draft: Draft, stored: MyLevel | None) -> None:
        self.all: tuple[Win, ...] = ()  # the latest first
        self._last_cleared: Replay | None = None
        with suppress(BadInput):  # if its win is damaged, or on older rules, it is not cleared
            win = _stored_win(stored, draft) if stored and stored.proof else None
            if win and win.replay.rules_version == rules.VERSION:
                self.add(*win)

    def on(self, draft: Draft) -> Replay | None:
        """The quickest win on a version with the same pieces."""
        return next((win.replay for win in self.all if win.draft.plays_like(draft)), None)

    def add(self, draft: Draft, replay: Replay) -> None:
        best = self.on(draft)
        if not best or _rank(replay) < _rank(best):
            self.all = (Win(draft, replay), *self.all)[:MOST_WINS]
            self._last_cleared = replay

    def proof_for(self, draft: Draft, text: str) -> Replay | None:
        """The win, on the level as it reads now: a new title or sign does not undo it."""
        win = self.on(draft)
        return win and _with_text(win, text)

    def pack(self, draft: Draft) -> Generator[None, None, str]:
        """For `MyLevel.proof`. A win on an earlier version is stored with that version's text."""
        if win := self.on(draft):
            self._last_cleared = win
            return _with_text(win, "").to_text()
        if not self._last_cleared:
            return ""
        data = self._last_cleared.to_bytes(with_ghost=True)
        return (yield from packing.pack_in_parts("level", PROVED_LEVEL_VERSION, data))


def _with_text(replay: Replay, text: str) -> Replay:
    level = custom_level(text, shared=True)
    return replace(replay, level=level, layout_sum=layout_sum(level))


def _stored_win(stored: MyLevel, draft: Draft) -> Win | None:
    if stored.cleared:
        return Win(draft, _with_text(Replay.from_text(stored.proof), stored.text))
    text, proof, _ = SharedLevel.from_text(stored.proof)
    return Win(Draft.from_text(text, shared=True), proof) if proof else None


def _rank(replay: Replay) -> tuple[bool, int, int]:
    return replay.debugged, -replay.speed_percent, replay.tape.ticks
