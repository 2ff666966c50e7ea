"""The menus' sounds."""

from game.studio import GAME
from game.studio.synth import hertz, notes, save_sounds, tone


def make() -> None:
    sounds = {
        "move": tone(hertz("A5"), 0.05, "triangle", volume=0.25),
        "choose": notes("E5 B5", 0.045, volume=0.2),
        "back": notes("E5 A4", 0.04, "triangle", volume=0.3),
        "record": notes("G5 B5 D6 G6 D6 G6", 0.07, volume=0.22),
    }
    save_sounds(GAME / "shell/sounds", sounds)
