"""Memoisation from one build to the next, so that `serve` repeats only what a save has changed.

Only what the last build used is kept. A single build keeps nothing.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


@dataclass
class Memory:
    earlier: dict[Hashable, Any] = field(default_factory=dict)
    latest: dict[Hashable, Any] = field(default_factory=dict)

    @contextmanager
    def for_one_build(self) -> Iterator[None]:
        token = _memory.set(self)
        try:
            yield
            # Not after a failed build, which has used only some of what the next one will.
            self.earlier, self.latest = self.latest, {}
        finally:
            _memory.reset(token)


_memory: ContextVar[Memory | None] = ContextVar("memory", default=None)


def reused(function: Callable[P, T]) -> Callable[P, T]:
    """For a function whose result follows from its arguments, and is not changed by its callers."""

    @wraps(function)
    def reusing(*arguments: P.args, **named: P.kwargs) -> T:
        key = function, arguments, *named.items()
        return recall(key, lambda: function(*arguments, **named))

    return reusing


def recall(key: Hashable, make: Callable[[], T]) -> T:
    if not (memory := _memory.get()):
        return make()
    if key not in memory.latest:
        memory.latest[key] = memory.earlier[key] if key in memory.earlier else make()
    result: T = memory.latest[key]
    return result


def is_rebuild() -> bool:
    memory = _memory.get()
    return bool(memory and memory.earlier)


def stamp(path: Path) -> Hashable:
    """Changes whenever the file does."""
    status = path.stat()
    return path, status.st_mtime_ns, status.st_ctime_ns, status.st_size


def read_file(path: Path) -> bytes:
    """An unchanged file gives the very same object, which is quick to recognise as an argument."""
    return recall(("content", stamp(path)), path.read_bytes)
