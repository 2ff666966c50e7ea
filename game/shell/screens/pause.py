"""The pause menu."""

from game.engine.bindings import MENU, SHORTCUTS
from game.shell.play import Play
from game.shell.requests import Do, OpenMenu
from game.shell.screens.dialog import Contents, Dialog
from game.shell.screens.run_options import level_buttons, replay_buttons
from game.shell.screens.screen import Action, Button


class PauseMenu(Dialog):
    title = "Paused"
    is_step = False

    def __init__(self, play: Play | None) -> None:
        super().__init__()
        self.play = play

    def contents(self) -> Contents:
        play, buttons = self.play, [Button("Resume", Do.BACK)]
        if play and play.watching:
            buttons += [*replay_buttons(play.replay, "race"), Button("Stop watching", Do.LEAVE)]
        elif play:
            buttons += [Button("Restart", Do.RESTART), *level_buttons(play)]
        if play:
            buttons += replay_buttons(play.replay, "save")
        buttons += [Button("Settings", OpenMenu("settings")), Button("Menu", Do.HOME)]
        words = f"{play.title}\n{play.clear_status}".strip() if play else ""
        if self.data.small:  # one column would be too tall for a phone on its side
            return Contents(buttons[1:], words, main=buttons[0], back="", columns=2, width=560)
        return Contents(buttons, words, back="")

    def _resumes(self, code: str) -> bool:
        """Whatever pauses also resumes."""
        settings = self.data.settings
        if code in settings.buttons["pause"]:
            return code == "PadStart" or code not in MENU  # or A could choose nothing else
        bound = any(
            code in codes for codes in (*settings.keys.values(), *settings.buttons.values())
        )
        return SHORTCUTS.get(code) == "pause" and not bound

    def uses(self, code: str) -> bool:
        return self._resumes(code) or super().uses(code)

    def press(self, code: str) -> Action | None:
        return Do.BACK if self._resumes(code) else super().press(code)
