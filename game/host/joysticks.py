"""Reads pygame's joysticks as gamepads in the standard layout, for the arcade and the Lab."""

from contextlib import suppress

import pygame

from game.host.events import Gamepad
from game.host.pad_layouts import standard_pad


class Joysticks:
    def __init__(self) -> None:
        pygame.joystick.init()
        self._devices: dict[int, pygame.joystick.JoystickType] = {}

    def read(self, event: pygame.Event) -> Gamepad | None:
        """SDL sends an "added" event for gamepads that were plugged in before the start, too."""
        pad = getattr(event, "instance_id", -1)
        with suppress(pygame.error):  # it was unplugged, and the event that says so is next
            if event.type == pygame.JOYDEVICEADDED:
                self._open(event.device_index)
            elif event.type == pygame.JOYDEVICEREMOVED:
                self._devices.pop(pad, None)
                return Gamepad(pad)
            elif pad in self._devices:
                return self._state(pad)
        return None

    def _open(self, index: int) -> int:
        device = pygame.joystick.Joystick(index)
        if device.get_numbuttons():  # a laptop's tilt sensor is a joystick too
            self._devices[device.get_instance_id()] = device
        return device.get_instance_id()

    def _state(self, pad: int) -> Gamepad:
        device = self._devices[pad]
        pressed = [index for index in range(device.get_numbuttons()) if device.get_button(index)]
        axes = [device.get_axis(index) for index in range(device.get_numaxes())]
        hat = [int(way) for way in device.get_hat(0)] if device.get_numhats() else []
        return standard_pad(pad, pressed, axes, device.get_numbuttons(), device.get_name(), hat)
