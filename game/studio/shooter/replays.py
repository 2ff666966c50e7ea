"""Record the replays that the tests keep: `python -m game.studio.shooter.replays`."""

from game.engine.inputs import IDLE, Input
from game.engine.rng import Rng
from game.engine.rules import Level
from game.engine.run import Run
from game.shooter import rules
from game.shooter.rules.state import State
from game.studio import GAME
from game.studio.shooter.bot import EXPERT, Bot

FOLDER = GAME.parent / "tests" / "shooter" / "replays"
SEED = 1


def win_on_normal() -> Run[State]:
    """The bot beats the three stages, then lets go, and the endless waves end the run."""
    run, bot = Run("shooter", rules, Level("normal"), SEED), Bot(EXPERT)
    while not run.over:
        run.step(IDLE if run.state.victorious else bot.play(run.state))
    if run.state.outcome != "won":
        raise SystemExit(f"The bot lost in stage {run.state.stage}. Is the game still fair?")
    return run


def scribble_in_endless() -> Run[State]:
    """A finger that wanders, lifts and bombs at random, for the arithmetic that keys never use."""
    run, rng, held = Run("shooter", rules, Level("endless"), SEED), Rng(SEED), IDLE
    while not run.over:
        if rng.chance(0.06):
            x, y = rng.below(15) - 7, rng.below(7) - 4
            held = Input(primary=rng.chance(0.9), special=rng.chance(0.02), drag_x=x, drag_y=y)
        run.step(held)
    return run


def main() -> None:
    for name, run in (("normal", win_on_normal()), ("drag", scribble_in_endless())):
        (FOLDER / f"{name}.replay").write_text(run.replay.to_text(with_ghost=False) + "\n")
        print(f"{name}: {run.state.outcome} with {run.state.score} after {run.ticks} ticks")


if __name__ == "__main__":
    main()
