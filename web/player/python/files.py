"""Follows the files that the game opens to write, so that the page stores only whole saves.

Opening with "w" empties a file. Until the game has finished with it, the page keeps the old one.
"""

import builtins
import io
import os
import sys
import time
from _weakref import ref

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any

LOG_SECONDS = 5  # A file that is still being written this long after it was opened is a log.

_open = builtins.open
_writings: dict[int, "_Writing"] = {}  # by inode number, which a rename does not change
_turn = 0


class _Writing:
    """A file, from when it is opened to write until it is known to be whole."""

    def __init__(self, file: "IO[Any]", descriptor: int, appends: bool) -> None:
        self.file = ref(file)  # Dropping a file must still close it.
        self.descriptor = descriptor
        self.opened_at = time.time()
        self.opened_in = _turn
        self.closed_in: int | None = None
        self.exception = id(sys.exception())
        self.is_log = appends
        self.is_cut_short = False
        self.is_empty = True

    def flush(self) -> None:
        try:
            self.file().flush()  # type: ignore[union-attr]
            status = os.fstat(self.descriptor)
        except (AttributeError, OSError, ValueError):  # An unbuffered file closes unheard.
            self.closed_in, self.is_empty = _turn, False
            return
        self.is_empty = not status.st_size
        self.is_log |= not self.is_empty and status.st_mtime - self.opened_at >= LOG_SECONDS

    def closing(self) -> None:
        """`with` also closes a file when an exception has cut its block short."""
        if self.is_open:
            error = sys.exception()
            is_new = error is not None and id(error) != self.exception
            self.is_cut_short |= is_new and not isinstance(error, SystemExit)
            self.is_empty = not os.fstat(self.descriptor).st_size
            self.closed_in = _turn

    @property
    def is_open(self) -> bool:
        return self.closed_in is None

    @property
    def is_unfinished(self) -> bool:
        return not self.is_log and (self.is_open or self.is_cut_short)


def open_file(*arguments: "Any", **options: "Any") -> "IO[Any]":
    file: IO[Any] = _open(*arguments, **options)
    buffer = getattr(file, "buffer", file)
    raw: Any = getattr(buffer, "raw", buffer)
    if raw.writable() and raw.closefd:
        writing = _Writing(file, raw.fileno(), "a" in raw.mode)
        inode = os.fstat(writing.descriptor).st_ino
        if (earlier := _writings.get(inode)) and earlier.is_open:
            writing.opened_at = earlier.opened_at  # A game that never closes it must still save.
        _writings[inode] = writing
        if raw is not file:  # Then only closing calls this, whoever does that.
            raw.flush = writing.closing
    return file


def begin_turn() -> None:
    global _turn
    _turn += 1


def crashed() -> None:
    """The game has stopped with an error, perhaps in the middle of saving."""
    for writing in _writings.values():
        if writing.opened_in == _turn:
            writing.is_cut_short |= writing.is_open or writing.is_empty


def _flush() -> None:
    for writing in [*_writings.values()]:
        if writing.is_open:
            writing.flush()


def finish() -> None:
    """The game is over, so a file that it left open is as whole as it will be, unless empty."""
    _flush()
    for writing in _writings.values():
        # The game's end has freed its local variables, which closes a file as well.
        if writing.is_open or writing.opened_in < _turn == writing.closed_in:
            writing.is_cut_short |= writing.is_empty
            writing.closed_in = _turn


def unfinished() -> str:
    """For the page: the inode numbers of the files that are not whole, with spaces between."""
    _flush()
    for inode, writing in [*_writings.items()]:
        if not (writing.is_open or writing.is_unfinished):
            del _writings[inode]
    return " ".join(str(inode) for inode, writing in _writings.items() if writing.is_unfinished)


def install() -> None:
    # As a class's attribute, the real `open` does not become a method. Nor does this.
    vars(builtins)["open"] = vars(io)["open"] = staticmethod(open_file)
