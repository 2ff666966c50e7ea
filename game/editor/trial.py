"""Trying the draft out: the real game, with no records, leaving a trail."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from game.editor.model.draft import Draft
from game.editor.model.placing import start_at
from game.editor.model.trail import Trail
from game.engine.controls import Controls
from game.engine.inputs import Input
from game.engine.replay import Replay
from game.platformer.game import GAME
from game.platformer.rules.tiles import Cell, cell_of
from game.scene import Caption
from game.shell.play import Play
from game.shell.progress import custom_level
from game.shell.requests import RunSetup
from game.shell.settings import Settings
from game.shell.table import OPENS_LEVELS


class Trial(Play):
    mouse_played = False

    def __init__(
        self, draft: Draft, cell: Cell | None, settings: Settings, controls: Controls
    ) -> None:
        """From the cell, or else from the start. Raises BadInput if the level cannot be played."""
        level = custom_level(draft.to_text(), shared=False)
        super().__init__(RunSetup(OPENS_LEVELS, level), GAME, settings, {}, controls)
        self.draft, self.cell, self.trail = draft, cell, Trail(draft.area)
        state = self.run.state
        place = (cell[0] - draft.area.left, cell[1] - draft.area.bottom) if cell else None
        self.from_start = place in (None, state.layout.start)
        if place and not self.from_start:
            start_at(state, place)
        self.open_view()

    @property
    def pip(self) -> Cell:
        """Where he is in the draft, or where he came back if he has just fallen."""
        state, area = self.run.state, self.draft.area
        column, row = state.checkpoint if state.phase == "dying" else cell_of(state.player)
        return area.left + column, area.bottom + row

    def win(self) -> Replay | None:
        """Leaving during the fanfare wins too, in the same time."""
        self.finish_fanfare()
        return self.replay if self.replay.outcome == "won" else None

    def tick(self, keys: Mapping[str, bool], held: Input) -> Iterable[Path]:
        playing, sounds = not self.ended, super().tick(keys, held)
        if playing:
            self.trail.record(self.run.state)
        return sounds

    def caption(self) -> Caption:
        return super().caption() if self.from_start else ()
