"""The id that players' saves are kept under, for a game whose settings give none.

The first build makes one and writes it into the project, so that it outlives any change of title.
A clean checkout that lacks the file gets a new one each time: player/saves/names.js covers that.
"""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ...locations import ID_FILE, SETTINGS
from ...runtime import BuildError
from ..files import digest
from ..options import Options
from ..read.project import Project

MADE_ID = re.compile(r"([a-z0-9-]+)-([0-9a-f]{16})")


@dataclass(frozen=True)
class GameId:
    name: str  # The `id` setting, or else made from the game's first title.
    suffix: str = ""  # Sets a made id apart from those of other games with that title.
    is_new: bool = False


def game_id_of(project: Project, name: str, files: Mapping[str, bytes], options: Options) -> GameId:
    folder = project.folder
    if project.settings.id or options.keeps_own_saves:
        return GameId(name)
    if (folder / ID_FILE).exists():
        return _read(folder / ID_FILE)
    if options.is_for_development:
        # So early, the source may be a tutorial's, which many games start from.
        return GameId(name, digest(repr((folder, folder.stat().st_ctime_ns)).encode()), True)
    source = sorted((path, digest(data)) for path, data in files.items())
    return GameId(name, digest(ascii(source).encode()), True)


def _read(file: Path) -> GameId:
    try:
        found = MADE_ID.fullmatch(str(tomllib.loads(file.read_text("utf-8-sig")).get("id")))
    except ValueError:
        found = None
    if not found:
        raise BuildError(
            f"{file} has been changed, and players' saves are kept under the id that it had. "
            "Put it back as it was, and save it as UTF-8. "
            f"To choose an id of your own, set `id` in {SETTINGS}."
        )
    return GameId(found[1], found[2])
