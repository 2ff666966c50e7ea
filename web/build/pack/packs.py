"""Splits a game's files into packs, with the player's Python in the first."""

from collections.abc import Container, Mapping
from dataclasses import replace
from pathlib import Path

from ..analyse.game import Game
from ..options import Options, Pack
from .bytecode import precompiled

PLAYER_PACKAGE = "loopcade_player"  # What the page calls web/player/python/.


def packs_of(game: Game, options: Options, late: Container[str] = ()) -> list[Pack]:
    """In the order in which they are fetched. They leave out the `late` files."""
    own, packaged = (
        {name: data for name, data in files.items() if name not in late}
        for files in (game.files, game.packages.files)
    )
    packs = (options.split or split_code_from_assets)(own)
    return [*packs, Pack("packages", packaged)] if packaged else packs


def as_shipped(packs: list[Pack], options: Options) -> list[Pack]:
    if keeps_source := options.keeps_source:
        packs = [replace(each, files=precompiled(each.files, keeps_source)) for each in packs]
    player = player_files(options.checkout)
    if not options.needs_compatibility:
        player = {name: data for name, data in player.items() if "/compatibility/" not in name}
    player = precompiled(player, keeps_source=lambda path: False)
    return [replace(packs[0], files={**packs[0].files, **player}), *packs[1:]]


def split_code_from_assets(files: Mapping[str, bytes]) -> list[Pack]:
    code = {name: data for name, data in files.items() if name.endswith(".py")}
    assets = {name: data for name, data in files.items() if name not in code}
    return [Pack("code", code), *([Pack("assets", assets)] if assets else [])]


def player_files(checkout: Path) -> dict[str, bytes]:
    python = checkout / "web/player/python"
    names = {path: path.relative_to(python).as_posix() for path in python.rglob("*.py")}
    return {f"{PLAYER_PACKAGE}/{name}": path.read_bytes() for path, name in names.items()}
