"""The settings menu."""

from functools import partial

from game.shell import flow, opening
from game.shell.arcade import Arcade
from game.shell.screens.button import Button
from game.shell.screens.sheet import Contents, Sheet
from game.shell.settings import CHOICES


def build(arcade: Arcade) -> Sheet:
    def turn(name: str, by: int, wrap: bool = False) -> None:
        choices = CHOICES[name]
        index = choices.index(getattr(arcade.settings, name)) + by
        if wrap or 0 <= index < len(choices):
            arcade.change(**{name: choices[index % len(choices)]})

    def slider(label: str, name: str, unit: str) -> Button:
        value = getattr(arcade.settings, name)
        shown = "Max" if (name, value) == ("fps", 0) else f"{value}{unit}"
        return Button(label, partial(turn, name, 1, wrap=True), shown, adjust=partial(turn, name))

    def switch(label: str, name: str) -> Button:
        shown = "On" if getattr(arcade.settings, name) else "Off"
        return Button(label, partial(turn, name, 1, wrap=True), shown)

    def export() -> None:
        arcade.change()  # takes in what another tab has saved
        arcade.say(arcade.host.offer_file("loopcade-save.json", arcade.saves.export() + "\n"))

    def contents() -> Contents:
        debug = "On" if arcade.debug.on else "Off"
        buttons = [
            slider("Music", "music", "%"),
            slider("Effects", "effects", "%"),
            switch("Mute", "muted"),
            slider("Game speed", "speed", "%"),
            slider("Frame rate", "fps", ""),
            Button("Keys", partial(flow.show, arcade, "keys")),
            switch("Screen shake", "shake"),
            switch("Flashes", "flashes"),
            Button("Debug overlay", partial(flow.toggle_debug, arcade), debug),
            Button("Fullscreen", arcade.host.toggle_fullscreen),
            Button("Export save", export),
            Button("Import save", partial(opening.pick_file, arcade)),
        ]
        return Contents(buttons, columns=2, width=760)

    return Sheet(arcade, "Settings", contents)
