"""Remapping the keyboard or the gamepad."""

from functools import partial

from game.engine.bindings import DEFAULT_KEYS, GAMEPAD, MENU, Bindings, rebind
from game.engine.errors import BadInput
from game.shell.requests import ChangeSettings, Do
from game.shell.screens.dialog import Contents, Dialog
from game.shell.screens.screen import DIRECTIONS, Action, Button

LABELS = {
    "left": "Left",
    "right": "Right",
    "up": "Up",
    "down": "Down",
    "primary": "Jump, fire",
    "secondary": "Run, focus",
    "special": "Dash, bomb",
    "pause": "Pause",
}


class _Remapping(Dialog):
    def __init__(self, gamepad: bool) -> None:
        super().__init__()
        self.gamepad, self.setting = gamepad, "buttons" if gamepad else "keys"

    @property
    def bindings(self) -> Bindings:
        return self.data.settings.buttons if self.gamepad else self.data.settings.keys

    def names(self, bindings: Bindings, action: str) -> str:
        return " or ".join(map(self.name, bindings[action][:2]))

    def name(self, code: str) -> str:
        """In a hint an arrow is enough. Here it stands beside the stick's."""
        on_d_pad = code.startswith("Pad") and MENU.get(code) in DIRECTIONS
        return "D-pad " * on_d_pad + self.data.key_name(code)


class RemapMenu(_Remapping):
    def __init__(self, gamepad: bool) -> None:
        super().__init__(gamepad)
        self.title = "Gamepad" if gamepad else "Keys"
        self.address = f"?menu={self.title.lower()}"

    def contents(self) -> Contents:
        buttons = [
            Button(label, partial(Prompt, self.gamepad, action), self.names(self.bindings, action))
            for action, label in LABELS.items()
            if action in self.bindings
        ]
        defaults = ChangeSettings({self.setting: GAMEPAD if self.gamepad else DEFAULT_KEYS})
        fixed = "The D-pad, A and B" if self.gamepad else "Arrows, Enter and Escape"
        words, footer = f"{fixed} always work the menus.", [Button("Reset all", defaults)]
        return Contents(buttons, words, footer=footer, columns=2, width=760)


class Prompt(_Remapping):
    takes_every_key = True

    def __init__(self, gamepad: bool, action: str) -> None:
        super().__init__(gamepad)
        self.title, self.action = LABELS[action], action

    def contents(self) -> Contents:
        if self.gamepad:
            present = self.name(self.bindings[self.action][0])
            words = f"Press the new button, or {present} to keep the old ones."
        else:
            words = "Press the new key, or Escape to keep the old one."
        return Contents(words=words, back="Cancel")

    def _listens_to(self, code: str) -> bool:
        return code != "Escape" and self.data.device == ("gamepad" if self.gamepad else "keyboard")

    def uses(self, code: str) -> bool:
        return self._listens_to(code) or code in MENU

    def press(self, code: str) -> Action | None:
        if not self._listens_to(code):
            return super().press(code)
        if self.gamepad and code == self.bindings[self.action][0]:
            return Do.BACK
        try:
            changed = rebind(self.bindings, self.action, code)
        except BadInput as error:
            return ChangeSettings({}, str(error))
        notice = f"{self.title} is now {self.names(changed, self.action)}."
        for other, codes in self.bindings.items():
            if code in codes and other != self.action:
                swap = "Swapped: " if len(codes) == 1 else ""
                notice += f" {swap}{LABELS[other]} is now {self.names(changed, other)}."
        self.answered = True
        return ChangeSettings({self.setting: changed}, notice)
