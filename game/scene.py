"""A scene: whatever the loop is ticking and drawing. A game in play is one, and so is a lesson."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from game.engine.body import Box
from game.engine.controls import Pad
from game.engine.inputs import Input
from game.engine.rules import TICKS_PER_SECOND
from game.graphics.canvas import Canvas

Size = tuple[int, int]
Caption = Sequence[tuple[str, str]]  # pairs such as ("Space", "Jump")

WIDE = (800, 450)
TALL = (450, 800)
NOTICE_HEIGHT = 70  # px: three lines


def usual_size(upright: bool) -> Size:
    """The canvas size of every menu, and of a scene that sets no other."""
    return TALL if upright else WIDE


@cache
def sound_file(folder: Path, name: str) -> Path:
    return folder / f"{name}.ogg"


class Scene:
    """Override what you need. All but `tick_seconds` may change while it runs."""

    name = ""
    tick_seconds = 1 / TICKS_PER_SECOND
    pads: Sequence[Pad] = ()  # the on-screen buttons, shown only with touch
    tune: Path | None = None
    speed_percent = 100  # of the loop
    is_run = False  # it is the shell's Play scene
    pauses_itself = False  # when the window loses focus
    idle = False  # no run is going on, so a menu over it need not pause the loop
    _ticks = 0

    @property
    def ticks(self) -> int:
        """How many ticks the scene has run."""
        return self._ticks

    def advance(self, keys: Mapping[str, bool], held: Input) -> Iterable[Path]:
        self._ticks += 1
        return self.tick(keys, held)

    def size(self, upright: bool) -> Size:
        """The canvas size, given whether the window is taller than it is wide."""
        return usual_size(upright)

    def tick(self, keys: Mapping[str, bool], held: Input) -> Iterable[Path]:
        """Advance one fixed step, and return the sounds to play."""
        return ()

    def draw(self, canvas: Canvas, blend: float) -> None:
        """Draw the moment `blend` (0 to 1) of the way from the tick before last to the last."""

    def caption(self) -> Caption:
        """What the shell writes in a strip over the scene."""
        return ()

    def caption_y(self, upright: bool) -> int:
        """Where that strip covers nothing."""
        return 0

    def notice_room(self, upright: bool) -> Box:
        """A notice takes the strip's place."""
        return Box(0, self.caption_y(upright), self.size(upright)[0], NOTICE_HEIGHT)

    def picture(self) -> Hashable:
        """While the loop is paused, the scene is drawn again only when this value changes."""
        return None

    def disqualify(self) -> None:
        """The debug tools are in use, so a run must set no record."""

    def hitboxes(self) -> Iterable[Box]:
        """For the debug overlay, in canvas coordinates."""
        return ()

    def state(self) -> object:
        """What `window.loopcade.state()` and `--headless` report."""
        return {}

    def command(self, message: Mapping[str, Any]) -> object:
        """Answer `window.loopcade.command(message)`."""
        raise LookupError(f"The {self.name} scene has no command {message['type']!r}.")
