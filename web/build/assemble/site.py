"""Puts a static site's files together."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

from ...runtime import Download, Runtime
from ..analyse.entry import Entry
from ..analyse.game import Game
from ..files import digest
from ..options import Options
from ..pack.parts import Parts
from ..record import FILES
from .icons import identity_files
from .manifest import EntryInfo, LateListing, Manifest, PackTiming, Part, ProjectInfo
from .page import page_of
from .scripts import Scripts, bundle

STATIC = "static/"  # pygbag's convention: these files are also served beside the page.


@dataclass(frozen=True)
class Site:
    files: dict[str, bytes]  # By path.
    notes: list[str]  # For whoever built it.
    game: Game


def assemble(game: Game, parts: Parts, options: Options, runtime: Runtime, url: str) -> Site:
    scripts, identity = bundle(options), game.identity
    alone = {name: Download.of(kind, text.encode()) for name, (kind, text) in scripts.parts.items()}
    downloads = parts.downloads | alone
    pads = [pad._asdict() for pad in game.pads]
    pieces = [listed("assets", piece) for piece in parts.late_pieces]
    if pieces:
        late = LateListing(files=[*parts.late_sizes.items()], pieces=pieces)
        downloads["late"] = Download.of("json", json.dumps(late, separators=(",", ":")).encode())
    project = ProjectInfo(
        title=identity.title, url=url, id=game.id.name, idSuffix=game.id.suffix, pads=pads
    )
    packs = {
        pack.name: PackTiming(
            atStart=pack.at_start, needsDeferred=pack.name in parts.needing_deferred
        )
        for pack in parts.packs
    }
    manifest = manifest_of(scripts, downloads, packs, project)
    if (entry := game.entry) != Entry():
        manifest["entry"] = EntryInfo(
            file=entry.file,
            module=entry.module,
            workingFolder=entry.working_folder,
            pygameZero=entry.pygame_zero,
        )
    ours = {manifest["parts"][name]["url"]: each.packed for name, each in downloads.items()}
    ours |= {part["url"]: each.packed for part, each in zip(pieces, parts.late_pieces, strict=True)}
    notices = parts.notices + game.packages.notices + options.more_notices
    ours |= fixed_files(scripts, runtime, notices)
    ours["index.html"] = page_of(options.checkout, scripts, manifest, identity.description)
    ours |= options.more_files(options, runtime, ours)

    inside = (name for name in game.files if name.startswith(STATIC) and not name.endswith("/"))
    static = {name.removeprefix(STATIC): game.files[name] for name in inside}
    clashes = (
        f"Warning: static/{name} is not served, since the site needs its own {name}."
        for name in sorted(static.keys() & ours.keys())
    )
    pictures, unread = identity_files(identity)
    return Site(pictures | static | ours, [*game.notes, *unread, *clashes, game.account], game)


def manifest_of(
    scripts: Scripts,
    downloads: Mapping[str, Download],
    packs: dict[str, PackTiming],
    project: ProjectInfo,
) -> Manifest:
    return Manifest(
        first=[f"{FILES}/{name}" for name in scripts.first],
        scripts={f"{FILES}/{name}": len(text.encode()) for name, text in scripts.modules.items()},
        parts={name: listed(name, part) for name, part in downloads.items()},
        packs=packs,
        project=project,
    )


def listed(name: str, part: Download) -> Part:
    url = f"{FILES}/{name}-{digest(part.packed)}.{part.kind}.{part.ending}"
    return Part(url=url, packed=len(part.packed), size=part.size)


def fixed_files(scripts: Scripts, runtime: Runtime, more_notices: str = "") -> dict[str, bytes]:
    """The scripts and the licences."""
    return {
        **{f"{FILES}/{name}": text.encode() for name, text in scripts.modules.items()},
        "worker.js": scripts.worker.encode(),
        "licenses.txt": (runtime.notices + scripts.notices + more_notices).encode(),
        **runtime.published,
    }
