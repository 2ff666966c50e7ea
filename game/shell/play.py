"""A game as a scene: played by the player, or played back from a replay."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from game.cabinet import Frame, Game, View
from game.engine.body import Box
from game.engine.clock import clock_text
from game.engine.controls import Controls, Pad
from game.engine.errors import BadInput
from game.engine.inputs import IDLE, Input
from game.engine.replay import Replay
from game.engine.rules import CUSTOM, Event
from game.engine.run import Run
from game.graphics.canvas import Canvas
from game.graphics.effects import Effects
from game.graphics.palette import GOLD
from game.scene import WIDE, Caption, Scene, Size, sound_file
from game.shell import hints, progress, race
from game.shell.records import Record, Records, has_won, record_key
from game.shell.requests import RunSetup
from game.shell.settings import Settings

RESULTS_DELAY_TICKS = 12  # between the end of a run and its results
HINT_TICKS = 240
NEWS_TICKS = 180  # for so long the ghost's end is told
LONGEST_FANFARE_TICKS = 600
FAST_FORWARD = 4


class Play(Scene):
    is_run = pauses_itself = True
    watching = False

    def __init__(
        self,
        setup: RunSetup,
        game: Game[Any],
        settings: Settings,
        records: Records,
        controls: Controls,
    ) -> None:
        setup = setup._replace(level=progress.with_its_title(game, setup.level))
        self.name, self.setup, self.game, self.controls = setup.game, setup, game, controls
        seed = progress.seed_for(setup.level) if setup.seed is None else setup.seed
        self.run = Run(setup.game, game.rules, setup.level, seed)
        self.run.replay.speed_percent = settings.speed
        self.title = progress.level_name(game, setup.level, seed)
        self.pads = self._game_pads = game.pads_for(self.run.state) or game.pads
        self.effects = Effects()
        self.apply_settings(settings)
        self.records_before = records
        self.best = records.get(self.record_key, Record())  # the one to beat
        self.rival = None if self.watching else setup.rival or self._best_run()
        self.ghost = self.rival.ghost if self.rival else None
        self.view: View[Any] | None = None  # never made for a headless run
        self._recorded_ticks = 0  # how far the run had got when it last became a record
        self._ticks_since_end = 0

    def _best_run(self) -> Replay | None:
        unfinished = self.game.best_by == "time" and not self.best.ticks
        if self.setup.level.seed == "random" or not self.best.replay or unfinished:
            return None
        try:
            return Replay.from_text(self.best.replay)
        except BadInput:
            return None  # the Replays menu says what is wrong with it

    @property
    def replay(self) -> Replay:
        """The replay to show, save and share."""
        return self.run.replay

    @property
    def proof(self) -> Replay | None:
        """The maker's win. Whoever wins a level that they opened from a file is taken for that."""
        level, replay = self.setup.level, self.run.replay
        own = level.id == CUSTOM and not (level.shared or level.practice)
        return replay if own and replay.outcome == "won" else self.setup.proof

    @property
    def chosen_rival(self) -> Replay | None:
        """The run picked with "Race this run", as against one's own best or the maker's win."""
        return None if self.setup.rival is self.setup.proof else self.setup.rival

    @property
    def clear_status(self) -> str:
        """What to say about the maker's win, for a level that came in a link."""
        if proof := self.setup.proof:
            return f"Cleared by its maker in {clock_text(proof.tape.ticks)}"
        return (
            "Not cleared by its maker" if self.setup.level.shared and not self.setup.rival else ""
        )

    @property
    def record_key(self) -> str:
        replay = self.run.replay
        return record_key(self.name, replay.level, replay.seed, replay.speed_percent)

    @property
    def ended(self) -> bool:
        return self.run.over

    @property
    def counts(self) -> bool:
        replay = self.run.replay
        won = replay.outcome == "won" or self.game.already_won(self.run.state)
        return not replay.debugged and (won or replay.score > 0)

    @property
    def is_first_win(self) -> bool:
        won_before = has_won(self.records_before, self.name, self.setup.level.id)
        return self.replay.outcome == "won" and not won_before

    def finish_fanfare(self) -> None:
        """Leaving a timed run just after winning it must not shorten its time."""
        if self.game.best_by == "time" and self.game.already_won(self.run.state):
            for _ in range(LONGEST_FANFARE_TICKS):
                self.run.step(IDLE)

    def take_records(self) -> Records:
        """What the run has earned, if it has moved on since the last call."""
        game, run = self.game, self.run
        if not self.counts or run.ticks == self._recorded_ticks:
            return {}
        won = game.already_won(run.state)
        self.finish_fanfare()
        self._recorded_ticks = run.ticks
        gems = game.gems(run.state) if won or run.state.outcome == "won" else 0
        bests = {"gems": gems} if gems else {}
        return {self.record_key: Record.of(run.replay, game.best_by, won, bests)}

    def beat_record(self, records: Records) -> tuple[str, ...]:
        """Which of "score" and "time" this run has made better than they were."""
        before = self.records_before.get(self.record_key, Record())
        best, replay = records.get(self.record_key, Record()), self.run.replay
        higher = replay.score == best.score > before.score
        quicker = self.game.best_by == "time" and replay.tape.ticks == best.ticks != before.ticks
        beaten = (("score", higher), ("time", quicker))
        return tuple(name for name, better in beaten if better and self.counts)

    def is_next_day_of(self, other: "Play") -> bool:
        """Whether both asked for today's course, and got different ones."""
        daily = self.setup.level.seed == "daily" and self.setup.seed is None
        return daily and self.setup == other.setup and self.replay.seed != other.replay.seed

    def apply_settings(self, settings: Settings) -> None:
        self.speed_percent = settings.speed
        self.effects.shake_on, self.effects.flashes_on = settings.shake, settings.flashes

    def open_view(self) -> View[Any]:
        self.view = self.view or self.game.view(self.run.state, self.effects)
        return self.view

    def size(self, upright: bool) -> Size:
        return self.game.upright_size if upright else WIDE

    def tick(self, keys: Mapping[str, bool], held: Input) -> Iterable[Path]:
        if self.idle:
            return ()
        events: Sequence[Event] = ()
        if self.ended:
            self._ticks_since_end += 1
            self.idle = self._ticks_since_end >= RESULTS_DELAY_TICKS
        else:
            replay = self.run.replay
            replay.speed_percent = min(replay.speed_percent, self.speed_percent)
            events = self.run.step(held)
        if self.view:
            self.effects.update()
            self.view.update(self.run.state, events)
        folder = self.game.sounds
        if not self.view or not folder:
            return ()
        tune = "" if self.ended else self.game.tune(self.run.state)
        self.tune = sound_file(folder, tune) if tune else None
        return [sound_file(folder, name) for name in {event.name for event in events}]

    def draw(self, canvas: Canvas, blend: float) -> None:
        blend = 1.0 if self.ended else blend
        ghost = self.ghost.at(self.run.ticks - 1 + blend) if self.ghost else None
        sets_records = not (self.watching or self.replay.debugged)
        to_beat = self.rival.score if self.rival else None
        frame = Frame(blend, ghost, self.best.score, self.button_name, sets_records, to_beat)
        self.open_view().draw(canvas, self.run.state, frame)
        canvas.look_at(0, 0)
        if not self.idle:
            self.effects.draw(canvas)

    def caption(self) -> Caption:
        rival, ticks, best_by = self.rival, self.run.ticks, self.game.best_by
        if rival and not self.ended and 0 <= ticks - rival.tape.ticks < NEWS_TICKS:
            return [("Ghost", race.news(rival, best_by))]
        if ticks >= HINT_TICKS or self.ended:
            return ()
        level = self.setup.level
        labels = [self.title] * (level.seed == "daily") + ["Practice"] * level.practice
        labels += filter(None, [self.clear_status])
        pairs = [(label, "") for label in labels]
        if self.chosen_rival and best_by == "time":  # other games show the ghost's score throughout
            pairs.append(("Ghost", f"{race.result_text(self.chosen_rival, best_by)} to beat"))
        return pairs + hints.for_device(self.game.hints, self.controls, self.pads)

    def caption_y(self, upright: bool) -> int:
        return self.game.upright_caption_y if upright else 0

    def button_name(self, action: str) -> str:
        return hints.button_name(action, self.controls, self._game_pads)

    def disqualify(self) -> None:
        if not self.run.over:
            self.run.replay.debugged = True

    def hitboxes(self) -> Iterable[Box]:
        return self.open_view().hitboxes(self.run.state)

    def state(self) -> object:
        return self.run.state


class Watch(Play):
    """A run whose inputs come from a replay."""

    watching = True

    def __init__(
        self,
        setup: RunSetup,
        game: Game[Any],
        settings: Settings,
        records: Records,
        controls: Controls,
        source: Replay,
    ) -> None:
        super().__init__(setup, game, settings, records, controls)
        self._source = source
        self.pads = (Pad("right", "Fast", "right"),)
        self._inputs = iter(source.tape)

    @property
    def replay(self) -> Replay:
        return self._source

    @property
    def counts(self) -> bool:
        return False

    @property
    def ended(self) -> bool:
        return self.run.over or self.run.ticks >= self._source.tape.ticks

    def tick(self, keys: Mapping[str, bool], held: Input) -> Iterable[Path]:
        sounds: set[Path] = set()
        for _ in range(FAST_FORWARD if held.right else 1):
            sounds.update(super().tick(keys, next(self._inputs, held)))
        return sounds

    def caption(self) -> Caption:
        fast = hints.button_name("right", self.controls, self.pads)
        return [("Replay", f"Hold {fast} to hurry")] if self.run.ticks < HINT_TICKS else ()

    def draw(self, canvas: Canvas, blend: float) -> None:
        super().draw(canvas, blend)
        if self.run.ticks >= HINT_TICKS and not self.idle:
            canvas.draw_text("Replay", 8, self.caption_y(canvas.height > canvas.width) + 8, GOLD)
