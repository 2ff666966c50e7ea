"""SDL's game controllers, in the layout of the browser's standard gamepad."""

import pygame
from pygame._sdl2 import controller

from game.host.events import Gamepad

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


class Gamepads:
    def __init__(self) -> None:
        controller.init()
        self._open: dict[int, controller.Controller] = {}

    def read(self, event: pygame.Event) -> Gamepad | None:
        """SDL sends an "added" event for gamepads that were plugged in before the start, too."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            pad = controller.Controller(event.device_index)
            self._open[pad.as_joystick().get_instance_id()] = pad
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open.pop(event.instance_id, None)
            return Gamepad(event.instance_id)
        elif getattr(event, "instance_id", None) in self._open:
            pad = self._open[event.instance_id]
            down = [index for index, button in _BUTTONS.items() if pad.get_button(button)]
            down += [i for i, axis in _TRIGGERS.items() if pad.get_axis(axis) > FULL_TILT / 2]
            x = pad.get_axis(pygame.CONTROLLER_AXIS_LEFTX) / FULL_TILT
            y = -pad.get_axis(pygame.CONTROLLER_AXIS_LEFTY) / FULL_TILT
            return Gamepad(event.instance_id, down, x, y)
        return None
