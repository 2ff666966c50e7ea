"""Sends each of the host's events where it belongs: a shortcut, the top menu, or the controls."""

from collections.abc import Sequence

from game.engine.bindings import MENU, SHORTCUTS
from game.engine.controls import Device
from game.engine.gamepad import held_codes
from game.graphics.canvas import from_screen
from game.host.events import Gamepad, HostEvent, Key, Notice, Opened, Pointer, Signal
from game.shell import flow, opening
from game.shell.arcade import Arcade
from game.shell.debug import TOOLS
from game.shell.painter import pause_button, picture_size
from game.shell.screens.screen import WAYS


class Listener:
    def __init__(self, arcade: Arcade) -> None:
        self.arcade = arcade
        self._gamepads: dict[int, Sequence[str]] = {}  # the codes that each one holds

    def hear(self, event: HostEvent) -> None:
        arcade = self.arcade
        match event:
            case Key(code, down, printed):
                if len(printed) == 1 and "!" <= printed <= "~":
                    arcade.controls.printed[code] = printed.upper()
                self._key(code, down, "touch" if code.startswith("Touch") else "keyboard")
            case Pointer():
                self._pointer(event)
            case Gamepad():
                self._gamepad(event)
            case Opened(text):
                flow.begin(arcade, opening.open_text(arcade, text))
            case Notice(text):
                arcade.say(text)
            case Signal("blur"):
                flow.lose_focus(arcade)
            case Signal("quit"):
                arcade.loop.stop()
            case Signal("saved-elsewhere"):
                arcade.change()
            case Signal("redraw"):
                arcade.redraws += 1

    def _key(self, code: str, down: bool, device: Device) -> None:
        arcade, controls, screen = self.arcade, self.arcade.controls, self.arcade.screen
        if not down:
            controls.keys.release(code)
            return
        controls.device = device
        shortcut = None if controls.is_bound(code) else SHORTCUTS.get(code)
        if arcade.job:
            if shortcut == "pause":
                arcade.job = None  # the player gave up waiting
            controls.keys.press(code)
        elif screen and screen.press(code):
            arcade.redraws += 1
            if MENU.get(code) in WAYS:
                controls.keys.press(code)  # it may still be held when the game goes on
        elif arcade.debugging and code in TOOLS and not controls.is_bound(code):
            self._debug_tool(code)
        else:
            controls.keys.press(code)
            if shortcut:
                self._shortcut(shortcut, device)

    def _shortcut(self, name: str, device: Device) -> None:
        arcade = self.arcade
        if name == "debug":
            flow.toggle_debug(arcade)
        elif not arcade.scene.has_pause_menu:
            if device == "gamepad":  # which cannot reach the Lab's own buttons
                arcade.host.close_lab()
        elif name == "pause":
            flow.pause(arcade)
        elif name == "mute":
            arcade.change(muted=not arcade.settings.muted)
            arcade.say("Sound off" if arcade.settings.muted else "Sound on")
        elif name == "fullscreen":
            arcade.host.toggle_fullscreen()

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
        size = picture_size(arcade)
        x, y = from_screen(size, event.across, event.down)
        if event.phase in ("up", "cancel"):
            controls.pointer_up(event.id)
        elif event.phase == "down" or controls.device != "touch":  # a nudged mouse hides no pads
            controls.device = "touch" if event.touch else "mouse"
        tool = arcade.debugging and event.phase == "down" and arcade.debug.tool_at(size, x, y)
        if tool:
            self._debug_tool(tool)
        elif arcade.screen:
            if not arcade.job and arcade.screen.point(event.phase, x, y):
                arcade.redraws += 1
        elif event.phase == "move":
            controls.pointer_move(event.id, x, y)
        elif event.phase == "down":
            button = pause_button(arcade, size)
            if button and button.contains(x, y):
                flow.pause(arcade)
            else:
                controls.pointer_down(event.id, x, y)

    def _gamepad(self, event: Gamepad) -> None:
        before = [code for codes in self._gamepads.values() for code in codes]
        self._gamepads[event.id] = held_codes(event.buttons, event.x, event.y, before)
        after = [code for codes in self._gamepads.values() for code in codes]
        for code in dict.fromkeys(before + after):
            if (code in before) != (code in after):
                self._key(code, code in after, "gamepad")
