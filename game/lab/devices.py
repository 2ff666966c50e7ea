"""pygame's events, gathered into the keys that each tick sees."""

import pygame

from game.engine.bindings import DEFAULT_KEYS, GAMEPAD
from game.engine.gamepad import GamepadKeys
from game.engine.keys import Keys as Keyboard
from game.host.joysticks import Joysticks
from game.host.sdl.keycodes import CODES
from game.lab.keys import MOUSE_BUTTONS, STAND_INS, Keys, Point, with_stand_ins


class Devices:
    def __init__(self) -> None:
        self.keyboard = Keyboard()
        self.pointer: Point | None = None  # until it first moves
        self._last_tick = Keys()
        self._joysticks, self._gamepads = Joysticks(), GamepadKeys()

    def handle(self, event: pygame.Event, height: int) -> None:
        """SDL reports the first finger as the mouse."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP) and event.scancode in CODES:
            self._set(CODES[event.scancode], event.type == pygame.KEYDOWN)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.pointer = Point(event.pos[0], height - event.pos[1])
            if code := MOUSE_BUTTONS.get(getattr(event, "button", 0)):
                self._set(code, event.type == pygame.MOUSEBUTTONDOWN)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.keyboard.release_all()
        elif gamepad := self._joysticks.read(event):
            for code, down in self._gamepads.update(*gamepad).items():
                self._set(code, down)

    def for_tick(self, size: tuple[int, int]) -> Keys:
        held = self.keyboard.for_tick()
        actions = {
            action
            for action in STAND_INS
            if any(held[code] for code in (*DEFAULT_KEYS[action], *GAMEPAD[action]))
        }
        pointer = self.pointer or (size[0] // 2, size[1] // 2)
        self._last_tick = Keys(with_stand_ins(held, actions), self._last_tick, pointer)
        return self._last_tick

    def _set(self, code: str, down: bool) -> None:
        (self.keyboard.press if down else self.keyboard.release)(code)
