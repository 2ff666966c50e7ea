"""Three tunes in D minor. A bar is eight steps; the bass and the ripples follow its chord."""

from functools import partial

import numpy as np

from game.studio.synth import Samples, Wave, echo, tone, tune

PEAK = 0.55
CHORDS = {  # the root low and an octave up, then four notes to ripple through
    "Dm": "D2 D3 D4 F4 A4 D5",
    "Bb": "Bb1 Bb2 D4 F4 Bb4 D5",
    "C": "C2 C3 C4 E4 G4 C5",
    "F": "F2 F3 C4 F4 A4 C5",
    "Gm": "G2 G3 D4 G4 Bb4 D5",
    "A": "A1 A2 C#4 E4 A4 C#5",
    "Am": "A1 A2 C4 E4 A4 C5",
    "Eb": "Eb2 Eb3 Eb4 G4 Bb4 Eb5",
}

MAIN_CHORDS = "Dm Dm Bb C Dm Dm Bb A " * 2 + "Bb C F Dm Gm C A A"
MAIN_MELODY = """
    D5 - - A4 D5 E5 F5 - | A5 - - G5 F5 - E5 F5 | D5 - - Bb4 D5 F5 Bb5 - | A5 - G5 - E5 - C5 . |
    D5 - - A4 D5 E5 F5 - | A5 - - G5 A5 - C6 - | Bb5 - A5 - F5 - D5 F5 | E5 - - - - - . . |
    D5 - - A4 D5 E5 F5 - | A5 - - G5 F5 - E5 F5 | D5 - - Bb4 D5 F5 Bb5 - | C6 - G5 - E5 - G5 . |
    A5 - - F5 A5 C6 D6 - | C6 - A5 - F5 - A5 - | Bb5 - A5 - G5 F5 D5 - | E5 - C#5 - A4 - . . |
    F5 - - Bb5 - - D6 - | C6 - - G5 - - E5 G5 | A5 - - C6 - - F6 - | E6 - D6 - A5 - - . |
    Bb5 - - D6 - - Bb5 A5 | G5 - - C6 - - E6 - | C#6 - - - A5 - E5 - | G5 - F5 - E5 - C#5 . |
"""
DEEP_CHORDS = "Dm F Gm Dm Dm F Bb A Gm Dm Bb F Gm Am Bb A"
DEEP_MELODY = """
    A4 - D5 - F5 - - E5 | F5 - C5 - A4 - - . | Bb4 - D5 - G5 - - F5 | E5 F5 D5 - - - . . |
    A4 - D5 - F5 - - G5 | A5 - C6 - A5 - F5 - | D5 - F5 - Bb5 - A5 G5 | A5 - - - E5 - . . |
    D6 - - Bb5 G5 - Bb5 - | A5 - - F5 D5 - F5 - | Bb5 - A5 Bb5 D6 - F6 - | C6 - - - A5 - . . |
    Bb5 - - G5 D5 - G5 - | C6 - - A5 E5 - A5 - | D6 - C6 Bb5 F5 - D5 - | E5 - - - C#5 - . . |
"""
BOSS_CHORDS = "Dm Dm Eb Dm Dm Dm Bb A " * 2 + "Gm Gm Dm Dm Eb Eb A A"
BOSS_RIFF = """
    D5 . D5 F5 . D5 A5 - | G5 F5 E5 F5 D5 - . . | Eb5 . Eb5 G5 . Eb5 Bb5 - | A5 G5 F5 E5 D5 - . . |
    D5 . D5 F5 . D5 A5 - | D6 - C6 A5 F5 - A5 - | Bb5 - F5 - D5 - F5 Bb5 | A5 - E5 - C#5 - A4 . |
"""
BOSS_BRIDGE = """
    G5 - - - Bb5 - - - | D6 - - C6 Bb5 - G5 - | A5 - - - F5 - - - | D5 - F5 - A5 - D6 - |
    Eb6 - - - Bb5 - - - | G5 - Bb5 - Eb6 - D6 - | C#6 - - - E6 - - - | A5 G5 F5 E5 C#5 - A4 . |
"""


def _follow(chords: str, figure: str) -> str:
    """Play a figure on each chord: its digits choose among the chord's notes."""
    bars = (CHORDS[chord].split() for chord in chords.split())
    return " ".join(bar[int(s)] if s.isdigit() else s for bar in bars for s in figure)


def _band(step: float, lead: Wave, melody: str, chords: str, bass: str, drums: str) -> Samples:
    sung = partial(tone, wave=lead, volume=0.17, fade=0.45, vibrato=0.12)
    ripple = partial(tone, wave="triangle", volume=0.09, fade=2)
    low = partial(tone, wave="saw", volume=0.2, fade=0.8)
    top = tune(step, [(sung, melody), (ripple, _follow(chords, "23454354"))])
    mixed = echo(top, step * 3) + tune(step, [(low, _follow(chords, bass)), (None, drums)])
    return mixed * (PEAK / float(np.abs(mixed).max()))


def main_tune() -> Samples:
    drums = "k h s h k k s h " * 3 + "k h s h k s s s"
    return _band(0.19, "pulse", MAIN_MELODY, MAIN_CHORDS, "00100101", drums)


def deep_tune() -> Samples:
    drums = "k h h k s h h h k h k h s h h s"
    return _band(0.22, "square", DEEP_MELODY, DEEP_CHORDS, "0-.01-01", drums)


def boss_tune() -> Samples:
    drums = "k h s k k h s h " * 3 + "k k s k s s s s"
    return _band(0.16, "saw", BOSS_RIFF * 2 + BOSS_BRIDGE, BOSS_CHORDS, "01010011", drums)
