"""What a run came to, and what to do next."""

from functools import partial

from game.engine.clock import clock_text
from game.engine.replay import Replay
from game.shell import flow, replays
from game.shell.arcade import Arcade
from game.shell.play import Play, Ticket, Watch
from game.shell.records import Record
from game.shell.screens.button import Button
from game.shell.screens.pause import level_button
from game.shell.screens.sheet import Contents, Sheet

LOCKOUT_SECONDS = 0.45  # so that the last desperate press does not start the next run


def marks(replay: Replay) -> str:
    slowed = f"Played at {replay.speed_percent}% speed. " if replay.speed_percent < 100 else ""
    return slowed + ("Debug tools were used: no record. " if replay.debugged else "")


class Results(Sheet):
    def __init__(self, arcade: Arcade, play: Play) -> None:
        self.play = play
        self.replay = play.source if isinstance(play, Watch) else play.run.replay
        self._open_at = arcade.loop.now + LOCKOUT_SECONDS
        title = "You did it!" if self.replay.outcome == "won" else "Game over"
        super().__init__(arcade, "Replay over" if isinstance(play, Watch) else title, self._fill)
        if any(value.endswith("★") for _, value in self._figures()):
            arcade.beep("record")

    def _figures(self) -> list[tuple[str, str]]:
        play, replay = self.play, self.replay
        best = self.arcade.saves.records.get(play.record_key, Record())
        before = play.records_before.get(play.record_key, Record())

        def versus(shown: str, beaten: bool) -> str:
            return f"{shown} New ★" if beaten and play.counts else shown

        facts = []
        if play.game.best_by == "time" and replay.outcome == "won":
            facts.append(("Time", clock_text(replay.tape.ticks)))
            if best.ticks and not isinstance(play, Watch):
                quicker = replay.tape.ticks == best.ticks != before.ticks
                facts.append(("Best time", versus(clock_text(best.ticks), quicker)))
        if not isinstance(play, Watch):
            higher = replay.score == best.score > before.score
            facts.append(("Best", versus(f"{best.score:,}", higher)))
        return [*facts, *play.game.summary(play.run.state)]

    def _fill(self) -> Contents:
        arcade, play, replay = self.arcade, self.play, self.replay
        words = marks(replay)
        if isinstance(play, Watch):
            first = [
                Button("Race this run", flow.action(arcade, replays.race, replay, play.ticket))
            ]
            played = play.run.replay
            if (played.score, played.outcome) != (replay.score, replay.outcome):
                words += (
                    f"Its inputs do not give this result here, but a score of {played.score:,}."
                )
        else:
            first = [Button("Play again", flow.action(arcade, flow.start_run, play.ticket))]
            if (following := self._next_level()) is not None:
                first.insert(
                    0, Button("Next level", flow.action(arcade, flow.start_run, following))
                )
        buttons = [
            *first,
            level_button(arcade, play),
            Button("Menu", self.leave),
            Button("Watch replay", flow.action(arcade, replays.watch, replay)),
            Button("Share link", partial(replays.share, arcade, replay)),
            Button("Save replay", flow.action(arcade, replays.save, replay)),
        ]
        if arcade.controls.device == "touch":
            words += f"Tap anywhere: {first[0].label.lower()}"
        facts, score = self._figures(), f"{replay.score:,}"
        return Contents(
            buttons, words.strip(), facts, score, columns=2, upright_columns=2, width=680, back=""
        )

    def _next_level(self) -> Ticket | None:
        play = self.play
        if play.game.in_order and self.replay.outcome == "won":
            for level in play.game.levels:
                if level.after == play.ticket.level.id:
                    return Ticket(play.name, level)
        return None

    def press(self, code: str) -> bool:
        if self.arcade.loop.now < self._open_at:
            return False
        # Whatever key jumps also starts again, unless the menu has a use for it.
        primary = code in self.arcade.controls.bindings["primary"]
        return super().press(code) or (primary and super().press("Enter"))

    def point(self, phase: str, x: float, y: float) -> bool:
        return self.arcade.loop.now >= self._open_at and super().point(phase, x, y)

    def miss(self, x: float, y: float) -> None:
        if self.arcade.controls.device == "touch" or not self.panel.contains(x, y):
            self.focus = 0
            self.press("Enter")

    def leave(self) -> None:
        flow.go_home(self.arcade)


build = Results
