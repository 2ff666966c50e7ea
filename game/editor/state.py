"""The editor's state while editing: the tools, the view, the cursor and the buttons on offer."""

from collections.abc import Callable

from game.editor.commands import ChoosePiece, ChooseTool, Command, Edit
from game.editor.model.area import Area
from game.editor.model.draft import Draft
from game.editor.model.placing import place_to_stand
from game.editor.model.problems import Checker, problem_from
from game.editor.model.tools import Tools
from game.editor.model.trail import Trail
from game.editor.model.viewport import Viewport
from game.editor.toolbar import DESKTOP, FIRST_PIECES, ON_SELECTION, Layout
from game.editor.wins import Wins
from game.engine.body import Box
from game.engine.controls import Controls
from game.engine.errors import BadInput
from game.platformer.rules.legend import PIECES, START
from game.platformer.rules.tiles import EMPTY, Cell
from game.shell.save_format import MyLevel

USUAL_SYMBOL = {s: piece.symbol for piece in PIECES for s in piece.symbol + piece.synonyms}
FOLLOW_SHARE = 0.3  # of the way to the cursor, each tick


class EditorState:
    def __init__(
        self,
        draft: Draft,
        stored: MyLevel | None,
        controls: Controls,
        notify: Callable[[str], None],
    ) -> None:
        self.controls, self.notify = controls, notify
        self.tools, self.wins, self.checker = Tools(draft), Wins(draft, stored), Checker()
        self.layout = DESKTOP
        self.viewport = Viewport(self.layout.level)
        self.pieces = FIRST_PIECES
        self.trail: Trail | None = None
        self.by_keys = False  # keys or a gamepad moved the cursor last, so the view follows it
        self.mouse: tuple[float, float] | None = None  # while it is over the level
        self.hovered: Command | None = None  # of the button under the mouse
        self.cursor = self.pressed = (0, 0)  # the cursor's cell, and the last one that was pressed
        self.go_to_start()

    @property
    def draft(self) -> Draft:
        return self.tools.draft

    def lay_out(self, layout: Layout) -> None:
        if self.layout is not layout:
            self.layout = layout
            self.viewport.box = self.layout.level
            self.go_to(self.cursor)

    def floating_commands(self) -> list[Command]:
        tools = self.tools
        if tools.gesture:
            return []
        offered: list[Command] = []
        if tools.tool == "paste":
            offered += [Edit.DONE]
        elif tools.selection:
            offered += ON_SELECTION
        else:
            selecting = tools.tool == "select"
            offered += [Edit.SELECT_ALL] * selecting
            if tools.clipboard and (selecting or not tools.undos):  # it may be from another level
                offered += [ChooseTool("paste")]
        return [*offered, Edit.PROBLEM] if self.checker.problems else offered

    def floating_buttons(self) -> dict[Command, Box]:
        return self.layout.floating(self.floating_commands())

    def buttons(self, layout: Layout | None = None) -> dict[Command, Box]:
        layout = layout or self.layout
        pieces = zip(map(ChoosePiece, self.pieces), layout.slots, strict=False)
        return {**layout.buttons, **dict(pieces), **layout.floating(self.floating_commands())}

    def button_at(self, x: float, y: float) -> Command | None:
        return next((name for name, box in self.buttons().items() if box.contains(x, y)), None)

    def hover(self, x: float, y: float) -> None:
        """Off the level, as on its way to Play, the mouse leaves the cursor at the last press."""
        inside = self.viewport.box.contains(x, y)
        floating = any(box.contains(x, y) for box in self.floating_buttons().values())
        self.hovered = self.button_at(x, y) if floating or not inside else None
        self.mouse = (x, y) if inside and not floating else None
        self.cursor = self.viewport.cell_at(x, y) if self.mouse else self.pressed

    def use_keys(self) -> None:
        if not self.by_keys:
            self.cursor = self.cursor_in_view()
        self.by_keys, self.mouse, self.hovered = True, None, None

    def cursor_in_view(self) -> Cell:
        seen = self.viewport.seen
        if self.by_keys or seen.contains(self.cursor):
            return self.cursor
        return seen.left + seen.width // 2, seen.bottom + seen.height // 2

    def starting_place(self) -> Cell:
        return place_to_stand(self.draft, self.cursor_in_view())

    def press(self, cell: Cell, *, erase: bool = False) -> None:
        self.cursor = self.pressed = cell
        self._within_limits(lambda: self.tools.press(cell, erase=erase))

    def drag_to(self, cell: Cell) -> None:
        if cell != self.cursor:
            self.cursor = self.pressed = cell
            self._within_limits(lambda: self.tools.drag(cell))

    def release(self) -> Command | None:
        """Releasing on a sign asks for its words. Another device may have moved the cursor away."""
        if sign := self.tools.release():
            self.cursor = self.pressed = sign
        return Edit.WRITE_SIGN if sign else None

    def _within_limits(self, edit: Callable[[], None]) -> None:
        try:
            edit()
        except BadInput as error:
            self.notify(str(error))

    def choose_piece(self, symbol: str) -> None:
        """A piece that is not on the toolbar is put in its first slot."""
        if symbol not in self.pieces[: len(self.layout.slots)]:
            self.pieces = (symbol + self.pieces.replace(symbol, ""))[: len(FIRST_PIECES)]
        self.tools.choose_brush(symbol)

    def cycle_piece(self, step: int) -> None:
        pieces = self.pieces[: len(self.layout.slots)]
        self.choose_piece(pieces[(pieces.find(self.tools.brush) + step) % len(pieces)])

    def pick(self) -> None:
        if (symbol := self.draft.at(self.cursor)) != EMPTY:
            self.choose_piece(USUAL_SYMBOL[symbol])

    def zoom(self, steps: int, about: tuple[float, float] | None = None) -> None:
        """About that point of the canvas, or else about the cursor."""
        box = self.viewport.box_of(Area(*self.cursor_in_view()))
        with self.viewport.no_farther_out(self.draft.area):
            self.viewport.zoom(steps, *(about or (box.x, box.y)))

    def go_to(self, cell: Cell) -> None:
        self.cursor = self.pressed = cell
        self.viewport.centre_on(*cell, self.draft.area)

    def go_to_start(self) -> None:
        level = self.draft.area
        self.go_to(
            next(iter(self.draft.find(START)), None) or place_to_stand(self.draft, level[:2])
        )

    def go_to_end(self) -> None:
        level = self.draft.area
        self.go_to(place_to_stand(self.draft, (level.right - 1, level.bottom)))

    def go_to_problem(self) -> None:
        cells = [problem.cell for problem in self.checker.problems]
        if cells:
            self.go_to(next((cell for cell in cells if cell > self.pressed), cells[0]))

    def show_problem(self, error: BadInput) -> None:
        problem = problem_from(error, self.draft.area, self.cursor_in_view())
        self.checker.add(problem, self.tools.committed)
        self.go_to(problem.cell)
        self.notify("Mend this problem first.")

    def tick(self) -> None:
        if self.by_keys:
            self.viewport.follow(self.cursor, self.draft.area, FOLLOW_SHARE)
        if not self.tools.gesture:  # a drag may go far beyond the level, to make it larger
            self.viewport.keep_near(self.draft.area)
