"""Star Tide, as the arcade sees it."""

from pathlib import Path

from game.cabinet import Game, Hint
from game.engine.controls import Pad
from game.engine.rules import Level
from game.shooter import rules
from game.shooter.rules.state import ENDLESS, State
from game.shooter.view.hud import UPRIGHT_SIZE
from game.shooter.view.screen import ShooterView

LEVELS = (
    Level("normal", "Normal"),
    Level("easy", "Easy"),
    Level("hard", "Hard"),
    Level("endless", "Endless", after="normal"),
)


def tune(state: State) -> str:
    if not state.lives:
        return ""
    return "boss" if state.boss else "deep" if state.stage == 2 else "tune"


def summary(state: State) -> list[tuple[str, str]]:
    endless = state.stage == ENDLESS
    reached = ("Endless waves", str(state.wave)) if endless else ("Stage", f"{state.stage} of 3")
    return [reached, ("Longest chain", str(state.best_chain)), ("Creatures", str(state.kills))]


GAME = Game(
    rules=rules,
    view=ShooterView,
    levels=LEVELS,
    sounds=Path(__file__).parent / "sounds",
    tune=tune,
    upright_size=UPRIGHT_SIZE,
    upright_caption_y=110,
    pads=(Pad("special", "Bomb", "left"), Pad("secondary", "Focus", "left", right_click=True)),
    hints=(
        Hint(("left", "right", "up", "down"), "Fly", gesture="Drag"),
        Hint(("primary",), "Fire", gesture="Hold"),
        Hint(("secondary",), "Focus"),
        Hint(("special",), "Bomb"),
    ),
    already_won=lambda state: state.victorious,
    summary=summary,
)
