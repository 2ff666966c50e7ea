"""How hard each level is for pilots with human faults: `python -m game.studio.shooter.trials`."""

from game.engine.rules import Level
from game.shooter import rules
from game.shooter.rules.state import State
from game.studio.shooter.bot import DECENT, NEWCOMER, Bot, Skill

SEEDS = range(10)
PILOTS = {"newcomer": NEWCOMER, "decent": DECENT}


def fly(level: str, skill: Skill, seed: int) -> State:
    """Until the third boss or the last ship is gone."""
    state, bot = rules.start(seed, Level(level)), Bot(skill, seed)
    while state.outcome == "playing" and not state.victorious:
        rules.step(state, bot.play(state))
    return state


def main() -> None:
    for level in ("easy", "normal", "hard"):
        for name, skill in PILOTS.items():
            runs = [fly(level, skill, seed) for seed in SEEDS]
            endings = " ".join("won" if run.victorious else f"{run.stage}" for run in runs)
            print(f"{level:6} {name:8} won, or stage reached: {endings}", flush=True)


if __name__ == "__main__":
    main()
