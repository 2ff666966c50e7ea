"""A game's ending: its last words, and the player's totals up to there."""

from game.engine.clock import clock_text
from game.shell import progress
from game.shell.play import Play
from game.shell.records import Record, best_time, record_key
from game.shell.screens.dialog import Contents, Dialog, Stat


class Ending(Dialog):
    lockout_seconds = 1.0
    is_step = False

    def __init__(self, play: Play) -> None:
        super().__init__()
        self.play = play
        is_last = play.setup.level.id == play.game.levels[-1].id
        self.title = "The End" if is_last else "Victory!"

    def contents(self) -> Contents:
        name, last, records = self.play.name, self.play.setup.level, self.data.records
        ids = [level.id for level in self.play.game.levels]
        levels = self.play.game.levels[: ids.index(last.id) + 1]
        times = [best_time(records, name, level.id) for level in levels]
        medals = [progress.medal_for(*pair) for pair in zip(levels, times, strict=True)]
        gems = sum(progress.gems_taken(records, name, level) for level in levels)
        speed = self.play.replay.speed_percent
        keys = (record_key(name, v._replace(practice=last.practice), 0, speed) for v in levels)
        stats = [
            Stat("Levels won", f"{sum(map(bool, times))} of {len(levels)}"),
            Stat("Total time", clock_text(sum(times))),
            Stat("Total score", f"{sum(records.get(key, Record()).score for key in keys):,}"),
            Stat("Gems", f"{gems} of {sum(level.gems for level in levels)}"),
            *(
                Stat(f"{each} medals", str(medals.count(each)), medal=each)
                for each in progress.MEDALS
            ),
        ]
        return Contents(
            words=f"\n{last.ending}", stats=stats, width=700, back="Go on", shows_scene=True
        )
