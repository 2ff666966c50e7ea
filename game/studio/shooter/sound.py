"""Star Tide's effects and its three tunes."""

from functools import partial

from game.studio import GAME
from game.studio.shooter.tunes import boss_tune, deep_tune, main_tune
from game.studio.synth import Samples, chain, noise, notes, rest, save_sounds, together, tone


def _boom(seconds: float, volume: float) -> Samples:
    return 0.75 * together(
        noise(4200, seconds, to=160, volume=volume, fade=1.6),
        tone(130, seconds * 0.8, "triangle", to=32, volume=volume),
    )


def _after(seconds: float, sound: Samples) -> Samples:
    return chain(rest(seconds), sound)


def _effects() -> dict[str, Samples]:
    """What is heard many times a second is short and soft, so that the rest stands out."""
    siren = partial(tone, seconds=0.33, wave="saw", volume=0.4, fade=0.2)
    return {
        "shoot": tone(1250, 0.06, "pulse", to=520, volume=0.11),
        "lance": together(
            tone(880, 0.08, "saw", to=260, volume=0.15), noise(12000, 0.03, volume=0.05)
        ),
        "hit": noise(5200, 0.035, to=2200, volume=0.13),
        "graze": tone(2600, 0.04, "sine", to=3600, volume=0.16),
        "volley": tone(330, 0.07, "sine", to=620, volume=0.16),
        "beam": together(
            tone(98, 0.9, "saw", to=82, volume=0.35, vibrato=1), noise(9000, 0.9, volume=0.12)
        ),
        "pop": together(_boom(0.2, 0.34), tone(420, 0.07, "sine", to=1100, volume=0.22)),
        "blast": _boom(0.55, 0.55),
        "phase_down": together(_boom(0.8, 0.6), _after(0.18, _boom(0.7, 0.45))),
        "boss_down": together(
            *(_after(n * 0.17, _boom(0.35, 0.4)) for n in range(6)),
            _after(1.1, _boom(1.4, 0.7)),
            _after(2.0, notes("D5 F#5 A5 D6 A5 D6", 0.11, volume=0.36)),
        ),
        "bomb": together(tone(90, 0.4, "saw", to=1500, volume=0.3), _after(0.06, _boom(1.2, 0.65))),
        "wrecked": together(_boom(0.9, 0.6), tone(740, 0.8, "square", to=55, volume=0.28)),
        "shield_lost": together(noise(15000, 0.3, volume=0.3), notes("A6 E6 C6 F5", 0.05)),
        "relaunch": tone(180, 0.3, "triangle", to=900, volume=0.4, fade=0.5),
        "star": notes("A6 D7", 0.022, "sine", 0.18),
        "bonus": notes("D6 A5 D6 F6", 0.05, volume=0.32),
        "got_power": notes("D5 F5 A5 D6 F6 A6", 0.05, "square", 0.34),
        "got_shield": tone(440, 0.45, "triangle", to=1320, volume=0.5, vibrato=1.5),
        "got_bomb": notes("D4 A4 D5", 0.07, "square", 0.36),
        "got_life": notes("A5 C6 D6 F6 D6 A6", 0.08, "triangle", 0.5),
        "chain_up": notes("F5 C6 F6", 0.045, "triangle", 0.45),
        "chain_lost": notes("A4 F4 D4", 0.07, "triangle", 0.4),
        "warning": chain(*[siren(294, to=440), siren(440, to=294)] * 3),
        "stage": notes("D5 A5 G5 D6", 0.1, volume=0.32),
        "victory": notes("D5 F#5 A5 D6 B5 C#6 D6 E6 F#6", 0.13, volume=0.38),
    }


def make() -> None:
    tunes = {"tune": main_tune(), "deep": deep_tune(), "boss": boss_tune()}
    save_sounds(GAME / "shooter" / "sounds", _effects() | tunes)
