"""What each of the editor's commands does, whether a button, a key or a menu gave it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple, get_args

from game.editor.chores import Chores
from game.editor.desk import PIECE
from game.editor.model.problems import problem_from
from game.editor.model.tools import Tool
from game.editor.screens.keyboard import Keyboard
from game.editor.screens.menus import EditorMenu, Help, NotCleared, ToolbarFocus
from game.editor.screens.palette import Palette
from game.engine.controls import Controls
from game.engine.errors import BadInput
from game.platformer.rules.document import MAX_SIGN, MAX_TITLE
from game.platformer.rules.layout import Sky, World
from game.platformer.rules.reader import read_level
from game.platformer.rules.tiles import Cell
from game.shell.requests import AskText, Do, Download
from game.shell.saves import Saves
from game.shell.screens.run_options import share_level
from game.shell.screens.screen import Action
from game.shell.settings import Settings


class Services(NamedTuple):
    """What the editor needs of the arcade."""

    saves: Saves
    controls: Controls
    settings: Callable[[], Settings]
    notify: Callable[[str], None]


class Commands:
    def __init__(
        self, services: Services, chores: Chores, play: Callable[[Cell | None], None]
    ) -> None:
        self.services, self.chores, self.desk, self._play = services, chores, chores.desk, play
        self._on_typed: Callable[[str], Action | None] | None = None

    def perform(self, command: str) -> Action | None:
        desk, tools = self.desk, self.desk.tools
        if command.startswith(PIECE):
            desk.choose_piece(command.removeprefix(PIECE))
            return None
        commands: dict[str, Callable[[], Action | None]] = {
            **{tool: partial(tools.choose, tool) for tool in get_args(Tool)},
            "paste": lambda: tools.choose("paste") if tools.clipboard else None,
            "undo": tools.undo,
            "redo": tools.redo,
            "copy": tools.copy,
            "cut": tools.cut,
            "delete": tools.delete,
            "select_all": tools.select_all,
            "done": partial(tools.choose, "select"),
            "trim": lambda: tools.change(desk.draft.trimmed()),
            "world": lambda: tools.change(
                replace(desk.draft, world=_after(desk.draft.world, World))
            ),
            "sky": lambda: tools.change(replace(desk.draft, sky=_after(desk.draft.sky, Sky))),
            "pick": desk.pick,
            "previous_piece": partial(desk.turn_piece, -1),
            "next_piece": partial(desk.turn_piece, 1),
            "zoom_in": partial(desk.zoom, 1),
            "zoom_out": partial(desk.zoom, -1),
            "go_to_start": desk.go_to_start,
            "go_to_end": desk.go_to_end,
            "problem": desk.go_to_problem,
            "play": lambda: self._play(desk.starting_place()),
            "start": partial(self._play, None),
            "title": self._ask_title,
            "write": self._ask_sign,
            "pieces": lambda: Palette(desk),
            "toolbar": lambda: ToolbarFocus(desk, self.perform),
            "menu": lambda: EditorMenu(desk, self.perform),
            "help": Help,
            "mute": lambda: Do.MUTE,
            "fullscreen": lambda: Do.FULLSCREEN,
            "download": self._download,
            "share": self._share,
            "share_anyway": lambda: share_level(desk.draft.to_text()),
        }
        return commands[command]()

    def _ask(self, label: str, text: str, most: int, use: Callable[[str], None]) -> Action:
        def tidied(typed: str) -> Action | None:
            line = "".join(filter(str.isprintable, " ".join(typed.split()))).strip()
            if len(line) > most:
                again = f"Too long by {len(line) - most:,}: the limit is {most}"
                return self._ask(again, line, most, use)
            use(line)
            return None

        self._on_typed = tidied
        on_gamepad = self.services.controls.device == "gamepad"
        if on_gamepad:
            return Keyboard(label, text, tidied)
        return AskText(label, text, selected_from=most if len(text) > most else 0)

    def _ask_title(self) -> Action:
        def rename(title: str) -> None:
            self.desk.tools.change(replace(self.desk.draft, title=title))

        return self._ask("Name your level", self.desk.draft.title, MAX_TITLE, rename)

    def _ask_sign(self) -> Action:
        desk = self.desk
        words, write = desk.draft.signs[desk.cursor], partial(desk.tools.write_sign, desk.cursor)
        return self._ask("What does the sign say?", words, MAX_SIGN, write)

    def _download(self) -> Action:
        draft = self.desk.draft
        name = "-".join("".join(c if c.isalnum() else " " for c in draft.title.lower()).split())
        return Download(f"{name[:MAX_TITLE] or 'level'}.txt", draft.to_text())

    def _share(self) -> Action | None:
        draft = self.desk.draft
        text = draft.to_text()
        try:
            read_level(text, shared=True)
        except BadInput as error:
            self.show_problem(error)
            return None
        proof = self.chores.keeper.proof_for(draft, text)
        return share_level(text, proof) if proof else NotCleared(self.perform)

    def show_problem(self, error: BadInput) -> None:
        desk = self.desk
        problem = problem_from(error, desk.draft.area, desk.cursor_in_view())
        desk.problems = sorted({*desk.problems, problem})
        self.chores.stop_checking()  # so it stays until the next edit
        desk.go_to(problem.cell)
        self.services.notify("Mend this problem first.")

    def typed(self, text: str) -> Action | None:
        return self._on_typed(text) if self._on_typed else None


def _after(choice: str, choices: object) -> Any:
    """The next of a Literal's values, round and round."""
    values = get_args(choices)
    return values[(values.index(choice) + 1) % len(values)]
