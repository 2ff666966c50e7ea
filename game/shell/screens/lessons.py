"""The five lessons, where there is no page to hold the Lab's editor."""

from game.shell import flow
from game.shell.arcade import Arcade
from game.shell.screens.button import Button
from game.shell.screens.sheet import Contents, Sheet
from game.shell.table import LESSONS


def build(arcade: Arcade) -> Sheet:
    buttons = [Button(name, flow.action(arcade, flow.start_lesson, name)) for name in LESSONS]
    words = "To edit them as they run, open the Lab in a browser."
    return Sheet(arcade, "Lessons", lambda: Contents(buttons, words))
