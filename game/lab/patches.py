"""Calls that would lock or end the page, swapped for safe ones while a learner's code runs."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from time import sleep
from typing import NoReturn

import pygame

Patches = Mapping[tuple[object, str], object]  # (module, name) -> what takes its place


@contextmanager
def patched(patches: Patches) -> Iterator[None]:
    real = [(module, name, getattr(module, name)) for module, name in patches]
    for (module, name), stand_in in patches.items():
        setattr(module, name, stand_in)
    try:
        yield
    finally:
        for module, name, original in real:
            setattr(module, name, original)


def refusal(why: str) -> Callable[..., NoReturn]:
    def refuse(*arguments: object, **options: object) -> NoReturn:
        raise RuntimeError(why)

    return refuse


class Waits:
    """Sleeping stops the whole page, so a turn of the loop gets only a little of it."""

    def __init__(self, most_seconds: float, advice: str) -> None:
        self._most_seconds, self._advice = most_seconds, advice
        self.slept = 0.0
        self.patches: Patches = {
            (time, "sleep"): self._sleep,
            (pygame.time, "wait"): self._wait,
            (pygame.time, "delay"): self._wait,
            (pygame.event, "wait"): refusal(f"Waiting for an event would stop the page. {advice}"),
        }

    def _sleep(self, seconds: float) -> None:
        self.slept += seconds
        if self.slept > self._most_seconds:
            raise RuntimeError(f"Sleeping stops the whole page, not only the game. {self._advice}")
        sleep(seconds)

    def _wait(self, milliseconds: int) -> int:
        self._sleep(milliseconds / 1000)
        return milliseconds
