"""How the arcade was asked to start: by the command line, or by the page's address."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class Options(NamedTuple):
    scene: str | None = None
    seed: str | None = None  # as typed
    address: str = ""  # a page's, from its ? or # on
    entry_state: str = ""  # after a reload: what `set_address` kept with that address
    level: Path | None = None
    replay: Path | None = None
    lesson: Path | None = None
    record: Path | None = None
    screenshot: Path | None = None
    headless: bool = False
    ticks: int | None = None
    hold: Sequence[str] = ()
