"""Puts a frame together, and leaves the picture alone when nothing in it has changed."""

import pygame

from game.engine.body import Box
from game.engine.controls import Device
from game.graphics.canvas import Canvas
from game.graphics.palette import DUSK, INK, WHITE
from game.host.base import Capture
from game.scene import WIDE, Scene
from game.shell import hints
from game.shell.arcade import NOTICE_SECONDS, Arcade

WIPE_SECONDS = 0.22
WIPE_SLAT = 50  # px


def pad_device(arcade: Arcade) -> Device:
    """Someone who plays with a mouse is offered the pads, as a finger is."""
    scene, device = arcade.scene, arcade.controls.device
    needs_pads = arcade.controls.has_pads and scene.pads and not arcade.screens
    return "touch" if device == "mouse" and needs_pads else device


def pause_button(arcade: Arcade) -> Box | None:
    """For a mouse, and for fingers where there is no page to give them one."""
    device, (width, height) = pad_device(arcade), arcade.size
    wanted = device == "mouse" or (device == "touch" and not arcade.host.has_page)
    return (
        Box(width - 48, height - 48, 40, 40)
        if wanted and arcade.can_pause and not arcade.workspace
        else None
    )


def notice_room(arcade: Arcade) -> Box:
    screen = arcade.screen
    return screen.notice_room() if screen else arcade.scene.notice_room(arcade.host.upright)


def compose(arcade: Arcade, canvas: Canvas) -> None:
    """The scene, then the menu or the caption over it, then the debug overlay."""
    screen = arcade.screen
    _draw_scene(arcade, canvas, screen.room_above if screen else 0)
    if screen:
        screen.draw(canvas)
    elif arcade.notice_seconds <= 0:
        scene = arcade.scene
        hints.draw_strip(canvas, scene.caption(), scene.caption_y(arcade.host.upright))
    if button := pause_button(arcade):
        canvas.draw_rect(button.x, button.y, button.width, button.height, DUSK)
        for bar in (11, 23):
            canvas.draw_rect(button.x + bar, button.y + 10, 6, 20, WHITE)
    if arcade.debugging:
        arcade.debug.draw_panel(canvas, arcade.scene.ticks)


def _draw_scene(arcade: Arcade, canvas: Canvas, room_above: int) -> None:
    """To fit the canvas, or just the room that a menu has left for it."""
    size = WIDE if room_above else arcade.scene.size(arcade.host.upright)
    stage = canvas if size == canvas.surface.size else Canvas(pygame.Surface(size))
    arcade.scene.draw(stage, arcade.loop.blend)
    stage.look_at(0, 0)
    if arcade.debug.on:
        arcade.debug.draw_hitboxes(stage, arcade.scene)
    if stage is not canvas:
        canvas.clear()
        fitted = stage.surface.get_rect().fit(0, 0, canvas.width, room_above or canvas.height)
        canvas.surface.blit(pygame.transform.scale(stage.surface, fitted.size), fitted)


class Renderer:
    def __init__(self, arcade: Arcade) -> None:
        self.arcade = arcade
        self._drawn: object = None  # what the picture showed when it was last drawn
        self._controls: object = None
        self._spoken: object = None
        self._scene: Scene = arcade.scene
        self._wipe_seconds = 0.0  # left to go

    def render(self) -> None:
        arcade, host, loop = self.arcade, self.arcade.host, self.arcade.loop
        self._update_wipe()
        if arcade.size != arcade.canvas.surface.size:
            arcade.canvas = host.new_canvas(arcade.size)
        canvas, scene, screen = arcade.canvas, arcade.scene, arcade.screen
        notice = self._notice_lines() if arcade.notice_seconds > 0 else None
        editing = arcade.workspace and arcade.workspace.editing
        moving = arcade.debugging or self._wipe_seconds or not (screen or loop.paused or editing)
        # The dirty flag is derived: a still picture is stale when what it shows has changed.
        over = screen.picture() if screen else (editing or scene.ticks, arcade.controls.device)
        picture = canvas, scene, scene.picture(), over, notice
        if moving or arcade.window_stale or picture != self._drawn:
            self._drawn, arcade.window_stale = None if moving else picture, False
            compose(arcade, canvas)
            self._draw_wipe(canvas)
        elif not (screen and screen.animate(canvas, loop.now)):
            return
        if notice:
            from game.shell.notice import draw_notice

            draw_notice(canvas, notice, notice_room(arcade))
        self._update_host()
        host.present(canvas)

    def _update_wipe(self) -> None:
        arcade = self.arcade
        self._wipe_seconds = max(0.0, self._wipe_seconds - arcade.loop.delta)
        if arcade.scene is not self._scene:
            # A lesson appears at once, as its code draws it, and so does a quick restart.
            again = arcade.scene.name == self._scene.name and not self._scene.idle
            wiped = arcade.settings.shake and (arcade.play or arcade.screens) and not again
            self._scene, self._wipe_seconds = arcade.scene, WIPE_SECONDS if wiped else 0.0

    def _update_host(self) -> None:
        arcade, screen = self.arcade, self.arcade.screen
        pads = None if screen else arcade.scene.pads
        controls = pad_device(arcade), pads, arcade.can_pause and not arcade.workspace
        if controls != self._controls:
            self._controls = controls
            arcade.controls.forget_places()  # the picture moves as pads come and go
            arcade.host.show_controls(*controls)
        wanted: Capture = "keys" if screen and screen.takes_every_key else "play"
        if arcade.workspace and arcade.workspace.editing:
            wanted = "editor"
        if wanted != arcade.host.capturing:
            arcade.host.capture(wanted)
        spoken = screen and screen.speech()
        if spoken and spoken != self._spoken and arcade.notice_seconds <= 0:
            arcade.host.announce(spoken)
        self._spoken = spoken

    def _draw_wipe(self, canvas: Canvas) -> None:
        """Slats that open from left to right."""
        left = self._wipe_seconds / WIPE_SECONDS
        for x in range(0, canvas.width if left else 0, WIPE_SLAT):
            shut = min(1.0, 2 * left - 1 + x / canvas.width)
            if shut > 0:
                canvas.draw_rect(x, 0, WIPE_SLAT * shut, canvas.height, INK)

    def _notice_lines(self) -> list[str]:
        from game.shell.notice import part_to_show

        arcade = self.arcade
        share = 1 - arcade.notice_seconds / NOTICE_SECONDS
        return part_to_show(arcade.notice, notice_room(arcade), share)
