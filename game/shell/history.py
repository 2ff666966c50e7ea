"""Keeps the browser's history in step: one entry for each step from the main menu."""

from game.engine.errors import BadInput
from game.scene import Scene
from game.shell.address import address_of, entry_state, request_for_entry
from game.shell.menu_backdrop import MenuBackdrop
from game.shell.navigator import Navigator
from game.shell.requests import Do
from game.shell.screens.screen import Screen
from game.shell.workspace import Workspace


class History:
    def __init__(self, navigator: Navigator) -> None:
        self.navigator, self.arcade = navigator, navigator.arcade
        self._sent: tuple[str, int, str] | None = None  # the entry that the host has
        self._opening = self.arcade.host.options.address  # until something of it is on screen
        self._scene: Scene | None = None
        self._scene_address = self._scene_state = ""
        self._failed: tuple[Screen, str] | None = None  # an error message, and its address
        self._entries: list[Screen | Scene] = []  # the path, and after it the steps for Forward

    def _path(self) -> list[Screen | Scene]:
        """The steps from the main menu to what is on screen."""
        arcade = self.arcade
        scene = [] if isinstance(arcade.scene, MenuBackdrop) else [arcade.scene]
        return [*arcade.way_back, *scene, *(screen for screen in arcade.screens if screen.is_step)]

    def _address(self) -> str:
        scene, play, way_back = self.arcade.scene, self.arcade.play, self.arcade.way_back
        if scene is not self._scene:  # worked out once, since a replay has to be compressed
            self._scene, self._scene_address = scene, address_of(scene, play)
            self._scene_state = entry_state(way_back[-1].address if way_back else "", play)
            if not play and self._opening.startswith(f"?scene={scene.name}&"):
                self._scene_address = self._opening  # with a lesson's seed
        if isinstance(scene, Workspace):
            self._scene_address = scene.address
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
        address, self._opening = self._address(), ""
        entry = address, len(path), self._scene_state if address == self._scene_address else ""
        if entry != self._sent:
            self._sent = entry
            arcade.host.set_address(*entry)

    def follow(self, address: str, depth: int, new_entry: bool, state: str) -> None:
        """The player went Back or Forward, or changed the address."""
        self.navigator.perform(Do.CANCEL)
        self._sent = None
        if depth < len(self._path()):
            self._go_back_to(depth)
        elif new_entry:
            self._open(address, state)
        else:
            self._go_forward_to(depth, address, state)

    def _go_back_to(self, depth: int) -> None:
        while depth < len(self._path()):
            in_menu = any(screen.is_step for screen in self.arcade.screens)
            self.navigator.perform(Do.BACK if in_menu else Do.LEAVE)

    def _go_forward_to(self, depth: int, address: str, state: str) -> None:
        """Bring back the very menus and run that were left. Anything else opens afresh."""
        path = self._path()
        steps = self._entries[len(path) : depth] if path == self._entries[: len(path)] else []
        for step in steps:
            if isinstance(step, Scene) and not step.is_run:
                # A new level may have got its address only as it was left, and so saved.
                self._open(step.address if isinstance(step, Workspace) else address, state)
                return
            self.navigator.perform([Do.PAUSE, step, Do.PAUSE])
        if not steps or depth > len(self._entries):
            self._open(address, state)

    def _open(self, address: str, state: str) -> None:
        if address == (on_screen := self._address()):
            return
        self._opening = address
        self.navigator.perform(Do.PAUSE)
        try:
            self.navigator.perform(request_for_entry(address, state, on_screen) or Do.HOME)
        except BadInput as error:
            self.navigator.show_error(error)
