"""Natively, SDL knows the layout of most gamepads. The page's pygame lacks that module."""

import pygame
from pygame._sdl2 import controller

from game.host.events import Gamepad
from game.host.joysticks import Joysticks

FULL_TILT = 32768
_BUTTONS = {
    0: pygame.CONTROLLER_BUTTON_A,
    1: pygame.CONTROLLER_BUTTON_B,
    2: pygame.CONTROLLER_BUTTON_X,
    3: pygame.CONTROLLER_BUTTON_Y,
    4: pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    5: pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    8: pygame.CONTROLLER_BUTTON_BACK,
    9: pygame.CONTROLLER_BUTTON_START,
    12: pygame.CONTROLLER_BUTTON_DPAD_UP,
    13: pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    14: pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    15: pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
}
_TRIGGERS = {6: pygame.CONTROLLER_AXIS_TRIGGERLEFT, 7: pygame.CONTROLLER_AXIS_TRIGGERRIGHT}


class Gamepads(Joysticks):
    def __init__(self) -> None:
        super().__init__()
        controller.init()
        self._controllers: dict[int, controller.Controller] = {}

    def _open(self, index: int) -> int:
        pad = super()._open(index)
        if controller.is_controller(index):
            self._controllers[pad] = controller.Controller(index)
        return pad

    def _state(self, pad: int) -> Gamepad:
        if not (device := self._controllers.get(pad)):
            return super()._state(pad)
        down = [index for index, button in _BUTTONS.items() if device.get_button(button)]
        down += [
            index for index, axis in _TRIGGERS.items() if device.get_axis(axis) > FULL_TILT / 2
        ]
        x = device.get_axis(pygame.CONTROLLER_AXIS_LEFTX) / FULL_TILT
        y = -device.get_axis(pygame.CONTROLLER_AXIS_LEFTY) / FULL_TILT
        return Gamepad(pad, down, x, y)
