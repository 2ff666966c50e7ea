"""Best scores, best times and best runs."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.replay import Replay, layout_sum
from game.engine.rules import CUSTOM, Level

SLOWED = " slowed"  # ends the key of a record set below full speed


class Record(NamedTuple):
    score: int = 0
    ticks: int = 0  # of the quickest win; 0 until there is one
    rank: tuple[int, ...] = ()  # of the run kept below: the greater is the better
    replay: str = ""

    @classmethod
    def of(cls, replay: Replay, best_by: str, secured: bool = False) -> "Record":
        won, ticks = secured or replay.outcome == "won", replay.tape.ticks
        rank = (1, -ticks, replay.score) if won and best_by == "time" else (0, replay.score, ticks)
        return cls(replay.score, ticks if won else 0, rank, replay.to_text())

    def merged(self, other: "Record") -> "Record":
        """The best of both, whichever comes first: so two tabs always agree."""
        ticks = min(self.ticks or other.ticks, other.ticks or self.ticks)
        rank, replay = max((self.rank, self.replay), (other.rank, other.replay))
        return Record(max(self.score, other.score), ticks, rank, replay)


Records = Mapping[str, Record]


def merge(mine: Records, theirs: Records) -> dict[str, Record]:
    return {**mine} | {key: mine.get(key, record).merged(record) for key, record in theirs.items()}


def record_key(game: str, level: Level, seed: int, speed_percent: int) -> str:
    key = f"{game}/{level.id}"
    if level.id == CUSTOM:
        key += f"/{layout_sum(level):08x}"
    elif level.seed == "daily":
        key += f"/{seed}"
    return key + SLOWED if speed_percent < 100 else key


def has_won(records: Records, game: str, level_id: str) -> bool:
    """At any speed: slowing the game down never bars the way."""
    return any(records.get(f"{game}/{level_id}{mark}", Record()).ticks for mark in ("", SLOWED))


def best_score(records: Records, game: str, speed_percent: int) -> int:
    """On any of the game's own levels."""
    scores = (
        record.score
        for key, record in records.items()
        if key.startswith(f"{game}/")
        and not key.startswith(f"{game}/{CUSTOM}/")
        and key.endswith(SLOWED) == (speed_percent < 100)
    )
    return max(scores, default=0)
