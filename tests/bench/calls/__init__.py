"""Times single calls. This package runs natively and in the bare page."""

import time

import pygame

from . import blits, others, python

SCREEN = (1280, 720)
BATCH_SECONDS, BATCHES = 0.005, 3  # Chromium rounds its clock to 0.1 ms, and Firefox to 1.
GROUPS = {
    "everyday": lambda screen, samples: others.everyday(screen),
    "blits": lambda screen, samples: blits.plain(screen),
    "blends": lambda screen, samples: blits.blended(screen),
    "transforms": lambda screen, samples: others.transforms(),
    "drawing": lambda screen, samples: others.drawing(screen),
    "text": lambda screen, samples: others.text(),
    "masks": lambda screen, samples: others.masks(),
    "decoding": lambda screen, samples: others.decoding(samples),
    "python": lambda screen, samples: python.work(),
}


def seconds_for(call, times):
    began = time.perf_counter()
    for _ in range(times):
        call()
    return time.perf_counter() - began


def microseconds(call, batch_seconds):
    times = 1
    while min(seconds_for(call, times), seconds_for(call, times)) < batch_seconds:
        times *= 2
    return min(seconds_for(call, times) for _ in range(BATCHES)) / times * 1e6


def measure(group, samples, batch_seconds=BATCH_SECONDS):
    """`samples` are files, in base64 by name."""
    pygame.init()
    calls = GROUPS[group](pygame.display.set_mode(SCREEN, depth=32), samples)
    return {name: microseconds(call, batch_seconds) for name, call in calls.items()}
