"""A mouse or fingers on the editor: buttons, the map, strokes, panning and pinching."""

from math import dist
from typing import Literal

from game.editor.commands import Command, Edit
from game.editor.state import EditorState
from game.editor.view.bars import map_box
from game.engine.maths import clamp
from game.graphics.canvas import from_screen
from game.host.events import Pointer, Wheel

MIDDLE, RIGHT = 1, 2  # mouse buttons
WHEEL_PX = 64  # a notch
PINCH = 1.45  # fingers that spread or close by this much zoom one step
EDGE_PX, EDGE_SPEED = 20, 7  # a drag this near the edge scrolls, by so many px a tick
EDGE_WAIT_TICKS = 15  # so that a tap there does not

Point = tuple[float, float]


class Pointers:
    def __init__(self, editor: EditorState) -> None:
        self.editor = editor
        self._down: dict[int, Point] = {}
        self._doing: Literal["button", "map", "tool", "pan"] | None = None
        self._pressed: Command | None = None
        self._spread = 0.0  # of two fingers, at the last zoom
        self._notches = 0.0
        self._edge_ticks = 0
        self._cursor_before = editor.cursor  # the press, to put back if that turns out to be a pan

    def let_go(self) -> None:
        self._down, self._doing = {}, None

    def handle(self, event: Pointer) -> Command | None:
        """Returns the command of a button that was clicked, or of a sign."""
        point = from_screen(self.editor.layout.size, event.across, event.down)
        self.editor.by_keys = False
        if not event.touch and not self._down:
            self.editor.hover(*point)
        if event.phase == "down":
            self._press(event, point)
        elif event.id not in self._down:
            return None
        elif event.phase == "move":
            self._move(event.id, point)
        else:
            return self._lift(event, point)
        return None

    def wheel(self, event: Wheel) -> None:
        editor = self.editor
        if not event.command:
            editor.viewport.pan(event.x * WHEEL_PX, event.y * WHEEL_PX)
        else:
            self._notches += event.y
            if abs(self._notches) >= 1:
                editor.zoom(1 if self._notches > 0 else -1, editor.mouse)
                self._notches = 0
        if self._doing == "tool":
            editor.drag_to(editor.viewport.cell_at(*next(iter(self._down.values()))))
            return
        editor.viewport.keep_near(editor.draft.area)
        if editor.mouse and not editor.by_keys:
            editor.hover(*editor.mouse)

    def tick(self) -> None:
        """A drag that rests at the edge of the view scrolls it, but never under the level."""
        if self._doing != "tool":
            return
        viewport, level = self.editor.viewport, self.editor.draft.area
        (x, y), inner = next(iter(self._down.values())), viewport.box.inset(EDGE_PX, EDGE_PX)
        across = (x > inner.x + inner.width) - (x < inner.x and viewport.x > level.left)
        up = (y > inner.y + inner.height) - (y < inner.y and viewport.y > level.bottom)
        self._edge_ticks = self._edge_ticks + 1 if across or up else 0
        if self._edge_ticks > EDGE_WAIT_TICKS:
            with viewport.no_farther_out(level):
                viewport.pan(across * EDGE_SPEED, up * EDGE_SPEED)
            self.editor.drag_to(viewport.cell_at(x, y))

    def _press(self, event: Pointer, point: Point) -> None:
        editor = self.editor
        if event.id in self._down:  # its release was never reported
            self.let_go()
        if self._down:
            if self._doing in ("tool", "pan"):  # the first finger only meant to pan
                editor.tools.cancel()
                editor.cursor = editor.pressed = self._cursor_before
                self._down[event.id], self._doing = point, "pan"
                self._spread = dist(*list(self._down.values())[:2])
            return
        self._cursor_before = editor.pressed
        if event.touch:
            editor.mouse = editor.hovered = None
        self._pressed, self._edge_ticks = editor.button_at(*point), 0
        if self._pressed:
            self._doing = "button"
        elif editor.layout.panel.contains(*point):
            on_title = point[1] > editor.layout.map.y + editor.layout.map.height + 2
            self._doing, self._pressed = ("button", Edit.RENAME) if on_title else ("map", None)
        elif not editor.viewport.box.contains(*point):
            return
        elif event.button == MIDDLE or (editor.tools.tool == "look" and event.button != RIGHT):
            self._doing = "pan"
        else:
            self._doing = "tool"
            editor.press(editor.viewport.cell_at(*point), erase=event.button == RIGHT)
        self._down[event.id] = point
        if self._doing == "map":
            self._move(event.id, point)

    def _move(self, pointer: int, point: Point) -> None:
        editor, before = self.editor, self._down[pointer]
        self._down[pointer] = point
        if self._doing == "tool":
            editor.drag_to(editor.viewport.cell_at(*point))
        elif self._doing == "map":
            box, level = map_box(editor.layout, editor.draft), editor.draft.area
            column = level.left + clamp((point[0] - box.x) / box.width, 0, 1) * level.width
            row = level.bottom + clamp((point[1] - box.y) / box.height, 0, 1) * level.height
            fits = level.height < 2 * editor.viewport.size[1]  # a low level is shown from its floor
            editor.viewport.centre_on(column, level.bottom if fits else row, level)
        elif self._doing == "pan":
            count = len(self._down)
            editor.viewport.pan((before[0] - point[0]) / count, (before[1] - point[1]) / count)
            if count > 1:
                self._pinch(*list(self._down.values())[:2])

    def _pinch(self, one: Point, other: Point) -> None:
        spread = dist(one, other)
        if steps := (spread > self._spread * PINCH) - (spread < self._spread / PINCH):
            self._spread = spread
            self.editor.zoom(steps, ((one[0] + other[0]) / 2, (one[1] + other[1]) / 2))

    def _lift(self, event: Pointer, point: Point) -> Command | None:
        editor, doing = self.editor, self._doing
        del self._down[event.id]
        if self._down:
            return None
        self._doing = None
        if event.phase == "cancel":
            editor.tools.cancel()
        elif doing == "tool":
            return editor.release()
        elif doing == "button":
            under = (
                Edit.RENAME if editor.layout.panel.contains(*point) else editor.button_at(*point)
            )
            return self._pressed if under == self._pressed else None
        return None
