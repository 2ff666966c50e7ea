"""Level select, with the record on each."""

from typing import Any

from game.cabinet import Game
from game.engine.clock import clock_text
from game.engine.rules import Level
from game.shell import flow
from game.shell.arcade import Arcade
from game.shell.play import Ticket
from game.shell.records import Record, record_key
from game.shell.screens.button import Button
from game.shell.screens.sheet import PER_PAGE, Contents, Sheet
from game.shell.table import GAMES

ROWS = 4


def build(arcade: Arcade, name: str, game: Game[Any]) -> Sheet:
    def button(level: Level) -> Button:
        label = f"{level.id} {level.title}" if game.in_order else level.title or level.id
        if not flow.is_open(arcade, name, level):
            return Button(label, None, note=f"Win {level.after} first")
        key = record_key(name, level, flow.seed_for(level), arcade.settings.speed)
        best = arcade.saves.records.get(key, Record())
        time = clock_text(best.ticks) if game.best_by == "time" else ""
        parts = (f"✓ {time}" if best.ticks else "", f"★ {best.score:,}" if best.score else "")
        start = flow.action(arcade, flow.start_run, Ticket(name, level))
        return Button(label, start, note="  ".join(parts).strip() or "New")

    def contents() -> Contents:
        columns = min(3, -(-len(game.levels) // ROWS))
        words = "Records at a slower speed" if arcade.settings.speed < 100 else ""
        buttons = [button(level) for level in game.levels]
        return Contents(buttons, words, columns=columns, width=780 if columns > 1 else 420)

    sheet = Sheet(arcade, GAMES[name].title, contents)
    sheet.focus = game.levels.index(flow.usual_level(arcade, name, game)) % PER_PAGE
    return sheet
