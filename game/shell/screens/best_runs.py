"""Every record, newest first, and what can be done with one."""

import time
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from game.cabinet import Game
from game.engine.clock import clock_text
from game.engine.errors import BadInput
from game.engine.replay import Replay
from game.engine.rules import CUSTOM
from game.shell import progress
from game.shell.records import Record, read_key
from game.shell.requests import Delete
from game.shell.screens.banners import draw_record
from game.shell.screens.dialog import Contents, Dialog, Stat
from game.shell.screens.messages import Confirm
from game.shell.screens.run_options import replay_buttons
from game.shell.screens.screen import Button
from game.shell.table import GAMES

PER_PAGE = 8
Games = Mapping[str, Game[Any]]


def _day(key: str, record: Record) -> int:
    """Such as 20270102, or 0. A version 1 save has no dates but those of its daily courses."""
    if record.date:
        return int(time.strftime("%Y%m%d", time.localtime(min(record.date, 2**31 - 1))))
    parts = read_key(key)
    return int(parts.variant[:10]) if parts.level != CUSTOM and parts.variant.isdecimal() else 0


def _order(key: str, record: Record) -> tuple[bool, int, str]:
    """Records with a replay sort first, ahead of years of daily scores without one."""
    return bool(record.replay), record.date or _day(key, record), key


def _own_title(record: Record, game: Game[Any] | None) -> str:
    """The title of a player's level. A version 1 save has it only inside the replay."""
    if game and not record.title:
        with suppress(BadInput):
            return progress.with_its_title(game, Replay.from_text(record.replay).level).title
    return record.title or progress.UNTITLED


def _replay_stats(replay: Replay, record: Record) -> list[Stat]:
    """The run that is kept need not hold both records: the quickest may have scored less."""
    if replay.score == record.score and record.ticks in (0, replay.tape.ticks):
        return []
    time = clock_text(replay.tape.ticks)
    return [Stat("Replay's score", f"{replay.score:,}"), Stat("Replay's time", time)]


class Label(NamedTuple):
    """What tells one record from another."""

    game: str
    level: str
    date: str
    result: str  # the time, in a game that is played for time, and otherwise the score
    timed: bool
    manner: str  # "practice", "slow" or ""

    @property
    def name(self) -> str:
        return ": ".join(filter(None, (self.game, self.level)))


def _label(key: str, record: Record, games: Games) -> Label:
    parts = read_key(key)
    game = games.get(parts.game)
    level = next((v for v in game.levels if v.id == parts.level), None) if game else None
    name, day = parts.level, _day(key, record)
    if parts.level == CUSTOM:
        name = _own_title(record, game)
    elif game and level:
        name = progress.level_name(game, level)
        if level.seed == "daily" and parts.variant.isdecimal():
            day = int(parts.variant[:10])
    timed = game is not None and game.best_by == "time" and record.ticks > 0
    return Label(
        GAMES[parts.game].title if parts.game in GAMES else "",
        name,
        progress.date_text(day) if day else "",
        clock_text(record.ticks) if timed else f"{record.score:,}",
        timed,
        "practice" if parts.practice else "slow" if parts.slowed else "",
    )


class BestRuns(Dialog):
    title = "Replays"
    address = "?menu=replays"

    def __init__(self, games: Games) -> None:
        super().__init__()
        self.games = games

    def contents(self) -> Contents:
        records = self.data.records
        if not records:
            return Contents(words="Your best run on each level is kept here. Go and set one!")
        keys = sorted(records, key=lambda key: _order(key, records[key]), reverse=True)
        first = self.page % ceil(len(keys) / PER_PAGE) * PER_PAGE
        shown = set(keys[first : first + PER_PAGE])  # there may be thousands: name only these
        buttons = [self._button(key) if key in shown else Button("", None) for key in keys]
        prunable = [key for key in keys if records[key].replay and read_key(key).variant]
        words = (
            f"Delete the replays of all daily courses and players' levels ({len(prunable):,})? "
            "Their scores and times stay."
        )
        tidy = Confirm("Make room", words, "Delete replays", Delete(prunable, replays_only=True))
        footer = [Button("Tidy up", tidy)] if prunable else []
        return Contents(buttons, footer=footer, columns=2, width=780, per_page=PER_PAGE)

    def _button(self, key: str) -> Button:
        record = self.data.records[key]
        label = _label(key, record, self.games)
        result = f"{'✓' if label.timed else '★'} {label.result}"
        notes = label.date, result, label.manner or ("" if record.replay else "no replay")
        note = "  ".join(filter(None, notes))
        return Button(label.name, partial(RecordMenu, key, self.games), note=note)


class RecordMenu(Dialog):
    def __init__(self, key: str, games: Games) -> None:
        super().__init__()
        self.key, self.games = key, games
        self.address = f"{BestRuns.address}&record={key}"

    def contents(self) -> Contents:
        record = self.data.records.get(self.key)
        self.answered = record is None  # it has been deleted
        if record is None:
            return Contents()
        label = _label(self.key, record, self.games)
        self.title = label.level or label.game
        stats = []  # what the banner leaves out
        if label.timed:
            stats.append(Stat("Best score", f"{record.score:,}"))
        elif record.ticks:
            stats.append(Stat("Best time", clock_text(record.ticks)))
        stats += [Stat("Date", label.date)] if label.date else []
        buttons, words = [], "" if record.replay else "Its replay is no longer kept."
        if record.replay:
            try:
                replay = Replay.from_text(record.replay)
            except BadInput as error:
                words = str(error)
            else:
                buttons = replay_buttons(replay, "watch", "race", "share", "save")
                stats += _replay_stats(replay, record)
            outcome = "Its ghost goes too. The score and time stay. "
            buttons.append(self._delete("replay", label, outcome))
        unlocked = "A level that this win unlocked may be locked again. " * bool(record.ticks)
        buttons.append(self._delete("record", label, unlocked))
        details = ", ".join(
            filter(None, ("Best time" if label.timed else "Best score", label.manner))
        )
        banner = partial(draw_record, read_key(self.key).game, label.result, details)
        headline = f"{label.game} {label.result}"
        return Contents(buttons, words, stats, headline, banner, columns=2, width=700)

    def _delete(self, what: str, label: Label, outcome: str) -> Button:
        deed, request = f"Delete {what}", Delete([self.key], replays_only=what == "replay")
        result = f"{'Time' if label.timed else 'Score'} {label.result}"
        details = ", ".join(filter(None, (result, label.manner, label.date)))
        words = f"{label.name}\n{details}\n\n{outcome}This cannot be undone."
        return Button(deed, partial(Confirm, f"{deed}?", words, "Delete", request))
