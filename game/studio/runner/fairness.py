"""Sends the bot down many courses: `python -m game.studio.runner.fairness 1000`."""

import argparse
from typing import get_args

from game.engine.rules import TICKS_PER_SECOND, Level
from game.runner import rules
from game.studio.runner.bot import Bot, Device

RUN_TICKS = 5 * 60 * TICKS_PER_SECOND


def ticks_survived(seed: int, bot: Bot, *, dashes: bool) -> int:
    """Without dashes, every single obstacle has to be passed."""
    state = rules.start(seed, Level("endless"))
    for tick in range(RUN_TICKS):
        if not dashes:
            state.charge = 0
        rules.step(state, bot.play(state))
        if state.crashed_ticks:
            return tick
    return RUN_TICKS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", type=int, help="how many, counting from 0")
    crashes = 0
    for seed in range(parser.parse_args().seeds):
        for device in get_args(Device):
            for dashes in (False, True):
                ticks = ticks_survived(seed, Bot(seed + 1, device), dashes=dashes)
                if ticks < RUN_TICKS:
                    crashes += 1
                    print(f"seed {seed}, {device}, {dashes=}: crashed at tick {ticks}")
    parser.exit(min(1, crashes), f"{crashes} crashes\n")


if __name__ == "__main__":
    main()
