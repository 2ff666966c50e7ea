"""What a check has to say about one line of the game."""

from typing import NamedTuple


class Finding(NamedTuple):
    file: str
    line: int
    text: str
    certain: bool = False  # That the game will fail.

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}: {self.text}"
