"""What the development server writes to the terminal: its own news, and the game's output."""

import re
import sys
from collections.abc import Iterator, Set
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, Full, Queue
from threading import Thread
from typing import TextIO

from ..pack.bytecode import FOLDER_IN_PAGE

MOST_WAITING = 50  # Texts. Past that, the oldest go.
LAST_WRITE_SECONDS = 1
COLOURS = re.compile(r"\x1b\[[\d;]*m")
# All but tab and newline, and the marks that make text read backwards.
CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
IN_TRACEBACK = re.compile(rf'File "(?:{FOLDER_IN_PAGE}/)?([^"\n]+)"(?=, line \d)')
IN_WARNING = re.compile(rf"(?m)^{FOLDER_IN_PAGE}/([^:\n]+)(?=:\d)")
IN_FINDING = re.compile(r"(?m)^(Warning: )?([^:\n]+), line (\d+)(?=:)")


class Terminal:
    """A thread of its own does the writing, so that a terminal that has stopped reading (Windows's
    does while text is selected) holds up neither the page nor the next build."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._waiting: Queue[str | None] = Queue(MOST_WAITING)

    def say(self, text: str) -> None:
        self._add(harmless(text))

    def close(self) -> None:
        self._add(None)

    def write_until_closed(self) -> None:
        while (text := self._waiting.get()) is not None:
            with suppress(OSError):  # As when `| head` has had enough.
                print(text, file=self._stream, flush=True)

    def _add(self, text: str | None) -> None:
        while True:
            with suppress(Full):
                return self._waiting.put_nowait(text)
            with suppress(Empty):
                self._waiting.get_nowait()


@contextmanager
def open_terminal() -> Iterator[Terminal]:
    terminal = Terminal(sys.stdout)
    writer = Thread(target=terminal.write_until_closed, daemon=True)
    writer.start()
    try:
        yield terminal
    finally:
        terminal.close()
        writer.join(LAST_WRITE_SECONDS)


def harmless(text: str) -> str:
    """Control characters could clear the screen, retitle the window or fill the clipboard."""
    plain = COLOURS.sub("", text).replace("\r\n", "\n")
    return CONTROLS.sub(lambda found: ascii(found[0]).strip("'"), plain)


def with_full_paths(text: str, folder: Path, names: Set[str]) -> str:
    """Each mention of a line in one of these files, in a form that editors make a link of."""

    def full(name: str, form: str, otherwise: str) -> str:
        return form.replace("{}", str(folder / name)) if name in names else otherwise

    text = IN_TRACEBACK.sub(lambda at: full(at[1], 'File "{}"', at[0]), text)
    text = IN_WARNING.sub(lambda at: full(at[1], "{}", at[0]), text)
    return IN_FINDING.sub(lambda at: full(at[2], f"{at[1] or ''}{{}}:{at[3]}", at[0]), text)
