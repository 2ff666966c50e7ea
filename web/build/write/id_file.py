"""Keeps a game's new id in its project."""

from pathlib import Path

from ...locations import ID_FILE, SETTINGS
from ..analyse.game_id import GameId

TEXT = """\
# Players' saves are kept under this id. Keep this file with the game, and never change it.
# If you copy the folder to start another game, delete this file from the copy.
id = "{}-{}"
"""


def write_id_file(folder: Path, game_id: GameId) -> list[str]:
    """Returns what there is to say of that."""
    if not game_id.is_new:
        return []
    try:
        with (folder / ID_FILE).open("x", encoding="utf-8") as file:
            file.write(TEXT.format(game_id.name, game_id.suffix))
    except OSError as error:
        return [
            f"{ID_FILE} could not be made ({error.strerror}). "
            f"Give the game an `id` in {SETTINGS}, so that its saves follow a change of title."
        ]
    return [f"Made {ID_FILE}, which players' saves are kept under. Keep it with the game."]
