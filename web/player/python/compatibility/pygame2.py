"""What pygame 2 allows and pygame-ce does not, as far as games use it."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def _patch_sprite(sprite: "Any") -> None:
    """`self.image = ...` before `super().__init__()`, which pygame-ce sets back to None."""
    clearing = sprite.Sprite.__init__

    def __init__(self: "Any", *groups: object) -> None:
        earlier = getattr(self, "_Sprite__image", None), getattr(self, "_Sprite__rect", None)
        clearing(self)
        self._Sprite__image, self._Sprite__rect = earlier
        if groups:
            self.add(*groups)

    sprite.Sprite.__init__ = __init__


PATCHES = {"pygame.sprite": _patch_sprite}
