"""Letters to pick with a gamepad, which cannot type."""

from collections.abc import Callable
from functools import partial

from game.graphics.text import wrap
from game.shell.requests import AskText
from game.shell.screens.dialog import Contents, Dialog
from game.shell.screens.screen import Action, Button, Screen

ROWS = ("abcdefghijk", "lmnopqrstuv", "wxyz.,!?'-:", "1234567890&")


class Keyboard(Dialog):
    def __init__(self, question: AskText) -> None:
        super().__init__()
        self.title, self.text = question.label, question.text
        self._answer: Callable[[str], Action | None] = question.answer
        self._capitals = not self.text

    def contents(self) -> Contents:
        rows = [row.upper() if self._capitals else row for row in ROWS]
        letters = [letter for column in zip(*rows, strict=True) for letter in column]
        footer = [
            Button("Aa", self._shift),
            Button("Space", partial(self._type, " ")),
            Button("Delete", self._delete),
            Button("Done", self._finish),
        ]
        return Contents(
            [Button(letter, partial(self._type, letter)) for letter in letters],
            wrap(self.text + "_", self.data.size[0] - 120)[-1],
            footer=footer,
            back="Cancel",
            columns=len(ROWS[0]),
            upright_columns=len(ROWS[0]),
            width=720,
            per_page=len(letters),
        )

    def neighbour(self, dx: int, dy: int) -> int:
        return Screen.neighbour(self, dx, dy)

    def uses(self, code: str) -> bool:
        return code in ("PadX", "PadY") or super().uses(code)

    def press(self, code: str) -> Action | None:
        if code == "PadX":
            self._delete()
        elif code == "PadY":
            self._type(" ")
        else:
            return self._finish() if code == "PadStart" else super().press(code)
        return None

    def _type(self, letter: str) -> None:
        self.text, self._capitals = self.text + letter, False

    def _delete(self) -> None:
        self.text, self._capitals = self.text[:-1], len(self.text) < 2

    def _shift(self) -> None:
        self._capitals = not self._capitals

    def _finish(self) -> Action | None:
        self.answered = True
        return self._answer(self.text)

    def own_state(self) -> object:
        return self.text, self._capitals
