"""What a run came to, and what to do next."""

from functools import partial
from math import ceil

from game.engine.bindings import MENU
from game.engine.clock import clock_text
from game.shell import progress, race
from game.shell.play import Play
from game.shell.records import Record
from game.shell.requests import Do, RunSetup
from game.shell.screens.banners import draw_verdict
from game.shell.screens.dialog import Contents, Dialog, Stat
from game.shell.screens.run_options import caveats, level_buttons, replay_buttons
from game.shell.screens.screen import Action, Button


class Results(Dialog):
    lockout_seconds = 0.45  # so that the last desperate press does not start the next run
    is_step = False
    wraps = False  # so that one more jump, with ↑, stays on the first button

    def __init__(self, play: Play) -> None:
        super().__init__()
        self.play, self.replay = play, play.replay
        self.won = self.replay.outcome == "won"
        ended = "You did it!" if self.won else "Game over"
        self.title = "Replay over" if play.watching else ended
        rival, best_by = play.rival, play.game.best_by
        self.verdict = race.verdict(self.replay, rival, best_by) if rival else None

    def own_state(self) -> object:
        return progress.today()

    def contents(self) -> Contents:
        replay = self.replay
        main, *others = self._next_buttons()
        buttons = [
            *others,
            *level_buttons(self.play),
            Button("Menu", Do.HOME),
            *replay_buttons(replay, "watch", "share", "save"),
        ]
        return Contents(
            buttons,
            self._words(),
            self._stats(),
            headline=f"{replay.score:,}",
            banner=partial(draw_verdict, self.verdict) if self.verdict else None,
            main=main,
            back="",
            columns=ceil(len(buttons) / 2),
            upright_columns=2,
            width=780 if len(buttons) > 6 else 700,
            shows_scene=True,
        )

    def _next_buttons(self) -> list[Button]:
        play = self.play
        if play.watching:
            return [*replay_buttons(self.replay, "race"), Button("Back", Do.LEAVE)]
        again = Button("Play again", play.setup)
        following = progress.next_level(self.data.records, play.name, play.game, play.setup.level)
        if following and self.won:
            return [Button("Next level", RunSetup(play.name, following)), again]
        return [again]

    def _words(self) -> str:
        play, replay, played = self.play, self.replay, self.play.run.replay
        words = caveats(replay)
        if play.setup.level.seed == "daily":
            words += f"{play.title}. "
            if play.setup.seed is None and replay.seed != progress.seed_for(play.setup.level):
                words += "A new day has changed the course. "
        if (played.score, played.outcome) != (replay.score, replay.outcome):
            words += f"Its inputs do not give this result here, but a score of {played.score:,}."
        return words.strip()

    def _stats(self) -> list[Stat]:
        play, stats = self.play, []
        best = self.data.records.get(play.record_key, Record())
        beaten, mine = play.beat_record(self.data.records), not play.watching
        timed = play.game.best_by == "time"
        if self.verdict and timed:  # which has the time, in the score's place
            stats.append(Stat("Score", f"{self.replay.score:,}"))
        elif timed and self.won:
            stats.append(Stat("Time", clock_text(self.replay.tape.ticks)))
        if timed and self.won:
            if mine and best.ticks:
                stats.append(Stat("Best time", clock_text(best.ticks), "time" in beaten))
            if proof := play.setup.proof:
                stats.append(Stat("Maker's time", clock_text(proof.tape.ticks)))
            stats += self._medal_stats()
        if mine:
            stats.append(Stat("Best", f"{best.score:,}", "score" in beaten))
        return stats + [Stat(label, value) for label, value in play.game.summary(play.run.state)]

    def _medal_stats(self) -> list[Stat]:
        """The medal that this run earned, and the time for the next one."""
        level, ticks = self.play.setup.level, self.replay.tape.ticks
        if self.replay.debugged:
            return []
        medal = progress.medal_for(level, ticks)
        missed = [pair for pair in progress.medal_times(level) if ticks > pair[1]]
        earned = [Stat("Medal", medal, medal=medal)] if medal else []
        return earned + [Stat(f"{name} needs", clock_text(most)) for name, most in missed[-1:]]

    def speech(self) -> str:
        return f"{self.verdict.words}. {super().speech()}" if self.verdict else super().speech()

    def describe(self) -> dict[str, object]:
        return super().describe() | {"verdict": self.verdict and self.verdict.words}

    def uses(self, code: str) -> bool:
        """Whatever key jumps also chooses, unless the menu has a use for it."""
        settings = self.data.settings
        return super().uses(code) or code in (
            *settings.keys["primary"],
            *settings.buttons["primary"],
        )

    def press(self, code: str) -> Action | None:
        return super().press(code) if code in MENU else self.choose()

    def leave(self) -> Action:
        return Do.LEAVE
