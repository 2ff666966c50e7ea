"""How long frames take."""

from time import perf_counter
from typing import NamedTuple


class Metrics(NamedTuple):
    """The loop's tick event: sent to its listeners at the end of every frame."""

    fps: float = 0.0  # smoothed over about half a second
    frame_ms: float = 0.0  # since the frame before
    update_ms: float = 0.0
    render_ms: float = 0.0


class Stopwatch:
    """Times a `with` block."""

    ms = 0.0

    def __enter__(self) -> None:
        self._began = perf_counter()

    def __exit__(self, *error: object) -> None:
        self.ms = (perf_counter() - self._began) * 1000
