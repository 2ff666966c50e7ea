"""The editor as a scene: it edits, or tries the level out."""

from collections.abc import Hashable, Iterable, Mapping
from pathlib import Path
from typing import Any

from game.editor.chores import Chores
from game.editor.commands import Commands, Services
from game.editor.desk import Desk
from game.editor.keeping import Keeper
from game.editor.keys import BY_CODE, KeyCursor
from game.editor.late_presses import LatePresses
from game.editor.model.area import Area
from game.editor.model.draft import Draft
from game.editor.pointers import Pointers
from game.editor.toolbar import LAYOUTS
from game.editor.trial import Trial
from game.editor.view.bars import Status
from game.editor.view.buttons import command_button
from game.editor.view.desk import DeskView, caption
from game.engine.clock import clock_text
from game.engine.errors import BadInput
from game.engine.inputs import Input
from game.engine.plain import plain
from game.graphics.canvas import Canvas, from_screen
from game.graphics.palette import ASH, CORAL, LIME
from game.host.events import Key, Pointer, Typed, Wheel
from game.platformer.rules.tiles import Cell
from game.scene import Caption, Size, sound_file
from game.shell.arcade import SOUNDS
from game.shell.save_format import MyLevel
from game.shell.screens.screen import Action
from game.shell.table import EDITOR
from game.shell.workspace import Workspace, WorkspaceEvent

EDIT_BUTTON = LAYOUTS[False].buttons["play"]  # in a trial: where Play was


class Editor(Workspace):
    name = EDITOR
    idle = True

    def __init__(
        self, services: Services, draft: Draft, origin: str, stored: MyLevel | None = None
    ) -> None:
        """`origin` ends its address for as long as the level is not in My levels."""
        self.services, self._origin = services, origin
        self.desk, self.view = Desk(draft, services.notify), DeskView()
        self.pointers, self.keys = Pointers(self.desk), KeyCursor(self.desk)
        self.keeper = Keeper(services.saves, draft, stored)
        self.chores = Chores(self.desk, self.keeper)
        self.commands = Commands(services, self.chores, self._try_out)
        self.trial: Trial | None = None
        self._late = LatePresses(services.controls)
        self._heard = draft  # a change from this makes a sound
        self._upright = False
        self._on_edit_button: int | None = None  # the pointer that last went down on it

    @property
    def address(self) -> str:
        stored = self.keeper.stored
        listed = stored and stored.id in self.services.saves.levels
        return f"?scene={EDITOR}" + (f"&level={stored.id}" if stored and listed else self._origin)

    def size(self, upright: bool) -> Size:
        self._upright = upright
        self.desk.lay_out(upright)
        return self.trial.size(upright) if self.trial else self.desk.layout.size

    def handle(self, event: WorkspaceEvent) -> Action | None:
        if self.trial:
            return self._handle_in_trial(self.trial, event)
        if self._late.swallows(event):
            return None
        match event:
            case Key():
                return self._give(self.keys.handle(event))
            case Pointer():
                return self._give(self.pointers.handle(event))
            case Wheel():
                self.pointers.wheel(event)
            case Typed(text) if text is not None:
                return self.commands.typed(text)
        return None

    def tick(self, keys: Mapping[str, bool], held: Input) -> Iterable[Path]:
        self.chores.tick()
        if trial := self.trial:
            trial.apply_settings(self.services.settings())
            self.speed_percent = trial.settings.speed
            sounds, self.tune = trial.tick(keys, held), trial.tune
            if trial.idle:
                self._end_trial(trial)
                self._late.lock_out(trial.mouse_played)
            return sounds
        self._late.tick()
        self.keys.tick(keys)
        self.pointers.tick()
        self.desk.tick()
        heard, self._heard = self._heard, self.desk.draft
        return () if heard is self._heard else [sound_file(SOUNDS, "move")]

    def draw(self, canvas: Canvas, blend: float) -> None:
        if self.trial:
            self.trial.draw(canvas, blend)
            box = EDIT_BUTTON
            button = command_button("paint", "Edit", "go", box.width, box.height)
            canvas.draw_sprite(button, box.x, box.y)
        else:
            self.view.draw(canvas, self.desk, self._status())

    def caption(self) -> Caption:
        if self.trial:  # upright, the Edit button stands where its hints would
            return () if self._upright else self.trial.caption()
        return caption(self.desk, self.services.controls.device)

    def caption_y(self, upright: bool) -> int:
        return self.trial.caption_y(upright) if self.trial else self.desk.layout.caption_y

    def picture(self) -> Hashable:
        return self.editing, self._status(), self.view.picture(self.desk)

    def save(self) -> None:
        """Now, with all that has been done: even a stroke or a win that is not quite over."""
        self._let_go()
        if self.trial:
            self._note_win(self.trial)
        self.chores.save_now()

    def disqualify(self) -> None:
        if self.trial and not self.trial.ended:
            self.trial.replay.debugged = True

    def state(self) -> object:
        desk, tools = self.desk, self.desk.tools
        return {
            "text": desk.draft.to_text(),
            "brush": tools.brush,
            "tool": tools.tool,
            "cursor": desk.cursor,
            "cleared_in": self._cleared_in(),
            "status": self._status().words,
            "problems": [problem._asdict() for problem in desk.problems],
            "run": self.trial and self.trial.state(),
        }

    def command(self, message: Mapping[str, Any]) -> object:
        """Where things are on the canvas, for scripts: each button, and cell 0, 0."""
        if message["type"] != "layout":
            return super().command(message)
        buttons = {"edit": EDIT_BUTTON} if self.trial else self.desk.buttons()
        return plain({"buttons": buttons, "origin": self.desk.viewport.box_of(Area(0, 0))})

    def _give(self, command: str | None) -> Action | None:
        if command is None:
            return None
        self._let_go()
        return self.commands.perform(command)

    def _let_go(self) -> None:
        self.pointers.let_go()
        self.keys.let_go()
        self.desk.tools.release()

    def _cleared_in(self) -> str:
        win = self.keeper.win_on(self.desk.draft)
        return clock_text(win.tape.ticks) if win else ""

    def _status(self) -> Status:
        if self.keeper.not_saved:
            return Status("Not saved", CORAL)
        time = self._cleared_in()
        return Status(f"✓ Cleared in {time}", LIME) if time else Status("Not cleared yet", ASH)

    def _try_out(self, cell: Cell | None) -> None:
        services = self.services
        try:
            self._set_trial(Trial(self.desk.draft, cell, services.settings(), services.controls))
        except BadInput as error:
            self.commands.show_problem(error)

    def _set_trial(self, trial: Trial | None) -> None:
        self.trial, self.tune, self.pads = trial, None, trial.pads if trial else ()
        self.idle = self.editing = trial is None
        self.pauses_itself, self.speed_percent = trial is not None, 100
        self.services.controls.forget_presses()

    def _handle_in_trial(self, trial: Trial, event: WorkspaceEvent) -> Action | None:
        controls = self.services.controls
        if isinstance(event, Key) and event.down and event.device == "mouse":  # on a pad
            trial.mouse_played = True
        if isinstance(event, Pointer):
            point = from_screen(trial.size(self._upright), event.across, event.down)
            if event.phase == "down":
                self._on_edit_button = event.id if EDIT_BUTTON.contains(*point) else None
                if self._on_edit_button is None:
                    controls.pointer_down(event.id, *point)  # which jumps, as in any run
                    trial.mouse_played = True
            elif event[:2] == ("up", self._on_edit_button) and EDIT_BUTTON.contains(*point):
                self._end_trial(trial)
        elif isinstance(event, Key) and event.down and not controls.is_bound(event.code):
            shortcut = controls.shortcut(event.code)
            if shortcut == "pause" or BY_CODE.get(event.code) == "play":
                self._end_trial(trial)
            elif shortcut == "restart":
                self._note_win(trial)
                self._try_out(trial.cell)
            elif shortcut in ("mute", "fullscreen"):
                return self.commands.perform(shortcut)
        return None

    def _note_win(self, trial: Trial) -> None:
        if trial.from_start and (win := trial.win()):
            self.keeper.add_win(trial.draft, win)

    def _end_trial(self, trial: Trial) -> None:
        """Back where Pip got to, with the trail of how he came."""
        desk = self.desk
        self._note_win(trial)
        self._set_trial(None)
        desk.trail, desk.hovered, desk.mouse = trial.trail, None, None
        if not desk.viewport.seen.contains(pip := desk.draft.area.nearest(trial.pip)):
            desk.go_to(pip)
        if win := trial.win():
            cleared = f"Cleared in {clock_text(win.tape.ticks)}! Now share it."
            self.services.notify(cleared if trial.from_start else "Now win it from the start!")
