"""Best scores, best times and best runs."""

import time
from collections.abc import Mapping
from functools import reduce
from typing import TYPE_CHECKING, NamedTuple

from game.engine.rules import CUSTOM, PRACTICE, Level, layout_sum

if TYPE_CHECKING:  # not imported at the start, to keep that short
    from game.engine.replay import Replay

SLOWED = " slowed"  # ends the key of a record set below full speed
MAX_NAME_CHARACTERS = 200  # of a key or a title
# Daily courses and players' levels never stop coming, so their replays share this much room.
PRUNABLE_REPLAY_CHARACTERS = 500_000


def as_name(text: str) -> str:
    return "".join(filter(str.isprintable, text[:MAX_NAME_CHARACTERS]))


class Record(NamedTuple):
    score: int = 0
    ticks: int = 0  # of the quickest win; 0 until there is one
    rank: tuple[int, ...] = ()  # of the run kept below: the greater is the better
    replay: str = ""  # "" once it has been deleted, or has made room for newer ones
    date: int = 0  # of that run, in Unix seconds; 0 if it is from a version 1 save
    title: str = ""  # of a player's level
    bests: Mapping[str, int] = {}  # whatever else a game counts, such as gems: the most so far

    @classmethod
    def of(
        cls,
        replay: "Replay",
        best_by: str,
        already_won: bool = False,
        bests: Mapping[str, int] = {},
    ) -> "Record":
        won, ticks = already_won or replay.outcome == "won", replay.tape.ticks
        rank = (1, -ticks, replay.score) if won and best_by == "time" else (0, replay.score, ticks)
        title = as_name(replay.level.title) if replay.level.id == CUSTOM else ""
        now = int(time.time())
        return cls(replay.score, ticks if won else 0, rank, replay.to_text(), now, title, {**bests})

    def merged(self, other: "Record") -> "Record":
        """The best of both, whichever comes first: so two tabs always agree."""
        # Of two equal runs the earlier stays.
        kept = max(self, other, key=lambda r: (r.rank, r.replay, -r.date, r.title))
        return kept._replace(
            score=max(self.score, other.score),
            ticks=min(self.ticks or other.ticks, other.ticks or self.ticks),
            bests=dict(sorted([*self.bests.items(), *other.bests.items()])),  # the greater is last
        )

    def without_replay(self) -> "Record":
        """Its rank stays, so that no worse run takes the place of the best."""
        return self._replace(replay="")


Records = Mapping[str, Record]


class RecordKey(NamedTuple):
    game: str
    level: str
    variant: str  # a daily course's date, the CRC of a player's level, or ""
    slowed: bool
    practice: bool


def record_key(game: str, level: Level, seed: int, speed_percent: int) -> str:
    key = f"{game}/{level.id}"
    if level.id == CUSTOM:
        key += f"/{layout_sum(level):08x}"
    elif level.seed == "daily":
        key += f"/{seed}"
    return key + PRACTICE * level.practice + SLOWED * (speed_percent < 100)


def read_key(key: str) -> RecordKey:
    unslowed = key.removesuffix(SLOWED)
    game, level, variant, *_ = *unslowed.removesuffix(PRACTICE).split("/"), "", ""
    return RecordKey(game, level, variant, key != unslowed, unslowed.endswith(PRACTICE))


def merge(mine: Records, theirs: Records) -> dict[str, Record]:
    both = {key: mine[key].merged(record) for key, record in theirs.items() if key in mine}
    return {**mine, **theirs, **both}


def pruned(records: Records) -> Records:
    """Without the oldest replays of daily courses and players' levels, once those fill their room.

    Every score stays. So do the newest replay, the best daily run of all, and any undated replay:
    a version 1 save promised to keep those.
    """
    prunable = [key for key, r in records.items() if r.replay and r.date and read_key(key).variant]
    prunable.sort(key=lambda key: (records[key].date, key), reverse=True)
    daily = [key for key in prunable if read_key(key).level != CUSTOM and not read_key(key).slowed]
    protected = {*prunable[:1], max(daily, key=lambda key: records[key].score, default=None)}
    room, bare = PRUNABLE_REPLAY_CHARACTERS, {}
    for key in prunable:
        room -= len(records[key].replay)
        if room < 0 and key not in protected:
            bare[key] = records[key].without_replay()
    return {**records, **bare} if bare else records


def best_in_any_mode(records: Records, game: str, level_id: str) -> Record:
    marks = ("", SLOWED, PRACTICE, PRACTICE + SLOWED)
    return reduce(Record.merged, (records.get(f"{game}/{level_id}{m}", Record()) for m in marks))


def best_time(records: Records, game: str, level_id: str) -> int:
    """In ticks, at any speed and in practice too, or 0 if the level has not been won."""
    return best_in_any_mode(records, game, level_id).ticks


def has_won(records: Records, game: str, level_id: str) -> bool:
    """Slowing the game down, or practising, never bars the way."""
    return best_time(records, game, level_id) > 0


def best_score(records: Records, game: str, speed_percent: int) -> int:
    """On any of the game's own levels."""
    scores = (
        record.score
        for key, record in records.items()
        if key.startswith(f"{game}/")
        and not key.startswith(f"{game}/{CUSTOM}/")
        and PRACTICE not in key
        and key.endswith(SLOWED) == (speed_percent < 100)
    )
    return max(scores, default=0)
