"""Splits a game's files into packs, with the player's Python in the first."""

import zlib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from ..analyse.game import Game
from ..options import Options, Pack
from .bytecode import precompiled

PLAYER_PACKAGE = "loopcade_player"  # What the page calls web/player/python/.
PACK_BYTES = 2_000_000  # About the most that one changed file should make a player fetch again.
MAX_ASSET_PACKS = 64


def packs_of(game: Game, options: Options) -> list[Pack]:
    """In the order in which they are fetched."""
    packs = (options.split or split_by_size)(game.files)
    if game.packages.files:
        packs = [*packs, Pack("packages", game.packages.files)]
    return packs


def as_shipped(packs: list[Pack], options: Options) -> list[Pack]:
    if keeps_source := options.keeps_source:
        packs = [replace(each, files=precompiled(each.files, keeps_source)) for each in packs]
    player = player_files(options.checkout)
    if not options.needs_compatibility:
        player = {name: data for name, data in player.items() if "/compatibility/" not in name}
    player = precompiled(player, keeps_source=lambda path: False)
    return [replace(packs[0], files={**packs[0].files, **player}), *packs[1:]]


def split_by_size(files: Mapping[str, bytes]) -> list[Pack]:
    """A file's name picks its pack, so adding or changing one leaves the other packs as they were.
    Their number is a power of two, so that it seldom changes."""
    count, size = 1, sum(map(len, files.values()))
    while count < MAX_ASSET_PACKS and count * PACK_BYTES < size:
        count *= 2
    packs: dict[str, dict[str, bytes]] = {}
    for name in sorted(files, key=lambda name: (not name.endswith(".py"), name)):
        number = zlib.crc32(name.encode(errors="replace")) % count
        pack = "code" if name.endswith(".py") else f"assets{number}"
        packs.setdefault(pack, {})[name] = files[name]
    return [Pack(name, contents) for name, contents in packs.items()]


def player_files(checkout: Path) -> dict[str, bytes]:
    python = checkout / "web/player/python"
    names = {path: path.relative_to(python).as_posix() for path in python.rglob("*.py")}
    return {f"{PLAYER_PACKAGE}/{name}": path.read_bytes() for path, name in names.items()}
