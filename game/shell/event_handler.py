"""Sends each of the host's events where it belongs: a shortcut, the top menu, or the controls."""

from math import hypot, inf

from game.engine.bindings import MENU
from game.engine.controls import Device
from game.engine.gamepad import GamepadKeys
from game.graphics.canvas import from_screen
from game.host.events import (
    Gamepad,
    HostEvent,
    Key,
    Moved,
    Notice,
    Opened,
    Pointer,
    Signal,
    Typed,
    Wheel,
)
from game.shell.debug import TOOLS
from game.shell.history import History
from game.shell.navigator import Navigator
from game.shell.renderer import pause_button
from game.shell.requests import SHORTCUT_REQUESTS, ChangeSettings, Do, OpenFile
from game.shell.screens.screen import DIRECTIONS, Action, Screen
from game.shell.workspace import Workspace

DOUBLE_CLICK_SECONDS = 0.4
DOUBLE_CLICK_REACH = 0.02  # as a share of the picture


class EventHandler:
    def __init__(self, navigator: Navigator, history: History) -> None:
        self.navigator, self.arcade, self.history = navigator, navigator.arcade, history
        self._gamepads = GamepadKeys()
        # The last click that changed the screen, and when. Its place is None if the picture moved.
        self._leaving_click: tuple[Pointer | None, float] = None, -inf

    def handle(self, event: HostEvent) -> None:
        arcade, navigator = self.arcade, self.navigator
        match event:
            case Key():
                self._key(event)
            case Pointer():
                self._pointer(event)
            case Wheel():
                if isinstance(arcade.scene, Workspace):
                    navigator.perform(arcade.scene.handle(event))
            case Typed(text):
                question, arcade.question = arcade.question, None
                if question and text is not None:
                    navigator.perform(question.answer(text))
            case Gamepad():
                for code, down in self._gamepads.update(*event).items():
                    self._key(Key(code, down, device="gamepad"))
            case Opened(text, wanted):
                navigator.perform(Do.CANCEL)
                navigator.perform(Do.PAUSE)
                navigator.perform(OpenFile(text, wanted))
            case Moved():
                self.history.follow(*event)
            case Notice(text):
                arcade.notify(text)
            case Signal("blur"):
                navigator.lose_focus()
            case Signal("quit"):
                navigator.perform(Do.QUIT)
            case Signal("saved-elsewhere"):
                arcade.load_settings()
            case Signal("redraw"):
                arcade.window_stale = True

    def _active_screen(self) -> Screen | None:
        """The top menu, unless it must wait: for a job, or for its lockout to end."""
        screen = self.arcade.screen
        if screen is None or (self.navigator.jobs.busy and not screen.works_during_jobs):
            return None
        return screen if self.arcade.loop.now >= screen.opened_at + screen.lockout_seconds else None

    def _answer(self, action: Action | None) -> None:
        """Do what a menu asked for, with its sound."""
        quiet = action is None or isinstance(action, ChangeSettings)
        self.arcade.beep("move" if quiet else "back" if action is Do.BACK else "choose")
        self.navigator.perform(action)

    def _use(self, device: Device) -> None:
        """A click brings the pads and a key sends them away, unless both are in use at once."""
        controls = self.arcade.controls
        if device == "keyboard" and controls.device == "mouse" and controls.pointer_held:
            return
        controls.device = device
        if device != "mouse" or not controls.key_held:
            controls.has_pads = self.arcade.host.has_page and device in ("mouse", "touch")

    def _to_workspace(self, workspace: Workspace, event: Key | Pointer) -> None:
        """Also notes a click that has put other buttons under the pointer."""
        editing, buttons = workspace.editing, workspace.buttons_shown()
        action = workspace.handle(event)
        self.navigator.perform(action)
        if isinstance(event, Key) and event.device not in ("mouse", "touch"):
            return
        changed = self.arcade.screens or buttons != workspace.buttons_shown()
        if editing != workspace.editing:  # pads have come or gone
            self._leaving_click = None, self.arcade.loop.now
        elif isinstance(event, Pointer) and action and changed:
            self._leaving_click = event, self.arcade.loop.now

    def _key(self, event: Key) -> None:
        arcade, controls, code = self.arcade, self.arcade.controls, event.code
        if event.down:
            self._use(event.device)
        if arcade.workspace or not event.down:
            (controls.keys.press if event.down else controls.keys.release)(code)
            if arcade.workspace:
                self._to_workspace(arcade.workspace, event)
        elif (screen := self._active_screen()) and screen.uses(code):
            self._answer(screen.press(code))
            if MENU.get(code) in DIRECTIONS:
                controls.keys.press(code)  # it may still be held when the game goes on
        elif arcade.debugging and code in TOOLS and not controls.is_bound(code):
            self._debug_tool(code)
        else:
            controls.keys.press(code)
            if shortcut := controls.shortcut(code):
                self._shortcut(shortcut)

    def _shortcut(self, name: str) -> None:
        if name == "pause" and self.navigator.jobs.busy:
            self.navigator.perform(Do.CANCEL)
        elif name != "restart" or self._may_restart():
            self.navigator.perform(SHORTCUT_REQUESTS[name])

    def _may_restart(self) -> bool:
        """A race against the clock restarts at any time. A slip must not end a long run."""
        play, screens = self.arcade.play, self.arcade.screens
        if play is None or play.watching or self.navigator.jobs.busy:
            return False
        if any(screen.is_step for screen in screens):  # a menu about something else, like Settings
            return False
        return play.game.best_by == "time" or play.ended or bool(screens)

    def _debug_tool(self, code: str) -> None:
        arcade, loop = self.arcade, self.arcade.loop
        if TOOLS[code] == "Slow":
            arcade.debug.slow = not arcade.debug.slow
        elif TOOLS[code] == "Step":
            loop.pause()
            arcade.step()
        else:
            (loop.resume if loop.paused else loop.pause)()

    def _pointer(self, event: Pointer) -> None:
        arcade, controls = self.arcade, self.arcade.controls
        x, y = from_screen(arcade.size, event.across, event.down)
        pressed = event.phase == "down"
        if event.phase in ("up", "cancel"):
            controls.pointer_up(event.id)
        elif pressed:
            self._use("touch" if event.touch else "mouse")
        elif controls.device != "touch":  # a nudged mouse neither hides pads nor brings them
            controls.device = "touch" if event.touch else "mouse"
        if pressed and self._is_double_click(event):
            return
        if tool := arcade.debugging and pressed and arcade.debug.tool_at(arcade.size, x, y):
            self._debug_tool(tool)
        elif arcade.screens:
            screen = self._active_screen()
            if screen and screen.point(event.phase, x, y):
                self._answer(screen.click(x))
                if self.navigator.jobs.busy or arcade.screen is not screen:
                    self._leaving_click = event, arcade.loop.now
        elif arcade.workspace:
            self._to_workspace(arcade.workspace, event)
        elif event.phase == "move":
            controls.pointer_move(event.id, x, y)
        elif pressed:
            button = pause_button(arcade)
            if button and button.contains(x, y):
                self.navigator.perform(Do.PAUSE)
            else:
                controls.pointer_down(event.id, x, y)

    def _is_double_click(self, event: Pointer) -> bool:
        """The second click of one must not press what the first has put under the pointer."""
        first, when = self._leaving_click
        apart = hypot(event.across - first.across, event.down - first.down) if first else 0
        return apart < DOUBLE_CLICK_REACH and self.arcade.loop.now - when < DOUBLE_CLICK_SECONDS
