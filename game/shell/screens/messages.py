"""Dialogs that say one thing."""

from game.shell.requests import Do, Request
from game.shell.screens.dialog import Contents, Dialog
from game.shell.screens.screen import Action, Button


class Message(Dialog):
    def __init__(self, title: str, words: str) -> None:
        super().__init__()
        self.title, self.words = title, words

    def contents(self) -> Contents:
        return Contents(words=self.words, width=640, back="OK")


class Waiting(Dialog):
    title = "Loading..."
    is_step = False
    works_during_jobs = True
    lockout_seconds = 0.3  # it appears unasked, perhaps under a finger

    def contents(self) -> Contents:
        return Contents(width=320, back="Cancel")

    def leave(self) -> Action:
        return Do.CANCEL


class Confirm(Dialog):
    """Before something that cannot be undone. The focus starts on the way out."""

    def __init__(self, title: str, words: str, label: str, request: Request) -> None:
        super().__init__()
        self.title, self.words, self.label, self.request = title, words, label, request

    def contents(self) -> Contents:
        footer = [Button("Keep", Do.BACK), Button(self.label, self.request, closes=True)]
        return Contents(words=self.words, footer=footer, back="", width=560)


class SaveAtRisk(Message):
    lockout_seconds = 0.8  # it appears unasked, and only once

    def contents(self) -> Contents:
        export = Button("Export save", Do.EXPORT_SAVE)
        return Contents(words=self.words, footer=[export], width=640, back="OK")
