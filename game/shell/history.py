"""Keeps the browser's history in step: one entry for each step from the main menu."""

from game.engine.errors import BadInput
from game.scene import Scene
from game.shell.address import address_of, request_for
from game.shell.menu_backdrop import MenuBackdrop
from game.shell.navigator import Navigator
from game.shell.requests import Do
from game.shell.screens.screen import Screen
from game.shell.workspace import Workspace


class History:
    def __init__(self, navigator: Navigator) -> None:
        self.navigator, self.arcade = navigator, navigator.arcade
        self._sent: tuple[str, int] | None = None  # the address and depth that the host has
        self._opening = self.arcade.host.options.address  # until something of it is on screen
        self._scene: Scene | None = None
        self._scene_address = ""
        self._failed: tuple[Screen, str] | None = None  # an error message, and its address
        self._entries: list[Screen | Scene] = []  # the path, and after it the steps for Forward

    def _path(self) -> list[Screen | Scene]:
        """The steps from the main menu to what is on screen."""
        arcade = self.arcade
        scene = [] if isinstance(arcade.scene, MenuBackdrop) else [arcade.scene]
        return [*arcade.way_back, *scene, *(screen for screen in arcade.screens if screen.is_step)]

    def _address(self) -> str:
        scene = self.arcade.scene
        if isinstance(scene, Workspace):
            self._scene, self._scene_address = scene, scene.address
        elif scene is not self._scene:  # worked out once, since a link has to be compressed
            self._scene, self._scene_address = scene, address_of(scene, self.arcade.play)
            if not self.arcade.play and self._opening.startswith(f"?scene={scene.name}&"):
                self._scene_address = self._opening  # with a lesson's seed
        if self._failed and self._failed[0] in self.arcade.screens:
            return self._failed[1]  # so that a reload tries again
        named = (screen.address for screen in reversed(self.arcade.screens) if screen.address)
        return next(named, self._scene_address)

    def update(self) -> None:
        """Once a frame."""
        arcade = self.arcade
        if self.navigator.jobs.busy or not arcade.host.has_page:
            return
        path = self._path()
        if self._opening and path and isinstance(path[-1], Screen) and not path[-1].address:
            self._failed = path[-1], self._opening
        if path != self._entries[: len(path)]:
            self._entries = path
        place, self._opening = (self._address(), len(path)), ""
        if place != self._sent:
            self._sent = place
            arcade.host.set_address(*place)

    def follow(self, address: str, depth: int, new_entry: bool) -> None:
        """The player went Back or Forward, or changed the address."""
        perform = self.navigator.perform
        perform(Do.CANCEL)
        self._sent = None
        if depth < len(self._path()):
            while depth < len(self._path()):
                in_menu = any(screen.is_step for screen in self.arcade.screens)
                perform(Do.BACK if in_menu else Do.LEAVE)
        elif (new_entry or not self._go_forward_to(depth)) and address != self._address():
            self._opening = address
            perform(Do.PAUSE)
            try:
                perform(request_for(address) or Do.HOME)
            except BadInput as error:
                self.navigator.show_error(error)

    def _go_forward_to(self, depth: int) -> bool:
        """Bring back the very menus and run that were left. Returns whether that got there."""
        path = self._path()
        steps = self._entries[len(path) : depth] if path == self._entries[: len(path)] else []
        for step in steps:
            if isinstance(step, Scene) and not step.is_run:
                return False  # it opens afresh, since a level may have changed in the meantime
            self.navigator.perform([Do.PAUSE, step, Do.PAUSE])
        return bool(steps) and depth <= len(self._entries)
