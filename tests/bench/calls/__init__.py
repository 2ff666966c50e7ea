"""Times single calls. This package runs natively and in the bare page."""

import time

import pygame

SCREEN = (1280, 720)
BATCH_SECONDS, BATCHES = 0.002, 5  # Browsers round their clocks to as much as 0.1 ms.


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


def groups(samples):
    from . import blits, others, python

    pygame.init()
    screen = pygame.display.set_mode(SCREEN, depth=32)
    return {
        "everyday": lambda: others.everyday(screen),
        "blits": lambda: blits.plain(screen),
        "blends": lambda: blits.blended(screen),
        "transforms": others.transforms,
        "drawing": lambda: others.drawing(screen),
        "text": others.text,
        "masks": others.masks,
        "decoding": lambda: others.decoding(samples),
        "python": python.work,
    }


def measure(group, samples, batch_seconds=BATCH_SECONDS):
    """`samples` are files, in base64 by name."""
    calls = groups(samples)[group]()
    return {name: microseconds(call, batch_seconds) for name, call in calls.items()}
