"""Writes the runner's effects and its tune, all in D minor with a desert cadence."""

from pathlib import Path

import numpy as np

from game.studio.synth import (
    Samples,
    chain,
    echo,
    hertz,
    noise,
    notes,
    save_sounds,
    together,
    tone,
    tune,
)

STEP_SECONDS = 0.2  # an eighth note at 150 a minute: the course's own beat of 12 ticks
TUNE_PEAK = 0.55
EFFECT_GAIN = 2.0

# Twenty-four bars: a call, its answer, and a wide-open middle that climbs back to the start.
MELODY = """
    D5  -   A4  D5  -   E5  F5  E5  | D5  -   A4  -   .   A4  D5  F5
    E5  -   C5  E5  -   F5  G5  F5  | E5  -   C5  -   .   .   .   .
    D5  -   Bb4 D5  -   E5  F5  G5  | F5  -   D5  -   Bb4 -   D5  -
    C#5 -   E5  -   Bb4 A4  Bb4 C#5 | A4  -   -   -   .   .   A4  C#5
    D5  -   A4  D5  -   E5  F5  G5  | A5  -   F5  -   .   F5  G5  A5
    G5  -   E5  G5  -   A5  G5  F5  | E5  -   C5  -   .   C5  D5  E5
    F5  -   D5  F5  -   G5  F5  D5  | E5  -   C#5 -   Bb4 A4  C#5 E5
    D5  -   -   A4  -   -   F5  E5  | D5  -   -   -   .   .   .   .
    Bb5 -   -   A5  -   -   G5  -   | D5  -   -   -   G5  -   Bb5 -
    A5  -   -   G5  -   -   F5  -   | C5  -   -   -   F5  -   A5  -
    G5  -   -   F5  -   -   E5  -   | D5  -   F5  -   Bb5 -   A5  G5
    A5  -   E5  F5  E5  -   C#5 D5  | E5  -   Bb4 -   A4  -   .   .
"""
CHORDS = "Dm Dm C C Bb Bb A A  Dm Dm C C Bb A Dm Dm  Gm Gm F F C Bb A A"
TRIADS = {
    "Dm": "D F A",
    "C": "C E G",
    "Bb": "Bb D F",
    "A": "A C# E",
    "Gm": "G Bb D",
    "F": "F A C",
}
BASS_BAR = "{0}2 - . {0}3 {2}2 - {0}3 {2}2"
LUTE_BAR = ". {1}4 {2}4 . {0}4 {1}4 {2}4 {1}4"
DRUM_BARS = "k s h s k h s h | k s h s k h s h | k s h s k h s h | k s h s k k s s"


def _reed(pitch: float, seconds: float) -> Samples:
    return tone(pitch, seconds, "pulse", volume=0.2, fade=0.5, vibrato=0.25 * (seconds > 0.5))


def _bass(pitch: float, seconds: float) -> Samples:
    return tone(pitch, seconds, "triangle", volume=0.3, fade=0.5)


def _lute(pitch: float, seconds: float) -> Samples:
    return tone(pitch, seconds, "saw", volume=0.15, fade=2.5)


def _bars(figure: str) -> str:
    return " ".join(figure.format(*TRIADS[chord].split()) for chord in CHORDS.split())


def music() -> Samples:
    lead = echo(tune(STEP_SECONDS, [(_reed, MELODY)]), 1.5 * STEP_SECONDS, 0.2)
    band = [(_bass, _bars(BASS_BAR)), (_lute, _bars(LUTE_BAR)), (None, DRUM_BARS)]
    mixed = lead + tune(STEP_SECONDS, band)
    levelled: Samples = mixed * TUNE_PEAK / np.abs(mixed).max()
    return levelled


def effects() -> dict[str, Samples]:
    whoosh = noise(1200, 0.7, to=9000, volume=0.14, fade=0.8)
    return {
        "jump": tone(hertz("D4"), 0.13, "pulse", to=hertz("A5"), volume=0.2),
        "land": noise(1400, 0.06, to=500, volume=0.16),
        "slide": noise(6000, 0.28, to=2000, volume=0.16, fade=1.2),
        "dive": tone(hertz("A5"), 0.1, "triangle", to=hertz("A3"), volume=0.3),
        "thump": together(
            tone(130, 0.14, "sine", to=45, volume=0.35), noise(3500, 0.2, volume=0.14)
        ),
        "letter": notes("A5 D6", 0.035, "triangle", 0.22),
        "gem": notes("D6 F6 A6 D7", 0.05, "triangle", 0.36),
        "close": together(
            noise(3000, 0.16, to=12000, volume=0.1), notes("E6 A6", 0.05, volume=0.16)
        ),
        "smash": together(
            noise(9000, 0.26, to=900, volume=0.3), notes("A6 E6 F6", 0.025, volume=0.1)
        ),
        "streak": notes("D5 A5 D6 E6 A6", 0.045, "square", 0.2),
        "miss": notes("F4 D4", 0.06, "triangle", 0.22),
        "gate": together(
            notes("A5 A5 D6 A5 D6 F6 A6", 0.07),
            notes("D5 D5 F5 F5 A5 A5 D6", 0.07, "triangle", 0.15),
        ),
        "dash": together(whoosh, notes("D4 A4 D5 F5 A5 D6 F6 A6", 0.045, "saw", 0.28)),
        "gust": together(noise(7000, 0.5, to=300), tone(220, 0.35, "sine", to=55)),
        "crash": chain(
            together(noise(2500, 0.2, to=300, volume=0.3), tone(180, 0.2, to=50, volume=0.2)),
            notes("A4 F4 E4 D4", 0.1, "triangle", 0.35),
        ),
    }


def make() -> None:
    sounds = {name: samples * EFFECT_GAIN for name, samples in effects().items()}
    save_sounds(Path(__file__).parents[2] / "runner" / "sounds", sounds | {"tune": music()})
