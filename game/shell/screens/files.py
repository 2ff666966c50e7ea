"""A file chooser for the native window, which any device can work."""

from functools import partial
from pathlib import Path

from game.host.files import read_file
from game.shell import flow, opening
from game.shell.arcade import Arcade, Job
from game.shell.screens.button import Button
from game.shell.screens.sheet import Contents, Sheet


def _open(arcade: Arcade, path: Path) -> Job:
    yield from opening.open_text(arcade, read_file(path))


def _move(arcade: Arcade, folder: Path) -> None:
    arcade.screens[-1] = build(arcade, folder)


def build(arcade: Arcade, folder: Path | None = None) -> Sheet:
    folder = folder or Path.cwd()
    buttons = [Button("↑ Parent folder", partial(_move, arcade, folder.parent))]
    words = folder.name or str(folder)
    try:
        for path in sorted(path for path in folder.iterdir() if not path.name.startswith(".")):
            if path.is_dir():
                buttons.append(Button(f"{path.name}/", partial(_move, arcade, path)))
            elif path.is_file():
                buttons.append(Button(path.name, flow.action(arcade, _open, path)))
    except OSError as error:
        words = f"Cannot list {words}: {error.strerror}."
    return Sheet(arcade, "Open a file", lambda: Contents(buttons, words, columns=2, width=760))
