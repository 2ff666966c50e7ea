"""The runner at its busiest: a dash through a gate, while the light is changing."""

from pathlib import Path

from game.engine.replay import Replay
from game.runner import rules

REPLAY = Path(__file__).parents[2] / "runner" / "replays" / "keys.replay"


def busiest() -> tuple[Replay, int]:
    replay = Replay.from_text(REPLAY.read_text())
    state = rules.start(replay.seed, replay.level)
    for tick, held in enumerate(replay.tape):
        if "gate" in [event.name for event in rules.step(state, held)] and state.dash_ticks:
            return replay, tick - 240
    raise LookupError("the replay holds no dash through a gate: record it from another seed")
