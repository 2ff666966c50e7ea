"""`input()` asks in the page, under what was printed."""

import io
import os
import sys

from . import pacing


class _Keyboard(io.RawIOBase):
    _unread = b""

    def readable(self) -> bool:
        return True

    def readinto(self, room: "memoryview") -> int:  # type: ignore[override]
        if not self._unread and pacing.fibers.can_wait():
            console = sys.modules["loopcade_console"]
            os.fsync(1)  # The page hears only of whole lines, and a prompt is not one.
            console.ask(pacing.fibers.pictures_shown() > 0)
            pacing.wait_until(console.isAnswered)
            self._unread = f"{console.answer()}\n".encode(errors="replace")
        line, self._unread = self._unread[: len(room)], self._unread[len(room) :]
        room[: len(line)] = line
        return len(line)


def install() -> None:
    sys.stdin = io.TextIOWrapper(io.BufferedReader(_Keyboard()), "utf-8")
