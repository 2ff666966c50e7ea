"""The editor as a scene: it edits the level, or playtests it."""

from collections.abc import Hashable, Iterable, Mapping
from pathlib import Path
from typing import Any

from game.editor import actions
from game.editor.autosave import Autosave
from game.editor.commands import Edit
from game.editor.keys import KeyCursor
from game.editor.late_presses import LatePresses
from game.editor.model.area import Area
from game.editor.model.draft import Draft, Patch
from game.editor.playtest import EDIT_BUTTON, Playtest
from game.editor.pointers import Pointers
from game.editor.state import EditorState
from game.editor.toolbar import layout_for
from game.editor.view.bars import Status
from game.editor.view.layers import EditorView, caption
from game.engine.body import Box
from game.engine.clock import clock_text
from game.engine.errors import BadInput
from game.engine.inputs import Input
from game.engine.plain import plain
from game.graphics.canvas import Canvas
from game.graphics.palette import ASH, CORAL, LIME
from game.host.events import Key, Pointer, Wheel
from game.platformer.rules.tiles import Cell
from game.scene import Caption, Size, sound_file
from game.shell.arcade import SOUNDS, Arcade
from game.shell.requests import SHORTCUT_REQUESTS, WorkspaceCommand
from game.shell.save_format import MyLevel
from game.shell.screens.screen import Action
from game.shell.table import EDITOR
from game.shell.workspace import Workspace, WorkspaceEvent


class EditorScene(Workspace):
    name = EDITOR
    idle = True

    def __init__(
        self, arcade: Arcade, draft: Draft, origin: str, stored: MyLevel | None = None
    ) -> None:
        """`origin` is the end of the page's address, until the level is in My levels."""
        self._arcade, self._origin = arcade, origin
        self.editor = editor = EditorState(draft, stored, arcade.controls, arcade.notify)
        self.view, self.pointers, self.keys = EditorView(), Pointers(editor), KeyCursor(editor)
        self.autosave = Autosave(editor, arcade.saves, stored)
        if isinstance(arcade.clipboard, Patch):
            editor.tools.clipboard = arcade.clipboard
        self.playtest: Playtest | None = None
        self._late = LatePresses(arcade.controls)
        self._last_draft = draft  # each change from it makes a sound

    @property
    def address(self) -> str:
        stored = self.autosave.stored
        listed = stored and stored.id in self._arcade.saves.levels
        return f"?scene={EDITOR}" + (f"&level={stored.id}" if stored and listed else self._origin)

    def has_open(self, level_id: str) -> bool:
        return self.autosave.stored is not None and self.autosave.stored.id == level_id

    def buttons_shown(self) -> Hashable:
        return tuple(self.editor.floating_commands())

    def size(self, upright: bool) -> Size:
        self.editor.lay_out(layout_for(upright, self._arcade.host.small))
        return self.playtest.size(upright) if self.playtest else self.editor.layout.size

    def handle(self, event: WorkspaceEvent) -> Action | None:
        if self.playtest:
            return self._handle_in_playtest(self.playtest, event)
        if self._late.swallows(event):
            return None
        match event:
            case Key():
                return self.keys.handle(event)
            case Pointer():
                return self.pointers.handle(event)
            case Wheel():
                self.pointers.wheel(event)
        return None

    def perform(self, command: WorkspaceCommand) -> Action | None:
        self._let_go()
        if command in (Edit.PLAY, Edit.START):
            self._start_playtest(self.editor.starting_place() if command is Edit.PLAY else None)
            return None
        return actions.perform(command, self.editor)

    def tick(self, keys: Mapping[str, bool], held: Input) -> Iterable[Path]:
        editor = self.editor
        if not self.autosave.tick():  # one slow part a tick is enough
            editor.checker.tick(editor.tools.committed)
        if playtest := self.playtest:
            playtest.apply_settings(self._arcade.settings)
            self.speed_percent = playtest.speed_percent
            sounds, self.tune = playtest.tick(keys, held), playtest.tune
            if playtest.idle:
                self._end_playtest(playtest)
                self._late.lock_out(playtest.mouse_played)
            return sounds
        self.autosave.take_in_changes()
        self._late.tick()
        self.keys.tick(keys)
        self.pointers.tick()
        editor.tick()
        before, self._last_draft = self._last_draft, editor.draft
        return () if before is editor.draft else [sound_file(SOUNDS, "move")]

    def draw(self, canvas: Canvas, blend: float) -> None:
        if self.playtest:
            self.playtest.draw(canvas, blend)
        else:
            self.view.draw(canvas, self.editor, self._status())

    def caption(self) -> Caption:
        if self.playtest:  # in an upright window, the Edit button is where the hints would be
            return () if self._arcade.host.upright else self.playtest.caption()
        return caption(self.editor)

    def caption_y(self, upright: bool) -> int:
        return self.playtest.caption_y(upright) if self.playtest else self.editor.layout.caption_y

    def notice_room(self, upright: bool) -> Box:
        return (
            self.playtest.notice_room(upright) if self.playtest else self.editor.layout.notice_room
        )

    def picture(self) -> Hashable:
        return self.editing, self._status(), self.view.picture(self.editor)

    def save(self) -> None:
        """Includes a stroke that is still being drawn, and a win that is still in its fanfare."""
        self._let_go()
        self._note_win()
        self.autosave.save_now()
        self._arcade.clipboard = self.editor.tools.clipboard

    def disqualify(self) -> None:
        if self.playtest:
            self.playtest.disqualify()

    def state(self) -> object:
        editor = self.editor
        return {
            "text": editor.draft.to_text(),
            "brush": editor.tools.brush,
            "tool": editor.tools.tool,
            "cursor": editor.cursor,
            "cleared_in": self._cleared_in(),
            "status": self._status().words,
            "problems": editor.checker.problems,
            "run": self.playtest and self.playtest.state(),
        }

    def command(self, message: Mapping[str, Any]) -> object:
        """Where things are on the canvas, for scripts: each button, and cell 0, 0."""
        if message["type"] != "layout":
            return super().command(message)
        buttons = {"edit": EDIT_BUTTON} if self.playtest else self.editor.buttons()
        return plain({"buttons": buttons, "origin": self.editor.viewport.box_of(Area(0, 0))})

    def _let_go(self) -> None:
        self.pointers.let_go()
        self.keys.let_go()
        self.editor.tools.release()

    def _cleared_in(self) -> str:
        win = self.editor.wins.on(self.editor.draft)
        return clock_text(win.tape.ticks) if win else ""

    def _status(self) -> Status:
        if self.autosave.failed:
            return Status("Not saved", CORAL)
        time = self._cleared_in()
        return Status(f"✓ Cleared in {time}", LIME) if time else Status("Not cleared yet", ASH)

    def _start_playtest(self, cell: Cell | None) -> None:
        arcade = self._arcade
        try:
            self._set_playtest(Playtest(self.editor.draft, cell, arcade.settings, arcade.controls))
        except BadInput as error:
            self.editor.show_problem(error)

    def _set_playtest(self, playtest: Playtest | None) -> None:
        self.playtest, self.tune, self.pads = playtest, None, playtest.pads if playtest else ()
        self.idle = self.editing = playtest is None
        self.pauses_itself, self.speed_percent = playtest is not None, 100
        self._arcade.controls.forget_presses()

    def _handle_in_playtest(self, playtest: Playtest, event: WorkspaceEvent) -> Action | None:
        match playtest.handle(event, self._arcade.host.upright):
            case "pause":
                self._end_playtest(playtest)
            case "restart":
                self._note_win()
                self._start_playtest(playtest.cell)
            case "mute" | "fullscreen" as shortcut:
                return SHORTCUT_REQUESTS[shortcut]
        return None

    def _note_win(self) -> None:
        if (playtest := self.playtest) and playtest.from_start and (win := playtest.win()):
            self.editor.wins.add(playtest.draft, win)

    def _end_playtest(self, playtest: Playtest) -> None:
        """Editing goes on where Pip got to, with his trail shown."""
        editor = self.editor
        self._note_win()
        self._set_playtest(None)
        editor.trail, editor.hovered, editor.mouse = playtest.trail, None, None
        if not editor.viewport.seen.contains(pip := editor.draft.area.nearest(playtest.pip)):
            editor.go_to(pip)
        if win := playtest.win():
            cleared = f"Cleared in {clock_text(win.tape.ticks)}! Now share it."
            editor.notify(cleared if playtest.from_start else "Now win it from the start!")
