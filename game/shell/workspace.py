"""A scene that is worked like a tool, such as the level editor."""

from collections.abc import Hashable

from game.host.events import Key, Pointer, Wheel
from game.scene import Scene
from game.shell.requests import WorkspaceCommand
from game.shell.screens.screen import Action

WorkspaceEvent = Key | Pointer | Wheel


class Workspace(Scene):
    """While no menu is over it, it gets each event as it comes, and no key is a shortcut."""

    # It wants the wheel, every mouse button and keys with Ctrl, and is drawn again only when its
    # `picture` changes.
    editing = True

    @property
    def address(self) -> str:
        """The address that would open it again as it is now."""
        return f"?scene={self.name}"

    def has_open(self, level_id: str) -> bool:
        """Whether it is working on that one of My levels."""
        return False

    def buttons_shown(self) -> Hashable:
        """This value changes when other buttons come to lie under the pointer."""
        return None

    def save(self) -> None:
        """It is being left, or its window has lost the focus."""

    def handle(self, event: WorkspaceEvent) -> Action | None:
        """A gamepad's buttons come as keys, such as "PadA". Returns a request, as a menu does."""
        raise NotImplementedError

    def perform(self, command: WorkspaceCommand) -> Action | None:
        """Carry out a command that `handle` or a menu returned. That may lead to a request."""
        raise NotImplementedError
