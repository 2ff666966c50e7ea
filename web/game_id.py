"""The id that players' saves are kept under, for a game whose settings give none.

The first build makes one and writes it into the project, so that it outlives any change of title.
A clean checkout that lacks the file gets a new one each time: player/saves/names.js covers that.
"""

import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from .contents import PLAYER_PACKAGE, Contents
from .ownership import digest
from .project import ID_FILE, SETTINGS
from .runtime import BuildError
from .settings import Project

MADE_ID = re.compile(r"([a-z0-9-]+)-([0-9a-f]{16})")
TEXT = """\
# Players' saves are kept under this id. Keep this file with the game, and never change it.
# If you copy the folder to start another game, delete this file from the copy.
id = "{}-{}"
"""


@dataclass(frozen=True)
class GameId:
    name: str  # The `id` setting, or else made from the game's first title.
    suffix: str = ""  # Sets a made id apart from those of other games with that title.
    is_new: bool = False


def game_id_of(project: Project, contents: Contents, developing: bool) -> GameId:
    name, folder = contents.identity.id, project.folder
    if project.settings.id or project.settings.script:  # Its own script keeps its own saves.
        return GameId(name)
    if (folder / ID_FILE).exists():
        return _read(folder / ID_FILE)
    if developing:
        # So early, the source may be a tutorial's, which many games start from.
        return GameId(name, digest(repr((folder, folder.stat().st_ctime_ns)).encode()), True)
    source = sorted(
        (path, digest(data))
        for pack in contents.packs.values()
        for path, data in pack.files.items()
        if not path.startswith(PLAYER_PACKAGE)
    )
    return GameId(name, digest(ascii(source).encode()), True)


def keep_game_id(folder: Path, game_id: GameId, tell: Callable[[str], None]) -> None:
    if not game_id.is_new:
        return
    try:
        with (folder / ID_FILE).open("x", encoding="utf-8") as file:
            file.write(TEXT.format(game_id.name, game_id.suffix))
    except OSError as error:
        tell(
            f"{ID_FILE} could not be made ({error.strerror}). "
            f"Give the game an `id` in {SETTINGS}, so that its saves follow a change of title."
        )
    else:
        tell(f"Made {ID_FILE}, which players' saves are kept under. Keep it with the game.")


def _read(file: Path) -> GameId:
    try:
        found = MADE_ID.fullmatch(str(tomllib.loads(file.read_text("utf-8-sig")).get("id")))
    except ValueError:
        found = None
    if not found:
        raise BuildError(
            f"{file} has been changed, and players' saves are kept under the id that it had. "
            f"Put it back as it was. To choose an id of your own, set `id` in {SETTINGS}."
        )
    return GameId(found[1], found[2])
