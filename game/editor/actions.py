"""Carries out the editor's commands. Each may return a request for the shell, such as a menu."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from game.editor.asking import ask_line, ask_title
from game.editor.commands import ChoosePiece, ChooseTool, Edit, SetText
from game.editor.screens.menus import EditorMenu, Help, NotCleared, ToolbarFocus
from game.editor.screens.palette import Palette
from game.editor.state import EditorState
from game.engine.errors import BadInput
from game.engine.rules import MAX_TITLE
from game.platformer.rules.document import MAX_SIGN
from game.platformer.rules.layout import Sky, World
from game.platformer.rules.reader import read_level
from game.shell.requests import Download, WorkspaceCommand
from game.shell.screens.run_options import share_level
from game.shell.screens.screen import Action


def perform(command: WorkspaceCommand, editor: EditorState) -> Action | None:
    match command:
        case ChooseTool(tool):
            editor.tools.choose(tool)
        case ChoosePiece(symbol):
            editor.choose_piece(symbol)
        case SetText(words, sign) if sign:
            editor.tools.write_sign(sign, words)
        case SetText(title):
            editor.tools.change(replace(editor.draft, title=title))
        case Edit():
            return _actions(editor)[command]()
    return None


def _actions(editor: EditorState) -> dict[Edit, Callable[[], Action | None]]:
    """All but the two that start a playtest, which the scene does."""
    tools, draft, cursor = editor.tools, editor.draft, editor.cursor
    device = editor.controls.device
    return {
        Edit.UNDO: tools.undo,
        Edit.REDO: tools.redo,
        Edit.COPY: tools.copy,
        Edit.CUT: tools.cut,
        Edit.DELETE: tools.delete,
        Edit.SELECT_ALL: tools.select_all,
        Edit.DONE: lambda: tools.choose("select"),
        Edit.TRIM: lambda: tools.change(draft.trimmed()),
        Edit.WORLD: lambda: tools.change(replace(draft, world=_after(draft.world, World))),
        Edit.SKY: lambda: tools.change(replace(draft, sky=_after(draft.sky, Sky))),
        Edit.RENAME: lambda: ask_title(device, draft.title, SetText),
        Edit.WRITE_SIGN: lambda: ask_line(
            device,
            "What does the sign say?",
            draft.signs[cursor],
            MAX_SIGN,
            partial(SetText, sign=cursor),
        ),
        Edit.PICK: editor.pick,
        Edit.PREVIOUS_PIECE: lambda: editor.cycle_piece(-1),
        Edit.NEXT_PIECE: lambda: editor.cycle_piece(1),
        Edit.ZOOM_IN: lambda: editor.zoom(1),
        Edit.ZOOM_OUT: lambda: editor.zoom(-1),
        Edit.GO_TO_START: editor.go_to_start,
        Edit.GO_TO_END: editor.go_to_end,
        Edit.PROBLEM: editor.go_to_problem,
        Edit.PIECES: lambda: Palette(tools.brush, draft.world),
        Edit.TOOLBAR: lambda: _focus_toolbar(editor),
        Edit.MENU: lambda: EditorMenu(editor),
        Edit.HELP: Help,
        Edit.DOWNLOAD: lambda: Download(_file_name(draft.title), draft.to_text()),
        Edit.SHARE: lambda: _share(editor),
        Edit.SHARE_ANYWAY: lambda: share_level(draft.to_text()),
    }


def _focus_toolbar(editor: EditorState) -> Action:
    editor.hovered = None
    return ToolbarFocus(editor)


def _file_name(title: str) -> str:
    name = "-".join("".join(c if c.isalnum() else " " for c in title.lower()).split())
    return f"{name[:MAX_TITLE] or 'level'}.txt"


def _share(editor: EditorState) -> Action | None:
    text = editor.draft.to_text()
    try:
        read_level(text, shared=True)
    except BadInput as error:
        editor.show_problem(error)
        return None
    proof = editor.wins.proof_for(editor.draft, text)
    return share_level(text, proof) if proof else NotCleared()


def _after(choice: str, choices: object) -> Any:
    """The next of a Literal's values, wrapping round."""
    values = get_args(choices)
    return values[(values.index(choice) + 1) % len(values)]
