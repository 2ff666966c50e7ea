"""What Dune Dash hands to the arcade."""

from pathlib import Path

from game.cabinet import Game, Hint
from game.engine.controls import Pad
from game.engine.rules import Level
from game.runner import rules
from game.runner.view import RunnerView

UPRIGHT = (600, 920)  # all that lies ahead, the hero, and a little room behind its tail


def summary(state: rules.State) -> list[tuple[str, str]]:
    return [
        ("Distance", f"{state.metres} m"),
        ("Letters", str(state.letters)),
        ("Gems", str(state.gems)),
        ("Close calls", str(state.close_calls)),
    ]


GAME = Game[rules.State](
    rules=rules,
    view=RunnerView,
    levels=(Level("endless", "Endless"), Level("daily", "Daily course", seed="daily")),
    sounds=Path(__file__).parent / "sounds",
    tune=lambda state: "" if state.crashed_ticks else "tune",
    upright_size=UPRIGHT,
    pads=(Pad("down", "Duck", "right"),),
    hints=(Hint(("primary",), "Jump, hold for higher"), Hint(("down",), "Duck", "Swipe down")),
    summary=summary,
)
