"""Puts a frame together, and leaves the picture alone when nothing in it has changed."""

import pygame

from game.engine.body import Box
from game.graphics.canvas import Canvas
from game.graphics.palette import DUSK, GOLD, INK, WHITE
from game.graphics.text import wrap
from game.scene import Scene, Size, usual_size
from game.shell.arcade import Arcade

WIPE_SECONDS = 0.22
WIPE_SLAT = 50  # px
PATIENCE_SECONDS = 0.3  # work that takes longer says "Loading"


def picture_size(arcade: Arcade) -> Size:
    if arcade.screen:
        return usual_size(arcade.host.upright)
    return arcade.scene.size(arcade.host.upright)


def pause_button(arcade: Arcade, size: Size) -> Box | None:
    """For a mouse, and for fingers where there is no page to give them one."""
    device = arcade.controls.device
    wanted = device == "mouse" or (device == "touch" and not arcade.host.has_page)
    if not wanted or not arcade.can_pause:
        return None
    return Box(size[0] - 48, size[1] - 48, 40, 40)


def compose(arcade: Arcade, canvas: Canvas) -> None:
    """The scene, then the menu over it, then the debug overlay."""
    size = arcade.scene.size(arcade.host.upright)
    stage = canvas if size == canvas.surface.size else Canvas(pygame.Surface(size))
    arcade.scene.draw(stage, arcade.loop.blend)
    stage.look_at(0, 0)
    if arcade.debug.on:
        arcade.debug.draw_hitboxes(stage, arcade.scene)
    if stage is not canvas:
        canvas.clear()
        fitted = stage.surface.get_rect().fit(canvas.surface.get_rect())
        canvas.surface.blit(pygame.transform.scale(stage.surface, fitted.size), fitted)
    if arcade.screen:
        arcade.screen.draw(canvas)
    if button := pause_button(arcade, canvas.surface.size):
        canvas.draw_rect(button.x, button.y, button.width, button.height, DUSK)
        for bar in (11, 23):
            canvas.draw_rect(button.x + bar, button.y + 10, 6, 20, WHITE)
    if arcade.debugging:
        arcade.debug.draw_panel(canvas)


class Painter:
    def __init__(self, arcade: Arcade) -> None:
        self.arcade = arcade
        self._canvas = arcade.host.new_canvas(picture_size(arcade))
        self._drawn: object = None  # what the picture showed when it was last drawn
        self._controls: object = None
        self._spoken: object = None
        self._scene: Scene = arcade.scene
        self._wipe_seconds = 0.0  # left to go
        self._waited_seconds = 0.0

    def paint(self) -> None:
        arcade, host, loop = self.arcade, self.arcade.host, self.arcade.loop
        self._keep_time()
        size, screen = picture_size(arcade), arcade.screen
        if size != self._canvas.surface.size:
            self._canvas = host.new_canvas(size)
        notice = arcade.notice if arcade.notice_seconds > 0 else ""
        if self._waited_seconds > PATIENCE_SECONDS:
            notice = "Loading..."
        moving = arcade.debugging or self._wipe_seconds or not (screen or loop.paused)
        showing = (size, arcade.scene, screen, notice, arcade.controls.device, arcade.redraws)
        picture = (*showing, screen or loop.tick, arcade.scene.picture())
        if moving or picture != self._drawn:
            self._drawn = None if moving else picture
            compose(arcade, self._canvas)
            self._draw_wipe()
            self._draw_notice(notice)
        elif screen and screen.animate(self._canvas):
            self._draw_notice(notice)
        else:
            return
        self._tell_host()
        host.present(self._canvas)

    def _keep_time(self) -> None:
        arcade, delta = self.arcade, self.arcade.loop.delta
        self._waited_seconds = self._waited_seconds + delta if arcade.job else 0.0
        self._wipe_seconds = max(0.0, self._wipe_seconds - delta)
        if arcade.scene is not self._scene:
            self._scene = arcade.scene
            # A lesson appears at once, as its code draws it.
            wiped = arcade.settings.shake and (arcade.play or arcade.screen)
            self._wipe_seconds = WIPE_SECONDS if wiped else 0.0

    def _tell_host(self) -> None:
        arcade, screen = self.arcade, self.arcade.screen
        pads = None if screen else arcade.scene.pads
        controls = arcade.controls.device, pads, arcade.can_pause
        if controls != self._controls:
            self._controls = controls
            arcade.host.show_controls(*controls)
        spoken = screen and screen.speech()
        if spoken and spoken != self._spoken and arcade.notice_seconds <= 0:
            arcade.host.announce(spoken)
        self._spoken = spoken

    def _draw_wipe(self) -> None:
        """Slats that open from left to right."""
        canvas, left = self._canvas, self._wipe_seconds / WIPE_SECONDS
        for x in range(0, canvas.width if left else 0, WIPE_SLAT):
            shut = min(1.0, 2 * left - 1 + x / canvas.width)
            if shut > 0:
                canvas.draw_rect(x, 0, WIPE_SLAT * shut, canvas.height, INK)

    def _draw_notice(self, notice: str) -> None:
        if notice:
            canvas = self._canvas
            lines = wrap(notice, canvas.width - 24)
            height = 22 * len(lines) + 14
            canvas.draw_rect(0, canvas.height - height, canvas.width, height, GOLD)
            for number, line in enumerate(lines, 1):
                y = canvas.height - 22 * number - 2
                canvas.draw_text(line, canvas.width / 2, y, INK, align="centre", outline=None)
