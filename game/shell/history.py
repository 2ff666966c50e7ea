"""Keeps the browser's history in step: one entry for each step from the main menu."""

from game.engine.errors import BadInput
from game.scene import Scene
from game.shell.address import address_of, request_for
from game.shell.menu_backdrop import MenuBackdrop
from game.shell.navigator import Navigator
from game.shell.requests import Do
from game.shell.workspace import Workspace


class History:
    def __init__(self, navigator: Navigator) -> None:
        self.navigator, self.arcade = navigator, navigator.arcade
        self._sent: tuple[str, int] | None = None  # the address and depth that the host has
        self._opening = self.arcade.host.options.address  # until something of it is on screen
        self._scene: Scene | None = None
        self._scene_address = ""
        self._left: tuple[str, Scene] | None = None  # a run that Back left, for Forward to resume

    def _depth(self) -> int:
        steps = sum(screen.is_step for screen in self.arcade.screens)
        return steps + (not isinstance(self.arcade.scene, MenuBackdrop))

    def _address(self) -> str:
        scene = self.arcade.scene
        if isinstance(scene, Workspace):
            self._scene, self._scene_address = scene, scene.address
        elif scene is not self._scene:  # worked out once, since a link has to be compressed
            self._scene, self._scene_address = scene, address_of(scene, self.arcade.play)
            if not self.arcade.play and self._opening.startswith(f"?scene={scene.name}&"):
                self._scene_address = self._opening  # with a lesson's seed
        named = (screen.address for screen in reversed(self.arcade.screens) if screen.address)
        return next(named, self._scene_address)

    def update(self) -> None:
        """Once a frame."""
        arcade = self.arcade
        if self.navigator.jobs.busy or not arcade.host.has_page:
            return
        if self._opening and arcade.screens and arcade.screens[-1].is_step:
            # An error message keeps the address that failed, so that a reload tries again.
            arcade.screens[-1].address = arcade.screens[-1].address or self._opening
        place, self._opening = (self._address(), self._depth()), ""
        if place != self._sent:
            self._sent = place
            arcade.host.set_address(*place)

    def follow(self, address: str, depth: int) -> None:
        """The player went Back or Forward, or changed the address."""
        perform = self.navigator.perform
        perform(Do.CANCEL)
        self._sent = None
        if depth < self._depth():
            self._go_up_to(depth)
        elif self._left and self._left[0] == address and not self._depth():
            perform(self._left[1])
            perform(Do.PAUSE)
            self._left = None
        elif address != self._address():
            self._opening = address
            perform(Do.PAUSE)
            try:
                perform(request_for(address) or Do.HOME)
            except BadInput as error:
                self.navigator.show_error(error)

    def _go_up_to(self, depth: int) -> None:
        arcade = self.arcade
        while self._depth() > depth:
            if any(screen.is_step for screen in arcade.screens):
                self.navigator.perform(Do.BACK)
            else:
                self._left = (self._address(), arcade.play) if arcade.play else None
                self.navigator.perform(Do.HOME)
