"""Level select, with the record, the medal and the gems of each."""

from math import ceil
from typing import Any

from game.cabinet import Game
from game.engine.body import Box
from game.engine.clock import clock_text
from game.engine.rules import Level
from game.graphics.canvas import Canvas
from game.graphics.palette import ASH, GOLD, INK, LIME, WHITE
from game.shell import progress
from game.shell.records import Record, has_won, record_key
from game.shell.requests import RunSetup
from game.shell.screens import awards, widgets
from game.shell.screens.dialog import Contents, Dialog
from game.shell.screens.screen import Button
from game.shell.table import GAMES

ROWS = 4
MOST_GEMS_DRAWN = 3
BAND = 26  # px: the dark part of a card, with its number and what it has earned


class LevelList(Dialog):
    def __init__(self, name: str, game: Game[Any]) -> None:
        super().__init__()
        self.title, self.name, self.game = GAMES[name].title, name, game
        self.address = f"?menu={name}"

    def own_state(self) -> object:
        return progress.today()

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
        """A level with medals has a card: its title under a band with its number and awards."""
        names = {progress.level_name(self.game, level): level for level in self.game.levels}
        level, box = names.get(button.label), button.face
        if not level or not level.medals:
            widgets.draw_button(canvas, button, focused)
            return
        widgets.draw_button(canvas, Button("", button.action, box=button.box), focused)
        ink = widgets.colours_of(button, focused)[3]
        words = widgets.shortened(level.title if button.action else button.note, box.width - 8)
        y = box.y + (box.height - BAND - 12) // 2
        canvas.draw_text(words, box.x + box.width // 2, y, ink, 2, "centre", None)
        band = Box(box.x + 2, box.y + box.height - BAND - 2, box.width - 4, BAND)
        canvas.draw_rect(band.x, band.y, band.width, band.height, INK)
        if button.action:
            canvas.draw_text(level.id, band.x + 4, band.y + 6, GOLD, outline=None)
            self._draw_awards(canvas, level, band)
        else:
            canvas.draw_text(level.id, band.x + band.width // 2, band.y + 6, ASH, 2, "centre")

    def _draw_awards(self, canvas: Canvas, level: Level, band: Box) -> None:
        records, ticks, y = self.data.records, self._best(level).ticks, band.y + 6
        taken = progress.gems_taken(records, self.name, level)
        drawn = min(level.gems, MOST_GEMS_DRAWN)
        left = band.x + band.width - 2 - drawn * awards.GEM_WIDTH
        for gem in range(drawn):
            has_it = taken * drawn >= (gem + 1) * level.gems
            awards.draw_gem(canvas, has_it, left + gem * awards.GEM_WIDTH, y)
        if medal := progress.medal_for(level, ticks):
            awards.draw_medal(canvas, medal, band.x + 42, y - 1)
        won = has_won(records, self.name, level.id)
        words = clock_text(ticks)[:-1] if ticks else "✓ Won" if won else "New"
        canvas.draw_text(words, left - 6, y, WHITE if won else LIME, 2, "right", None)
