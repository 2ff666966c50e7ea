"""Packs planning/ and all that it imports, for the Lab's Python."""

import json
from collections.abc import Mapping
from pathlib import Path

from ..build.analyse.program import Program
from ..build.options import Options
from ..build.pack.bytecode import precompiled
from ..build.pack.packs import player_files
from ..build.pack.parts import compressed, player_needs
from ..runtime import Download, Runtime
from .lab_games import kit_needs, kit_sources
from .page_python import build_sources, library_for

PLANNING = "web/arcade/planning"


def planner_part(checkout: Path, runtime: Runtime, parts: Mapping[str, Download]) -> Download:
    """Its paths start from the root of the page's file system."""
    sources = build_sources(checkout)
    program = Program(sources, f"{PLANNING}/plan.py")
    own = {name: sources[name] for name in program.always_imported}
    library = library_for(program, own, runtime, parts)

    player, kit = player_files(checkout), kit_sources(checkout)
    first, after_error = player_needs(Options(checkout))
    known = {
        "player_files": _as_compiled(player),
        "player_needs": sorted(first),
        "error_needs": sorted(after_error),
        "kit_files": _as_compiled(kit),
        "kit_needs": sorted(kit_needs(kit)),
    }
    own[f"{PLANNING}/known.json"] = json.dumps(known).encode()
    compatibility = {name: data for name, data in player.items() if "/compatibility/" in name}
    own |= precompiled(compatibility, keeps_source=lambda path: False)
    files = {f"loopcade/{name}": data for name, data in own.items()}
    files |= {f"lib/python3.13/{name}": data for name, data in library.items()}
    return compressed(files)


def _as_compiled(files: Mapping[str, bytes]) -> list[str]:
    return sorted(f"{name}c" if name.endswith(".py") else name for name in files)
