"""What the arcade asks of the build: its own scripts, its packs, and the Lab's parts."""

import re
from collections.abc import Mapping
from pathlib import Path

from ..build.options import Options, Pack
from ..build.pack.parts import compressed
from .builder.part import builder_files, builder_notices
from .extras import extras
from .lab_games import kit_modules, with_kit
from .planner_part import planner_part

SCRIPT = "web/arcade/start.js"
MENU_FOLDERS = ("engine", "graphics", "host", "shell")
TUNE_BYTES = 50_000  # A smaller sound is an effect.
# Only the native window and pygbag's own page need these.
NATIVE = re.compile(r"loopcade\.toml|game/host/sdl/(?!__init__|keycodes)")
SHOWN_IN_LAB = re.compile(r"main\.py|game/lab/")
# A shared game may run the first three of these on the smaller variant too, so they must
# import nothing that it lacks.
LAB_EDITOR = re.compile(
    r"game/lab/(compiler|program|project|archive|script|reference|catalogue|course|starters|__main__)"
    r"|web/(credential_rules|unzip)"
)


def options_for(folder: Path) -> Options:
    """The arcade's, for it or a fork of it, and the defaults for any other game."""
    if not (folder / SCRIPT).exists():
        return Options(provides=kit_modules, adapt=with_kit)
    return Options(
        checkout=folder,
        loader="web/arcade/load.js",
        script=SCRIPT,
        script_parts={
            "frame": "web/arcade/lab/frame/index.js",  # The inside of the sandbox.
            "builder_worker": "web/arcade/lab/builder/worker.js",
        },
        more_parts=lambda runtime, parts: {
            "planner": planner_part(folder, runtime, parts),
            "builder": compressed(builder_files(runtime, parts)),
        },
        more_files=extras,
        more_notices=builder_notices(),
        offers_every_variant=True,
        is_async=True,
        keeps_own_saves=True,
        needs_compatibility=False,
        is_for_page=lambda path: not NATIVE.match(path),
        split=split_by_folder,
        keeps_source=SHOWN_IN_LAB.match,
        needs_full_variant=LAB_EDITOR.match,
    )


def split_by_folder(files: Mapping[str, bytes]) -> list[Pack]:
    """The shell asks for a pack by its folder's name. route.js says when each is fetched."""
    packs: dict[tuple[int, str], dict[str, bytes]] = {}
    for path, data in files.items():
        packs.setdefault(_pack_of(path, len(data)), {})[path] = data
    return [Pack(name, packs[turn, name], at_start=turn == 0) for turn, name in sorted(packs)]


def _pack_of(path: str, size: int) -> tuple[int, str]:
    """Its pack's turn to be fetched, and that pack's name."""
    match path.split("/"):
        case ["game", "lab", _, *_] | ["web", *_]:
            return 5, "lab"
        case ["game", folder, "sounds", _, *_]:
            return (4, f"{folder}_tunes") if size >= TUNE_BYTES else (3, f"{folder}_effects")
        case ["game", "editor", _, *_]:
            return 2, "editor"
        case ["game", folder, _, *_] if folder not in MENU_FOLDERS:
            return 1, folder
    return 0, "menu"
