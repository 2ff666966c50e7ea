"""Star Tide at its busiest: the five seconds of the winning run with the most on the field."""

from itertools import accumulate
from pathlib import Path

from game.engine.replay import Replay
from game.shooter import rules

REPLAY = Path(__file__).parents[2] / "shooter" / "replays" / "normal.replay"
TICKS = 300


def busiest() -> tuple[Replay, int]:
    replay = Replay.from_text(REPLAY.read_text())
    state, counts = rules.start(replay.seed, replay.level), [0]
    for held in replay.tape:
        rules.step(state, held)
        counts.append(sum(map(len, (state.bullets, state.shots, state.enemies, state.pickups))))
    totals = list(accumulate(counts))
    return replay, max(range(len(totals) - TICKS), key=lambda at: totals[at + TICKS] - totals[at])
