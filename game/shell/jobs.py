"""Slow work as jobs: generators that pause between their parts, so that no frame is long.

A job yields None to let a frame pass, or the name of a pack (a folder of game/) to wait until the
page has fetched it. It returns what the navigator should do next, which may begin another job.
"""

from collections.abc import Callable, Generator
from typing import TypeVar

from game.engine.errors import BadInput
from game.host.base import Host
from game.scene import Scene
from game.shell.screens.screen import Action

T = TypeVar("T")
Work = Generator[str | None, None, T]
Outcome = Action | Scene | list["Outcome"] | None  # a list is carried out in order
Job = Work[Outcome]


class JobRunner:
    """Runs one job at a time. `hurry` and `update` raise the BadInput of a job that fails."""

    def __init__(self, host: Host, on_end: Callable[[Outcome], None]) -> None:
        self._host, self._on_end = host, on_end
        self._job: Job | None = None
        self._awaited_pack: str | None = None
        self.seconds = 0.0  # for which it has been busy without a break

    @property
    def busy(self) -> bool:
        return self._job is not None

    def begin(self, job: Job) -> None:
        self._job, self._awaited_pack = job, None

    def end(self, outcome: Outcome = None) -> None:
        self._job = None
        self._on_end(outcome)

    def hurry(self) -> None:
        """Do at once all the work that needs no download."""
        while self._step():
            pass

    def update(self, seconds: float) -> None:
        self.seconds = self.seconds + seconds if self.busy else 0.0
        self._step()

    def _step(self) -> bool:
        """Returns whether there was a part that could be done."""
        if self._job is None:
            return False
        try:
            if self._awaited_pack and not self._host.has_pack(self._awaited_pack):
                return False
            self._awaited_pack = next(self._job)
        except StopIteration as stop:
            self.end(stop.value)
        except BadInput:
            self.end()
            raise
        return True
