"""What a press, a drag and a release do to the draft, whichever device makes them."""

from dataclasses import replace
from typing import Literal, NamedTuple

from game.editor.model.area import Area, line
from game.editor.model.draft import Draft, Patch
from game.editor.model.rails import turned_upright, with_a_rail
from game.engine.errors import BadInput
from game.platformer.rules.legend import BOSS, FINISH, NAMES, PLATFORM, START
from game.platformer.rules.tiles import EMPTY, GROUND, SIGN, SOLID, UPRIGHT_RAIL, Cell

Tool = Literal["paint", "erase", "box", "select", "look", "paste"]
Gesture = Literal["paint", "erase", "box", "select", "move", "paste"]

ONLY_ONE = START + FINISH + BOSS  # placing one of these takes the old one away
MARKS = ONLY_ONE + SIGN  # these are dragged about, not painted in lines
MOST_UNDOS = 500
MOST_UNDO_COLUMNS = 5_000_000  # in all, which keeps a very long level's history to about 20 MB


class Floating(NamedTuple):
    """What is being moved or pasted. `under` is the level without it, to paste it on afresh."""

    patch: Patch
    corner: Cell
    under: Draft


class Tools:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.tool: Tool = "paint"
        self.brush = GROUND
        self.selection: Area | None = None
        self.clipboard: Patch | None = None
        self.gesture: Gesture | None = None  # from a press until its release
        self.erasing = False
        self.undos: list[Draft] = []
        self.redos: list[Draft] = []
        self.committed = draft  # as it was before the gesture
        self._floating: Floating | None = None
        self._anchor = self._last = (0, 0)  # where the gesture began, and where it has got to

    def choose(self, tool: Tool) -> None:
        self.release()
        if tool != "paste" or self.clipboard:
            self.tool = tool
            self.deselect()

    def choose_brush(self, symbol: str) -> None:
        self.choose("box" if self.tool == "box" else "paint")
        self.brush = symbol

    def press(self, cell: Cell, *, erase: bool = False) -> None:
        self.release()
        self._anchor = self._last = cell
        tool = "erase" if erase else self.tool
        self.erasing = tool == "erase"
        if tool != "select":
            self.deselect()
        if erase and self.tool == "box":
            self.gesture = "box"
        elif tool in ("paint", "box") and self.draft.at(cell) in MARKS:
            self._carry(cell)
        elif tool in ("paint", "box") and self.brush in MARKS:
            self._float(Patch((self.brush,)), cell)
        elif tool == "paste" and self.clipboard:
            self._stamp(self.clipboard, self.paste_corner(cell))
        elif tool == "select" and self.selection and self.selection.contains(cell):
            self._floating, self.gesture = self._lifted(self.selection), "move"
        elif tool != "look":
            self._floating, self.gesture = None, tool
        self.drag(cell)

    def drag(self, cell: Cell) -> None:
        """Raises BadInput if the level would grow too large or lose a mark, and leaves it be."""
        last, self._last = self._last, cell
        if self.gesture in ("paint", "erase"):
            symbol = self.brush if self.gesture == "paint" else EMPTY
            self._paint(list(line(last, cell)) or [cell], symbol)
        elif self.gesture == "box":
            self.draft = self._box(Area.around(self._anchor, cell))
        elif self.gesture == "select":
            self.selection = Area.around(self._anchor, cell)
        elif self.gesture and self._floating:
            patch, (left, bottom), under = self._floating
            corner = left + cell[0] - self._anchor[0], bottom + cell[1] - self._anchor[1]
            self.draft = _pasted_under_marks(under, patch, corner)
            self.selection = patch.at(corner)

    def release(self) -> Cell | None:
        """Returns the cell of a sign that was placed or tapped, and so wants words."""
        gesture, self.gesture = self.gesture, None
        if gesture is None:
            return None
        painted = gesture in ("paint", "box") and not self.erasing
        if gesture == "select" and self.selection:
            self.selection = self.draft.used_part(self.selection)
        elif painted and self.brush == PLATFORM:
            self.draft = with_a_rail(self.draft, self._last)
        elif painted and self.brush == UPRIGHT_RAIL:
            self.draft = turned_upright(self.draft, self._last)
        elif self._floating and self.selection:
            self._floating = self._floating._replace(corner=self.selection[:2])
        tapped = gesture == "paste" or (gesture == "move" and self._last == self._anchor)
        self._commit()
        if self.tool != "select":
            self.deselect()
        on_sign = self.tool in ("paint", "box") and self.draft.at(self._last) == SIGN
        return self._last if tapped and on_sign else None

    def cancel(self) -> None:
        if self.gesture:
            self.gesture, self.draft = None, self.committed
            self.deselect()

    def change(self, draft: Draft) -> None:
        """One whole edit, which can be undone."""
        self.gesture, self.draft = None, draft
        self.deselect()
        self._commit()

    def retitle(self, title: str) -> None:
        """Not an edit: the level has always had this title, so that Undo cannot take it away."""
        old = self.draft.title
        for drafts in (self.undos, self.redos):
            drafts[:] = [replace(d, title=title) if d.title == old else d for d in drafts]
        self.draft = self.committed = replace(self.draft, title=title)
        self.deselect()

    def write_sign(self, cell: Cell, words: str) -> None:
        if self.draft.at(cell) == SIGN:
            self.change(replace(self.draft, signs={**self.draft.signs, cell: words}))

    def undo(self) -> None:
        self._step_history(self.undos, self.redos)

    def redo(self) -> None:
        self._step_history(self.redos, self.undos)

    def deselect(self) -> None:
        self.selection = self._floating = None

    def select_all(self) -> None:
        self.choose("select")
        self.selection = self.draft.used_part(self.draft.area)

    def copy(self) -> None:
        """The copy becomes a stamp, to put down any number of times."""
        self.release()
        if self.selection:
            floating = self._floating
            self.clipboard = floating.patch if floating else self.draft.copy(self.selection)
            self.choose("paste")

    def cut(self) -> None:
        self.release()
        if self.selection:
            self.clipboard = self._lifted(self.selection).patch
            self.delete()
            self.choose("paste")

    def delete(self) -> None:
        self.release()
        if self.selection:
            self.change(self._lifted(self.selection).under)

    def paste_corner(self, cell: Cell) -> Cell:
        """A stamp is held by the middle of its bottom row."""
        return cell[0] - (len(self.clipboard.columns) // 2 if self.clipboard else 0), cell[1]

    def _paint(self, cells: list[Cell], symbol: str) -> None:
        """A stroke passes over the start, the finish and signs. Only the eraser takes them."""
        skipped = symbol if symbol == EMPTY else symbol + MARKS
        if cells := [cell for cell in cells if self.draft.at(cell) not in skipped]:
            area = Area.around(*cells)
            within = [(column - area.left, row - area.bottom) for column, row in cells]
            patch = self.draft.copy(area).painted(within, symbol)
            self.draft = self.draft.pasted(patch, area[:2], see_through=False)

    def _box(self, area: Area) -> Draft:
        if self.erasing:
            return self.committed.filled(area, EMPTY)
        return _with_marks_of(self.committed, area, self.committed.filled(area, self.brush))

    def _lifted(self, area: Area) -> Floating:
        draft = self.draft
        return self._floating or Floating(draft.copy(area), area[:2], draft.filled(area, EMPTY))

    def _carry(self, cell: Cell) -> None:
        """Lift a mark. If solid tiles of one kind are all round it, they fill its cell."""
        (column, row), draft = cell, self.draft
        around = {draft.at(c) for c in ((column - 1, row), (column + 1, row), (column, row + 1))}
        filling = around.pop() if len(around) == 1 and around <= SOLID else EMPTY
        under = draft.filled(Area(*cell), filling)
        self._floating, self.gesture = Floating(draft.copy(Area(*cell)), cell, under), "move"

    def _stamp(self, patch: Patch, corner: Cell) -> None:
        """A copy leaves out the start, the finish and the boss if the level has them already."""
        here = "".join(symbol for symbol in ONLY_ONE if self.draft.find(symbol))
        blanks = str.maketrans(here, EMPTY * len(here))
        self._float(
            patch._replace(columns=tuple(c.translate(blanks) for c in patch.columns)), corner
        )

    def _float(self, patch: Patch, corner: Cell) -> None:
        under, symbols = self.draft, "".join(patch.columns)
        for symbol in ONLY_ONE:
            for cell in under.find(symbol) if symbol in symbols else ():
                under = under.filled(Area(*cell), EMPTY)
        self._floating, self.gesture = Floating(patch, corner, under), "paste"

    def _commit(self) -> None:
        if self.draft == self.committed:
            self.draft = self.committed
            return
        self.undos.append(self.committed)
        del self.undos[: -min(MOST_UNDOS, MOST_UNDO_COLUMNS // self.draft.area.width)]
        self.committed, self.redos = self.draft, []

    def _step_history(self, source: list[Draft], destination: list[Draft]) -> None:
        self.release()
        if source:
            destination.append(self.draft)
            self.draft = self.committed = source.pop()
            self.deselect()


def _pasted_under_marks(draft: Draft, patch: Patch, corner: Cell) -> Draft:
    return _with_marks_of(draft, patch.at(corner), draft.pasted(patch, corner))


def _with_marks_of(before: Draft, area: Area, after: Draft) -> Draft:
    """Puts back the start, finish, boss and signs that an edit of the area has covered."""
    covered = Draft(area, before.symbols(area))
    for symbol in MARKS:
        for cell in covered.find(symbol):
            if (after.at(cell), after.signs.get(cell)) == (symbol, before.signs.get(cell)):
                continue
            if after.at(cell) in MARKS:
                raise BadInput(f"No room there: {NAMES[symbol]} is in the way.")
            after = after.pasted(before.copy(Area(*cell)), cell)
    return after
