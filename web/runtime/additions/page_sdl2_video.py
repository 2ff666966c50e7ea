"""pygame._sdl2.video, which is Cython on a desktop. pygame._render has most of it in C."""

from importlib import import_module

import pygame
from pygame import Window

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pygame.typing import RectLike

__all__ = [
    *("SCALEQUALITY_BEST", "SCALEQUALITY_LINEAR", "SCALEQUALITY_NEAREST"),
    *("WINDOWPOS_CENTERED", "WINDOWPOS_UNDEFINED"),
    *("Image", "Renderer", "Texture", "Window", "error"),
]

SCALEQUALITY_NEAREST, SCALEQUALITY_LINEAR, SCALEQUALITY_BEST = range(3)
_render = import_module("pygame._render")
Texture = _render.Texture
_windows: list[Window] = []  # pygame._render does not keep a renderer's window alive.


class _MakesRenderers(type):
    """pygame._render's class cannot be subclassed."""

    def __call__(
        cls,
        window: Window,
        index: int = -1,
        accelerated: int = -1,
        vsync: bool = False,
        target_texture: bool = False,
    ) -> "Any":
        """There is only the software renderer, and the page keeps to the display's pace."""
        _windows.append(window)
        return _render.Renderer(window, target_texture=target_texture)

    def __instancecheck__(cls, instance: object) -> bool:
        return isinstance(instance, _render.Renderer)


class Renderer(metaclass=_MakesRenderers):
    from_window = _render.Renderer.from_window
    compose_custom_blend_mode = _render.Renderer.compose_custom_blend_mode


class Image:
    """A part of a texture, and how to draw it."""

    def __init__(self, texture_or_image: "Any", srcrect: "RectLike | None" = None) -> None:
        self.texture: Any = getattr(texture_or_image, "texture", texture_or_image)
        self.blend_mode: int = texture_or_image.blend_mode
        self.angle, self.origin, self.flip_x, self.flip_y = 0.0, None, False, False
        self.color, self.alpha = pygame.Color("white"), 255
        whole = self.srcrect = pygame.Rect(texture_or_image.get_rect())
        if srcrect is not None:
            self.srcrect = pygame.Rect(srcrect).move(whole.topleft)
            if not whole.contains(self.srcrect):
                raise ValueError("rect values are out of range")

    def get_rect(self) -> pygame.Rect:
        return self.srcrect.copy()

    def draw(self, srcrect: "RectLike | None" = None, dstrect: "RectLike | None" = None) -> None:
        texture, area = self.texture, self.srcrect if srcrect is None else srcrect
        texture.color, texture.alpha = self.color, int(self.alpha)
        texture.blend_mode = self.blend_mode
        texture.draw(area, dstrect, self.angle, self.origin, self.flip_x, self.flip_y)
