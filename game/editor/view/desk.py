"""Puts the editor's picture together. `DeskView.draw` lists the layers."""

from game.editor.desk import PIECE, Desk
from game.editor.toolbar import WORDS
from game.editor.view import marks
from game.editor.view.bars import Bars, BarState, Status, map_box, part_of
from game.editor.view.buttons import draw_command, draw_focus
from game.editor.view.level import LevelView, draw_trail
from game.engine.controls import Device
from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD
from game.platformer.rules.legend import NAMES
from game.scene import TALL, Caption

KEY_HINTS = {
    "keyboard": (
        ("Space", "Paint"),
        ("X", "Erase"),
        ("E", "Pieces"),
        ("Enter", "Play"),
        ("Esc", "Buttons"),
    ),
    "gamepad": (
        ("A", "Paint"),
        ("X", "Erase"),
        ("Y", "Pieces"),
        ("Start", "Play"),
        ("B", "Buttons"),
    ),
    "mouse": (("Drag", "Paint"), ("Right button", "Erase"), ("Enter", "Play")),
    "touch": (("Drag", "Paint"), ("Two fingers", "Look around")),
}
HINTED_EDITS = 4  # after so many, the hints make way


class DeskView:
    def __init__(self) -> None:
        self.level, self.bars = LevelView(), Bars()

    def picture(self, desk: Desk) -> tuple[object, ...]:
        """All that `draw` and `caption` show."""
        tools, viewport = desk.tools, desk.viewport
        return (
            (tools.draft, desk.problems, desk.trail, self.level.chunks.unfinished),
            (viewport.x, viewport.y, viewport.tile),
            (desk.cursor, desk.hovered, desk.by_keys, desk.mouse is None, desk.pieces),
            (tools.tool, tools.brush, tools.gesture, tools.erasing),
            (tools.selection, tools.clipboard, len(tools.undos), len(tools.redos)),
        )

    def draw(self, canvas: Canvas, desk: Desk, status: Status) -> None:
        tools, draft, viewport, layout = desk.tools, desk.draft, desk.viewport, desk.layout
        stage = Canvas(canvas.surface.subsurface(part_of(canvas, layout.level)))
        self.level.draw(stage, draft, viewport)
        if desk.trail:
            draw_trail(stage, desk.trail, viewport)
        _draw_marks(canvas, desk)
        off = ("undo",) * (not tools.undos) + ("redo",) * (not tools.redos)
        looks = draft.world, draft.sky, off, draft.title or "No name", status
        self.bars.draw(canvas, layout, BarState(tools.tool, tools.brush, desk.pieces, *looks))
        self.bars.draw_map(canvas, map_box(layout, draft), draft, viewport, desk.problems)
        for name, box in desk.floating_buttons().items():
            draw_command(canvas, name, box, "plain")
        if desk.hovered and (hovered := desk.buttons().get(desk.hovered)):
            draw_focus(canvas, hovered)


def _draw_marks(canvas: Canvas, desk: Desk) -> None:
    tools, viewport, cursor = desk.tools, desk.viewport, desk.cursor
    marks.draw_problems(canvas, viewport, desk.problems)
    if tools.selection:
        marks.draw_frame(canvas, viewport, tools.selection, GOLD)
    if desk.hovered == "play":
        marks.draw_starting_place(canvas, tools, viewport, desk.starting_place())
    elif desk.mouse or desk.by_keys:
        marks.draw_cursor(canvas, tools, viewport, cursor)
    elif not tools.gesture:  # a finger leaves no cursor
        marks.draw_starting_arrow(canvas, viewport, desk.starting_place())
    if not tools.gesture and viewport.seen.contains(cursor):
        problem = next((p.words for p in desk.problems if p.cell == cursor), "")
        if words := problem or tools.draft.signs.get(cursor):
            marks.draw_bubble(canvas, viewport, cursor, words, bad=bool(problem))


def caption(desk: Desk, device: Device) -> Caption:
    tools, hovered = desk.tools, desk.hovered
    if hovered:
        return [("", NAMES[hovered[-1]] if hovered.startswith(PIECE) else WORDS[hovered][1])]
    if tools.gesture:
        return ()
    if tools.tool == "paste":
        return [("", "Press to put a copy down")]
    if tools.selection:
        return [("", "Drag it to move it")]
    if len(tools.undos) >= HINTED_EDITS:
        return ()
    if device in ("mouse", "touch") and tools.tool != "paint":
        return [("", WORDS[tools.tool][1])]
    hints = KEY_HINTS[device]
    return (hints[0], hints[-1]) if desk.layout.size == TALL else hints
