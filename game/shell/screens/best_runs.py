"""The best run kept for each level."""

from game.shell import flow, opening
from game.shell.arcade import Arcade
from game.shell.screens.button import Button
from game.shell.screens.sheet import Contents, Sheet
from game.shell.table import GAMES


def build(arcade: Arcade) -> Sheet:
    def contents() -> Contents:
        buttons = []
        for key, record in sorted(arcade.saves.records.items()):
            game, _, level = key.partition("/")
            title = GAMES[game].title if game in GAMES else game
            watch = flow.action(arcade, opening.open_replay, record.replay)
            buttons.append(Button(f"{title}: {level.replace('/', ' ')}", watch))
        words = "" if buttons else "Your best run on each level is kept here. Go and set one!"
        return Contents(buttons, words, columns=2, width=760)

    return Sheet(arcade, "Best runs", contents)
