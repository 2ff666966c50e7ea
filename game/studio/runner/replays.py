"""Records the tests' replays again: `python -m game.studio.runner.replays`."""

from pathlib import Path

from game.engine.inputs import IDLE
from game.engine.replay import Replay
from game.engine.rules import TICKS_PER_SECOND, Level
from game.engine.run import Run
from game.runner import rules
from game.studio.runner.bot import Bot

FOLDER = Path(__file__).parents[3] / "tests" / "runner" / "replays"


def record(level: str, seed: int, bot: Bot, seconds: int) -> Replay:
    """The bot plays for this long, then lets go and crashes."""
    run = Run("runner", rules, Level(level), seed)
    while not run.over:
        run.step(bot.play(run.state) if run.ticks < seconds * TICKS_PER_SECOND else IDLE)
    return run.replay


def renew() -> None:
    sloppy = Bot(2, "thumb", jitter=6)  # so that it has close calls
    replays = {"keys": record("endless", 1, Bot(1), 300), "thumb": record("daily", 2, sloppy, 90)}
    for name, replay in replays.items():
        (FOLDER / f"{name}.replay").write_text(replay.to_text(with_ghost=False) + "\n")


if __name__ == "__main__":
    renew()
