"""Asks for a line of text, such as a level's name, in the way that suits the device."""

from collections.abc import Callable

from game.editor.screens.keyboard import Keyboard
from game.engine.controls import Device
from game.engine.rules import MAX_TITLE
from game.shell.requests import AskText
from game.shell.screens.screen import Action

Answer = Callable[[str], Action | None]


def ask_line(device: Device, label: str, text: str, most: int, answer: Answer) -> Action:
    """A line of over `most` characters is handed back to shorten."""

    def ask(label: str, text: str, selected_from: int = 0) -> Action:
        question = AskText(label, text, check, selected_from)
        return Keyboard(question) if device == "gamepad" else question

    def check(typed: str) -> Action | None:
        line = "".join(filter(str.isprintable, " ".join(typed.split()))).strip()
        if len(line) > most:
            return ask(f"Too long by {len(line) - most:,}: the limit is {most}", line, most)
        return answer(line)

    return ask(label, text)


def ask_title(device: Device, title: str, answer: Answer) -> Action:
    return ask_line(device, "Name your level", title, MAX_TITLE, answer)
