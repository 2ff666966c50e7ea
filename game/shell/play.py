"""A game as a scene: played by the player, or played back from a replay."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.cabinet import Frame, Game, View
from game.engine.body import Box
from game.engine.controls import Controls, Pad
from game.engine.ghost import Ghost
from game.engine.inputs import Input
from game.engine.replay import Replay
from game.engine.rules import Event, Level
from game.engine.run import Run
from game.graphics.canvas import Canvas
from game.graphics.effects import Effects
from game.graphics.palette import GOLD
from game.scene import WIDE, Scene, Size
from game.shell import hints
from game.shell.records import Record, Records, record_key
from game.shell.settings import Settings

AFTERMATH_TICKS = 12  # between the end of a run and its results
HINT_TICKS = 240
FAST_FORWARD = 4


@cache
def sound_file(folder: Path, name: str) -> Path:
    return folder / f"{name}.ogg"


class Ticket(NamedTuple):
    """All that starts a run, kept so that it can be played again."""

    game: str
    level: Level
    seed: int | None = None  # None leaves it to the level
    rival: Ghost | None = None  # None races the player's own best


class Play(Scene):
    pauses_itself = True

    def __init__(self, ticket: Ticket, game: Game[Any], seed: int, controls: Controls) -> None:
        self.name, self.ticket, self.game, self.controls = ticket.game, ticket, game, controls
        self.run = Run(ticket.game, game.rules, ticket.level, seed)
        self.pads = game.pads
        self.effects = Effects()
        self.ghost = ticket.rival
        self.records_before: Records = {}
        self.best = Record()  # the one to beat, at the speed that the run began at
        self.kept_ticks: int | None = None  # how far the run had got when it was last recorded
        self.speed_percent = 100
        self.view: View[Any] | None = None  # never made for a headless run
        self._aftermath = 0

    @property
    def record_key(self) -> str:
        replay = self.run.replay
        return record_key(self.name, replay.level, replay.seed, replay.speed_percent)

    @property
    def counts(self) -> bool:
        replay = self.run.replay
        return not replay.debugged and (replay.score > 0 or replay.outcome == "won")

    @property
    def ended(self) -> bool:
        return self.run.over

    def obey(self, settings: Settings) -> None:
        self.effects.shake_on, self.effects.flashes_on = settings.shake, settings.flashes
        self.speed_percent = settings.speed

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
            self._aftermath += 1
            self.idle = self._aftermath >= AFTERMATH_TICKS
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
        frame = Frame(blend, ghost, self.best.score, self.button_name)
        self.open_view().draw(canvas, self.run.state, frame)
        canvas.look_at(0, 0)
        if not self.idle:
            self.effects.draw(canvas)
            self.draw_caption(canvas)

    def draw_caption(self, canvas: Canvas) -> None:
        if self.run.ticks < HINT_TICKS:
            hints.draw_strip(canvas, hints.spell(self.game.hints, self.controls, self.pads))

    def button_name(self, action: str) -> str:
        return hints.button_name(action, self.controls, self.pads)

    def hitboxes(self) -> Iterable[Box]:
        return self.open_view().hitboxes(self.run.state)

    def state(self) -> object:
        return self.run.state


class Watch(Play):
    """The same, with the inputs taken from a replay."""

    def __init__(self, ticket: Ticket, game: Game[Any], source: Replay, controls: Controls) -> None:
        super().__init__(ticket, game, source.seed, controls)
        self.source = source
        self.pads = (Pad("right", "Fast", "right"),)
        self._inputs = iter(source.tape)

    @property
    def counts(self) -> bool:
        return False

    @property
    def ended(self) -> bool:
        return self.run.over or self.run.ticks >= self.source.tape.ticks

    def tick(self, keys: Mapping[str, bool], held: Input) -> Iterable[Path]:
        sounds: set[Path] = set()
        for _ in range(FAST_FORWARD if held.right else 1):
            sounds.update(super().tick(keys, next(self._inputs, held)))
        return sounds

    def draw_caption(self, canvas: Canvas) -> None:
        if self.run.ticks < HINT_TICKS:
            fast = hints.button_name("right", self.controls, self.pads)
            hints.draw_strip(canvas, [("Replay", f"Hold {fast} to hurry")])
        else:
            canvas.draw_text("Replay", 8, 8, GOLD)

    def button_name(self, action: str) -> str:
        return hints.button_name(action, self.controls, self.game.pads)
