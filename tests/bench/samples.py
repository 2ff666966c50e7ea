"""Pictures and sounds to decode, made afresh."""

import base64
import io

import numpy as np
import pygame
import soundfile

SOUNDS = {"wav": 44100, "22 kHz.wav": 22050, "ogg": 44100, "mp3": 44100}


def samples():
    """In base64, by name."""
    dice, files = np.random.default_rng(1), {}
    blobs = pygame.image.frombytes(dice.bytes(64 * 36 * 4), (64, 36), "RGBA")
    smooth = pygame.transform.smoothscale(blobs, (640, 360))
    pictures = {
        "jpg": smooth,
        "painting.png": smooth,
        "pixel art.png": pygame.transform.scale(blobs, (640, 360)),
    }
    for name, picture in pictures.items():
        files[name] = io.BytesIO()
        pygame.image.save(picture, files[name], name.rpartition(".")[2])
    for name, rate in SOUNDS.items():
        tone = np.sin(np.arange(rate) * 0.05)[:, None] * 0.4 + dice.normal(0, 0.05, (rate, 2))
        files[name] = io.BytesIO()
        soundfile.write(files[name], tone, rate, format=name.rpartition(".")[2])
    return {name: base64.b64encode(file.getvalue()).decode() for name, file in files.items()}
