"""Puts the editor's picture together. `EditorView.draw` lists the layers."""

from game.editor.commands import ChooseTool, Command, Edit
from game.editor.state import EditorState
from game.editor.toolbar import words_for
from game.editor.view import marks
from game.editor.view.bars import Bars, BarState, Status, map_box, part_of
from game.editor.view.buttons import draw_command, draw_focus
from game.editor.view.level import LevelView, draw_trail
from game.graphics.canvas import Canvas
from game.graphics.palette import GOLD
from game.scene import TALL, Caption
from game.shell.level_titles import NO_NAME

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
    "mouse": (("Drag", "Paint"), ("Right button", "Erase"), ("Wheel", "Look around")),
    "touch": (("Drag", "Paint"), ("Two fingers", "Look around")),
}
HINTED_EDITS = 4  # the hints go after this many edits


class EditorView:
    def __init__(self) -> None:
        self.level, self.bars = LevelView(), Bars()

    def picture(self, editor: EditorState) -> tuple[object, ...]:
        """All that `draw` and `caption` show."""
        tools, viewport = editor.tools, editor.viewport
        return (
            (tools.draft, editor.checker.problems, editor.trail, self.level.chunks.unfinished),
            (viewport.x, viewport.y, viewport.tile),
            (editor.cursor, editor.hovered, editor.by_keys, editor.mouse is None, editor.pieces),
            (tools.tool, tools.brush, tools.gesture, tools.erasing),
            (tools.selection, tools.clipboard, len(tools.undos), len(tools.redos)),
        )

    def draw(self, canvas: Canvas, editor: EditorState, status: Status) -> None:
        tools, draft, viewport, layout = editor.tools, editor.draft, editor.viewport, editor.layout
        stage = Canvas(canvas.surface.subsurface(part_of(canvas, layout.level)))
        self.level.draw(stage, draft, viewport)
        if editor.trail:
            draw_trail(stage, editor.trail, viewport)
        _draw_marks(canvas, editor)
        off = (Edit.UNDO,) * (not tools.undos) + (Edit.REDO,) * (not tools.redos)
        looks = draft.world, draft.sky, off, draft.title or NO_NAME, status
        self.bars.draw(canvas, layout, BarState(tools.tool, tools.brush, editor.pieces, *looks))
        self.bars.draw_map(canvas, map_box(layout, draft), draft, viewport, editor.checker.problems)
        for name, box in editor.floating_buttons().items():
            draw_command(canvas, name, box, "plain")
        if editor.hovered and (hovered := editor.buttons().get(editor.hovered)):
            draw_focus(canvas, hovered)


def _draw_marks(canvas: Canvas, editor: EditorState) -> None:
    tools, viewport, cursor = editor.tools, editor.viewport, editor.cursor
    marks.draw_problems(canvas, viewport, editor.checker.problems)
    if tools.selection:
        marks.draw_frame(canvas, viewport, tools.selection, GOLD)
    if editor.hovered is Edit.PLAY:
        marks.draw_starting_place(canvas, tools, viewport, editor.starting_place())
    elif editor.mouse or editor.by_keys:
        marks.draw_cursor(canvas, tools, viewport, cursor)
    elif not tools.gesture:  # a finger leaves no cursor
        marks.draw_starting_arrow(canvas, viewport, editor.starting_place())
    if not tools.gesture and viewport.seen.contains(cursor):
        problem = next((p.words for p in editor.checker.problems if p.cell == cursor), "")
        if words := problem or tools.draft.signs.get(cursor):
            marks.draw_bubble(canvas, viewport, cursor, words, bad=bool(problem))


def tooltip(command: Command) -> Caption:
    return [("", words_for(command)[1])]


def caption(editor: EditorState) -> Caption:
    tools, device = editor.tools, editor.controls.device
    if editor.hovered and editor.hovered in editor.buttons():  # a click may have taken it away
        return tooltip(editor.hovered)
    if tools.gesture:
        return ()
    if tools.tool == "paste":
        return [("", "Press to put a copy down")]
    if tools.selection:
        return [("", "Drag it to move it")]
    if len(tools.undos) >= HINTED_EDITS:
        return ()
    if device in ("mouse", "touch") and tools.tool != "paint":
        return tooltip(ChooseTool(tools.tool))
    hints = KEY_HINTS[device]
    return (hints[0], hints[-1]) if editor.layout.size == TALL else hints
