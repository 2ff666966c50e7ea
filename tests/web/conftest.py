from types import SimpleNamespace

import pytest

from web.build.analyse.game import analyse
from web.build.options import Options
from web.build.pack.packs import packs_of
from web.build.read.project import read_project

LIBRARY = {"asyncio", "sys", "os", "json", "threading", "socket", "typing", "pygame", "pygame.font"}
LIBRARY |= {"shelve", "subprocess", "random", "dataclasses"}


@pytest.fixture
def project(tmp_path):
    """Writes a project from {path: text, bytes or None}, and gives its analysis and notes."""

    def make(files, folder="my-game", main=""):
        for name, data in ({"main.py": ""} | files).items():
            if data is None:
                continue
            path = tmp_path / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data if isinstance(data, bytes) else data.encode())
        game = analyse(read_project(tmp_path / folder, main), Options(), LIBRARY)
        packs = {pack.name: pack for pack in packs_of(game, Options())}
        return SimpleNamespace(**vars(game), game=game, packs=packs, told="\n".join(game.notes))

    return make
