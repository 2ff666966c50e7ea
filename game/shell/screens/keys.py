"""Remapping the keyboard."""

from functools import partial

from game.engine.bindings import DEFAULT_KEYS, rebind
from game.engine.errors import BadInput
from game.shell.arcade import Arcade
from game.shell.screens.button import Button
from game.shell.screens.sheet import Contents, Sheet

LABELS = {
    "left": "Left",
    "right": "Right",
    "up": "Up",
    "down": "Down",
    "primary": "Jump, fire",
    "secondary": "Run, focus",
    "special": "Bomb",
}


class KeyPrompt(Sheet):
    def __init__(self, arcade: Arcade, action: str) -> None:
        words = "Press the new key, or Escape to keep the old one."
        super().__init__(arcade, LABELS[action], lambda: Contents([], words, back="Cancel"))
        self._action = action

    def press(self, code: str) -> bool:
        if code == "Escape" or self.arcade.controls.device != "keyboard":
            return super().press(code)
        try:
            self.arcade.change(keys=rebind(self.arcade.settings.keys, self._action, code))
            self.arcade.back()
        except BadInput as error:
            self.arcade.say(str(error))
        return True


def build(arcade: Arcade) -> Sheet:
    def ask(action: str) -> None:
        arcade.show(KeyPrompt(arcade, action))

    def contents() -> Contents:
        buttons = [
            Button(
                label, partial(ask, action), " or ".join(map(arcade.controls.key_name, codes[:2]))
            )
            for action, label in LABELS.items()
            for codes in [arcade.settings.keys[action]]
        ]
        buttons.append(Button("Reset all", lambda: arcade.change(keys=DEFAULT_KEYS)))
        words = "Arrows, Enter and Escape always work the menus."
        return Contents(buttons, words, columns=2, width=760)

    return Sheet(arcade, "Keys", contents)
