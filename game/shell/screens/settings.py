"""The settings menu."""

from game.shell.requests import ChangeSettings, Do, OpenMenu
from game.shell.screens.dialog import Contents, Dialog
from game.shell.screens.screen import Button
from game.shell.settings import CHOICES


def _on_off(on: object) -> str:
    return "On" if on else "Off"


class SettingsMenu(Dialog):
    title = "Settings"
    address = "?menu=settings"

    def contents(self) -> Contents:
        buttons = [
            self._stepper("Music", "music", "%"),
            self._stepper("Effects", "effects", "%"),
            self._switch("Mute", "muted"),
            self._stepper("Game speed", "speed", "%"),
            self._stepper("Frame rate", "fps", ""),
            self._switch("Practice: endless lives", "practice"),
            self._switch("Screen shake", "shake"),
            self._switch("Flashes", "flashes"),
            Button("Debug overlay", Do.DEBUG, _on_off(self.data.debug_on)),
            Button("Fullscreen", Do.FULLSCREEN),
        ]
        footer = [
            Button("Keys", OpenMenu("keys")),
            Button("Gamepad", OpenMenu("gamepad")),
            Button("Export save", Do.EXPORT_SAVE),
            Button("Import save", Do.IMPORT_SAVE),
        ]
        if self.data.upright:  # a row fewer
            footer.insert(0, buttons.pop())
        return Contents(buttons, footer=footer, columns=2, width=760)

    def _stepper(self, label: str, name: str, unit: str) -> Button:
        value, choices = getattr(self.data.settings, name), CHOICES[name]
        at, last = choices.index(value), len(choices) - 1
        less, more, around = (
            ChangeSettings({name: choices[index]})
            for index in (max(0, at - 1), min(last, at + 1), (at + 1) % len(choices))
        )
        shown = "Max" if (name, value) == ("fps", 0) else f"{value}{unit}"
        return Button(label, around, shown, steps=(less, more))

    def _switch(self, label: str, name: str) -> Button:
        on = getattr(self.data.settings, name)
        return Button(label, ChangeSettings({name: not on}), _on_off(on))
