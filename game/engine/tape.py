"""A run's input log, delta-encoded: about one byte for each press or release.

A byte is 3 bits of "what" and 5 bits of "ticks since the last change". What is 0 to 6 for the
action that flips, or 7 for a new drag, whose x and y follow as two signed bytes. An x of -128 is no
drag: the pointer's new x and y follow it, in two bytes each. The byte 255 only lets 31 ticks pass.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import repeat
from struct import pack, unpack

from game.engine.inputs import ACTIONS, IDLE, Input

_DRAG = len(ACTIONS)
_LONGEST_WAIT = 31
_WAIT = 255
_POINTER = 128  # written where a drag's x would be, to say that a pointer follows


@dataclass
class Tape:
    changes: bytearray = field(default_factory=bytearray)
    ticks: int = 0
    _last: Input = field(default=IDLE, compare=False)
    _changed_at: int = field(default=0, compare=False)

    @classmethod
    def of(cls, inputs: Iterable[Input]) -> "Tape":
        tape = cls()
        for held in inputs:
            tape.record(held)
        return tape

    def record(self, held: Input) -> None:
        if held != (last := self._last):
            for action in range(_DRAG):
                if held[action] != last[action]:
                    self._write(action)
            if (held.drag_x, held.drag_y) != (last.drag_x, last.drag_y):
                self._write(_DRAG)
                self.changes += pack("bb", held.drag_x, held.drag_y)
            if (held.pointer_x, held.pointer_y) != (last.pointer_x, last.pointer_y):
                self._write(_DRAG)
                self.changes += pack("<Bhh", _POINTER, held.pointer_x, held.pointer_y)
            self._last = held
        self.ticks += 1

    def _write(self, what: int) -> None:
        waits, ticks = divmod(self.ticks - self._changed_at, _LONGEST_WAIT)
        self.changes += bytes([_WAIT] * waits + [what << 5 | ticks])
        self._changed_at = self.ticks

    def __iter__(self) -> Iterator[Input]:
        """Play it back: one record for each tick."""
        held, left = IDLE, self.ticks
        stream = iter(self.changes)
        for byte in stream:
            what, ticks = byte >> 5, min(left, byte & _LONGEST_WAIT)
            yield from repeat(held, ticks)
            left -= ticks
            if what < _DRAG:
                held = Input._make((*held[:what], not held[what], *held[what + 1 :]))
            elif byte == _WAIT:
                continue
            elif (first := next(stream, 0)) == _POINTER:
                x, y = unpack("<hh", bytes(next(stream, 0) for _ in range(4)))
                held = held._replace(pointer_x=x, pointer_y=y)
            else:
                x, y = unpack("bb", bytes((first, next(stream, 0))))
                held = held._replace(drag_x=x, drag_y=y)
        yield from repeat(held, left)
