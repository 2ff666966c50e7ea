"""The pause menu."""

from functools import partial

from game.engine.bindings import SHORTCUTS
from game.engine.rules import CUSTOM
from game.shell import flow, opening, replays
from game.shell.arcade import Arcade
from game.shell.play import Play, Watch
from game.shell.screens.button import Button
from game.shell.screens.sheet import Contents, Sheet
from game.shell.table import GAMES


def level_button(arcade: Arcade, play: Play) -> Button:
    level = play.ticket.level
    if level.id == CUSTOM:
        return Button("Share level", partial(opening.share_level, arcade, level.text))
    return Button(GAMES[play.name].levels_label, flow.action(arcade, flow.choose_level, play.name))


class PauseMenu(Sheet):
    def press(self, code: str) -> bool:
        """Whatever pauses also resumes."""
        pauses = SHORTCUTS.get(code) == "pause" and not self.arcade.controls.is_bound(code)
        return super().press("Escape" if pauses else code)


def build(arcade: Arcade) -> Sheet:
    scene = arcade.scene
    buttons = [Button("Resume", arcade.back)]
    if isinstance(scene, Watch):
        race = flow.action(arcade, replays.race, scene.source, scene.ticket)
        buttons.append(Button("Race this run", race))
        buttons.append(Button("Save replay", flow.action(arcade, replays.save, scene.source)))
    elif isinstance(scene, Play):
        buttons.append(Button("Restart", flow.action(arcade, flow.start_run, scene.ticket)))
        buttons.append(level_button(arcade, scene))
        buttons.append(Button("Save replay", flow.action(arcade, replays.save, scene.run.replay)))
    buttons.append(Button("Settings", partial(flow.show, arcade, "settings")))
    buttons.append(Button("Menu", partial(flow.go_home, arcade)))
    return PauseMenu(arcade, "Paused", lambda: Contents(buttons, width=320, back=""))
