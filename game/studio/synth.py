"""A small chip-style synthesiser: tones, noise, and tunes written as text."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Literal

import numpy as np
import soundfile  # type: ignore[import-untyped]
from numpy.typing import NDArray

Samples = NDArray[np.float64]
Wave = Literal["square", "pulse", "saw", "triangle", "sine"]
Voice = Callable[[float, float], Samples]  # (Hz, seconds) -> one note

RATE = 22050
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_HARMONICS: dict[Wave, Callable[[int], float]] = {
    "square": lambda n: n % 2 / n,
    "pulse": lambda n: float(np.sin(n * np.pi / 4)) / n,
    "saw": lambda n: 0.6 / n,
    "triangle": lambda n: n % 2 * (-1) ** (n // 2) / n**2,
    "sine": lambda n: float(n == 1),
}


def hertz(note: str) -> float:
    """The pitch of a note such as A4, F#3 or Bb5."""
    semitone = _SEMITONES[note[0]] + note.count("#") - note.count("b") + 12 * int(note[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def _shaped(samples: Samples, volume: float, fade: float) -> Samples:
    """Fade out, and round off both ends so that they do not click."""
    count = len(samples)
    place = np.arange(count)
    ends = np.minimum(1, np.minimum(place / 40, (count - 1 - place) / 120))
    shaped: Samples = samples * volume * ends * (1 - place / count) ** fade
    return shaped


def tone(
    pitch: float,
    seconds: float,
    wave: Wave = "square",
    *,
    to: float | None = None,
    volume: float = 0.25,
    fade: float = 1.0,
    vibrato: float = 0.0,
) -> Samples:
    """`to` slides the pitch; `fade` 0 holds the note and 3 plucks it; vibrato is in semitones."""
    time = np.arange(int(seconds * RATE)) / RATE
    pitches = np.geomspace(pitch, to or pitch, len(time))
    pitches *= 2 ** (vibrato * np.sin(2 * np.pi * 6 * time) / 12)
    phase = 2 * np.pi * np.cumsum(pitches) / RATE
    # Harmonics are added one by one and stop below half the rate, so high notes stay clean.
    samples = np.zeros(len(time))
    for n in range(1, 25):
        if strength := _HARMONICS[wave](n):
            samples += strength * np.sin(n * phase) * (n * pitches < RATE * 0.45)
    return _shaped(samples, volume, fade)


def noise(
    pitch: float, seconds: float, *, to: float | None = None, volume: float = 0.25, fade: float = 2
) -> Samples:
    """A new random level `pitch` times a second: 500 rumbles and 15,000 hisses."""
    steps = np.cumsum(np.geomspace(pitch, to or pitch, int(seconds * RATE))) / RATE
    levels = np.random.default_rng(1).uniform(-1, 1, int(steps[-1]) + 1)
    return _shaped(levels[steps.astype(int)], volume, fade)


def rest(seconds: float) -> Samples:
    return np.zeros(int(seconds * RATE))


def chain(*parts: Samples) -> Samples:
    return np.concatenate(parts)


def together(*parts: Samples) -> Samples:
    mixed = np.zeros(max(map(len, parts)))
    for part in parts:
        mixed[: len(part)] += part
    return mixed


def notes(names: str, seconds: float, wave: Wave = "pulse", volume: float = 0.25) -> Samples:
    """A jingle: each note takes `seconds`, and the last rings three times as long."""
    *first, last = map(hertz, names.split())
    parts = [tone(pitch, seconds, wave, volume=volume, fade=0.4) for pitch in first]
    return chain(*parts, tone(last, seconds * 3, wave, volume=volume))


DRUMS: Mapping[str, Samples] = {
    "k": tone(150, 0.12, "sine", to=42, volume=0.34),
    "s": together(noise(7000, 0.12, volume=0.13), tone(210, 0.07, "triangle", to=140, volume=0.1)),
    "h": noise(18000, 0.035, volume=0.05),
}


def tune(step_seconds: float, parts: Sequence[tuple[Voice | None, str]]) -> Samples:
    """A seamless loop. Each part is a voice (None for drums) and one word for each step.

    A word is a note (or k, s, h for kick, snare and hat), `-` to hold it or `.` to rest. Bar
    lines `|` are passed over, and a shorter part repeats.
    """
    scores = [(voice, text.replace("|", " ").split()) for voice, text in parts]
    steps = max(len(words) for _, words in scores)
    loop = np.zeros(round(steps * step_seconds * RATE))
    for voice, words in scores:
        if steps % len(words):
            raise ValueError(f"a part of {len(words)} steps does not fit into {steps}")
        score = words * (steps // len(words))
        for step, word in enumerate(score):
            if word not in "-.":
                length = next(n for n, w in enumerate([*score[step + 1 :], "."], 1) if w != "-")
                note = voice(hertz(word), length * step_seconds) if voice else DRUMS[word]
                start = round(step * step_seconds * RATE)
                np.add.at(loop, (start + np.arange(len(note))) % len(loop), note)
    return loop


def echo(loop: Samples, seconds: float, share: float = 0.25) -> Samples:
    """An echo that wraps round, so the loop stays seamless."""
    return loop + share * np.roll(loop, int(seconds * RATE))


def save_sounds(folder: Path, sounds: Mapping[str, Samples]) -> None:
    """Write NAME.ogg for each. Loud peaks are rounded off instead of clipped."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, samples in sounds.items():
        soundfile.write(folder / f"{name}.ogg", np.tanh(samples), RATE, compression_level=0.9)
