"""A playtest: the real game on the draft, which sets no record and leaves a trail."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from game.editor.commands import Edit
from game.editor.keys import BY_CODE
from game.editor.model.draft import Draft
from game.editor.model.placing import start_at
from game.editor.model.trail import Trail
from game.editor.toolbar import DESKTOP
from game.editor.view.buttons import command_button
from game.engine.body import Box
from game.engine.controls import Controls, Pad
from game.engine.inputs import Input
from game.engine.replay import Replay
from game.graphics.canvas import Canvas, from_screen
from game.host.events import Key, Pointer
from game.platformer.game import GAME
from game.platformer.rules.tiles import Cell, cell_of
from game.scene import Caption
from game.shell.play import Play
from game.shell.progress import custom_level
from game.shell.requests import RunSetup
from game.shell.settings import Settings
from game.shell.table import OPENS_LEVELS
from game.shell.workspace import WorkspaceEvent

EDIT_BUTTON = DESKTOP.buttons[Edit.PLAY]
EDIT_PAD = Pad("edit", "Edit", "top")


class Playtest(Play):
    mouse_played = False
    _on_edit_button: int | None = None  # the pointer that last went down on it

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
        self.pads = (*self.pads, EDIT_PAD)
        self.open_view()

    @property
    def has_edit_button(self) -> bool:
        """Pads shrink the picture, and its button with it: so a finger has only the Edit pad."""
        return not (self.controls.device == "touch" and self.controls.has_pads)

    @property
    def pip(self) -> Cell:
        """Where he is in the draft, or where he came back if he has just fallen."""
        state, area = self.run.state, self.draft.area
        column, row = state.checkpoint if state.phase == "dying" else cell_of(state.player)
        return area.left + column, area.bottom + row

    def win(self) -> Replay | None:
        """Leaving during the fanfare counts as a win, with the time that it would have had."""
        self.finish_fanfare()
        return self.replay if self.replay.outcome == "won" else None

    def tick(self, keys: Mapping[str, bool], held: Input) -> Iterable[Path]:
        playing, sounds = not self.ended, super().tick(keys, held)
        if playing:
            self.trail.record(self.run.state)
        return sounds

    def handle(self, event: WorkspaceEvent, upright: bool) -> str | None:
        """Returns the shortcut that the event stands for. "pause" goes back to editing."""
        if isinstance(event, Pointer):
            point = from_screen(self.size(upright), event.across, event.down)
            on_button = self.has_edit_button and EDIT_BUTTON.contains(*point)
            if event.phase == "down":
                self._on_edit_button = event.id if on_button else None
                if self._on_edit_button is None:
                    self.controls.pointer_down(event.id, *point)  # which jumps, as in any run
                    self.mouse_played = True
            elif event[:2] == ("up", self._on_edit_button) and on_button:
                return "pause"
        elif isinstance(event, Key) and event.down:
            self.mouse_played |= event.device == "mouse"  # on an on-screen button
            if not self.controls.is_bound(event.code):
                stops = BY_CODE.get(event.code) is Edit.PLAY or event.code == "Touch:edit"
                return "pause" if stops else self.controls.shortcut(event.code)
        return None

    def draw(self, canvas: Canvas, blend: float) -> None:
        super().draw(canvas, blend)
        if self.has_edit_button:
            button = command_button("paint", "Edit", "go", EDIT_BUTTON.width, EDIT_BUTTON.height)
            canvas.draw_sprite(button, EDIT_BUTTON.x, EDIT_BUTTON.y)

    def notice_room(self, upright: bool) -> Box:
        room = super().notice_room(upright)
        return Box(EDIT_BUTTON.width, room.y, room.width - EDIT_BUTTON.width, room.height)

    def caption(self) -> Caption:
        return super().caption() if self.from_start else ()
