"""Level select, with the record, the medal and the gems of each."""

from dataclasses import replace
from math import ceil
from typing import Any

from game.cabinet import Game
from game.engine.clock import clock_text
from game.engine.rules import Level
from game.graphics.canvas import Canvas
from game.shell import progress
from game.shell.records import Record, has_won, record_key
from game.shell.requests import RunSetup
from game.shell.screens import awards, widgets
from game.shell.screens.dialog import Contents, Dialog
from game.shell.screens.screen import Button
from game.shell.table import GAMES

ROWS = 4
MOST_GEMS_DRAWN = 3


class LevelList(Dialog):
    def __init__(self, name: str, game: Game[Any]) -> None:
        super().__init__()
        self.title, self.name, self.game = GAMES[name].title, name, game
        self.address = f"?menu={name}"

    def contents(self) -> Contents:
        levels, settings = self.game.levels, self.data.settings
        if not self.buttons:
            usual = progress.usual_level(self.data.records, self.name, self.game)
            self.page, self.focus = divmod(levels.index(usual), ROWS * ROWS)
        columns = min(ROWS, ceil(len(levels) / ROWS))
        practice, slow = settings.practice and self.game.has_practice, settings.speed < 100
        manner = " in practice" * practice + " at a slower speed" * slow
        return Contents(
            [self._button(level) for level in levels],
            manner and f"Records{manner}",
            columns=columns,
            upright_columns=min(2, columns),
            width=792 if columns > 1 else 420,
        )

    def _best(self, level: Level) -> Record:
        """The record for the present speed and practice settings."""
        settings = self.data.settings
        level = progress.as_played(self.game, level, settings)
        key = record_key(self.name, level, progress.seed_for(level), settings.speed)
        return self.data.records.get(key, Record())

    def _button(self, level: Level) -> Button:
        records, best = self.data.records, self._best(level)
        label = progress.level_name(self.game, level) or "Play"
        if not progress.is_unlocked(records, self.name, level):
            note = f"Win {level.after} first"
            return Button(label, None, note=note, tip=level.group and f"{level.group}. {note}.")
        timed, score = self.game.best_by == "time", f"★ {best.score:,}" * bool(best.score)
        parts = [progress.date_text(progress.seed_for(level))] if level.seed == "daily" else []
        if has_won(records, self.name, level.id):
            parts.append(clock_text(best.ticks) if timed and best.ticks else "✓ Won")
        if score and not (level.medals and parts):  # a medal and a time leave no room for it
            parts.append(score)
        note = "  ".join(parts) or "New"
        return Button(label, RunSetup(self.name, level), note=note, tip=self._tip(level, score))

    def _tip(self, level: Level, score: str) -> str:
        if not level.medals:
            return ""
        medal = progress.medal_for(level, self._best(level).ticks)
        gems = f"{progress.gems_taken(self.data.records, self.name, level)} of {level.gems} gems"
        place = f"{level.id} {level.group}".strip()
        earned = (place, medal and f"{medal} medal", gems * bool(level.gems), score)
        targets = progress.medal_times(level)
        times = "  ".join(f"{name} {clock_text(t).removesuffix('.00')}" for name, t in targets)
        return f"{', '.join(filter(None, earned))}\n{times}"

    def draw_button(self, canvas: Canvas, button: Button, focused: bool) -> None:
        """A card has room for a level's number or its title: the number, while it is locked."""
        if button.action is None and self.game.in_order:
            button = replace(button, label=button.label.partition(" ")[0])
        if not isinstance(button.action, RunSetup) or not button.action.level.medals:
            widgets.draw_button(canvas, button, focused)
            return
        level, box = button.action.level, button.box
        widgets.draw_button(canvas, replace(button, label=level.title, note=" "), focused)
        x, y = box.x + 8, widgets.note_baseline(box)
        if medal := progress.medal_for(level, self._best(level).ticks):
            awards.draw_medal(canvas, medal, x - 2, y)
            x += awards.MEDAL_WIDTH + 4
        ink = (widgets.FOCUSED if focused else widgets.PLAIN)[-1]
        canvas.draw_text(button.note, x, y, ink, outline=None)
        taken = progress.gems_taken(self.data.records, self.name, level)
        drawn = min(level.gems, MOST_GEMS_DRAWN)
        for gem in range(drawn):
            left = box.x + box.width - 6 - (drawn - gem) * (awards.GEM_WIDTH + 2)
            awards.draw_gem(canvas, taken * drawn >= (gem + 1) * level.gems, left, y)
