"""Renew the replays which prove that each level can be finished, and with all its gems."""

import argparse
from pathlib import Path

from game.engine.clock import clock_text
from game.engine.inputs import IDLE, Input
from game.engine.replay import Replay
from game.engine.rules import Level
from game.engine.run import Run
from game.platformer import rules
from game.platformer.levels import LEVELS
from game.studio.platformer.finder import BEAT, Stuck, find

FOLDER = Path(__file__).parents[3] / "tests" / "platformer" / "replays"
SEEDS = 3  # how many times to start a search afresh


def record(level: Level, beats: list[Input]) -> Replay:
    run = Run("platformer", rules, level, 0)
    for held in beats:
        for _ in range(BEAT):
            run.step(held)
    while not run.over:
        run.step(IDLE)
    return run.replay


def renew(level: Level, *, gems: bool) -> bool:
    name = f"{level.id}-gems" if gems else level.id
    for seed in range(SEEDS):
        try:
            replay = record(level, find(level, gems=gems, seed=seed))
        except Stuck as problem:
            print(f"{name}: {problem}", flush=True)
            continue
        (FOLDER / f"{name}.replay").write_text(replay.to_text(with_ghost=False) + "\n")
        print(f"{name}: {replay.outcome} in {clock_text(replay.tape.ticks)}", flush=True)
        return True
    return False


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m game.studio.platformer.replays", description=__doc__
    )
    parser.add_argument("ids", nargs="*", help="levels such as 1-1; all of them if none is named")
    ids = parser.parse_args().ids
    if unknown := set(ids) - {level.id for level in LEVELS}:
        parser.error(f"there is no level {', '.join(sorted(unknown))}")
    chosen = [level for level in LEVELS if not ids or level.id in ids]
    renewed = [renew(level, gems=gems) for level in chosen for gems in (False, True)]
    raise SystemExit(0 if all(renewed) else 1)


if __name__ == "__main__":
    main()
