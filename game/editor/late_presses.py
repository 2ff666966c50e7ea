"""Keeps presses that were meant for Pip away from the editor, when a run ends by itself."""

from game.engine.bindings import MENU
from game.engine.controls import Controls
from game.host.events import Key, Pointer
from game.shell.screens.screen import DIRECTIONS

LOCKOUT_TICKS = 60  # from the end of the run
QUIET_TICKS = 36  # from each late press, so that it lasts for as long as the tapping does


class LatePresses:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls
        self._ticks_left = 0
        self._mouse_played = False

    def lock_out(self, mouse_played: bool) -> None:
        """After a run that was played with keys, a click is meant for the editor."""
        self._ticks_left, self._mouse_played = LOCKOUT_TICKS, mouse_played

    def tick(self) -> None:
        self._ticks_left = max(0, self._ticks_left - 1)

    def swallows(self, event: object) -> bool:
        late = self._ticks_left > 0 and self._would_play(event)
        if late:
            self._ticks_left = max(self._ticks_left, QUIET_TICKS)
        return late

    def _would_play(self, event: object) -> bool:
        if isinstance(event, Pointer):
            return event.phase == "down" and (event.touch or self._mouse_played)
        if isinstance(event, Key) and event.down and not event.command:
            moves_cursor = MENU.get(event.code) in DIRECTIONS  # which changes nothing
            return self._controls.is_bound(event.code) and not moves_cursor
        return False
