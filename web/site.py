"""Puts a static site together from a project's contents, the runtime and the player."""

import json
from collections.abc import Callable
from pathlib import Path

from .contents import Contents, contents_of
from .game_id import game_id_of, keep_game_id
from .identity import Identity, identity_files
from .output import write_site
from .prebuilt import finished_runtime
from .project import ROOT
from .release import loadable_files, pack_part, page_of, script_files, script_list
from .runtime import Libraries, Runtime, pack_libraries
from .runtime.cache import say
from .runtime.links import FULL
from .runtime.pack import join_files
from .scripts import PLAYER, Scripts, bundle
from .settings import load_project

UNNAMED = Identity("My game", "A game written in Python.", "", [], None)


def build_site(out: Path, folder: Path = ROOT, url: str = "") -> None:
    write_site(out, site_files(folder, url))


def site_files(
    folder: Path = ROOT, url: str = "", tell: Callable[[str], None] = say, developing: bool = False
) -> dict[str, bytes]:
    """Every file of the site, by its path there. `url` is where it will be published, if known.
    `tell` gets each note and warning."""
    project = load_project(folder)
    settings = project.settings
    runtime = finished_runtime()
    contents = contents_of(project, runtime.imports.keys(), tell)
    identity = contents.identity
    game_id = game_id_of(project, contents, developing)
    scripts = bundle(project.checkout, settings.script or PLAYER, settings.script_parts)
    libraries = libraries_for(runtime, contents)
    parts = dict(libraries.parts)
    if settings.full_python:
        core = pack_libraries(runtime, contents.needs_on_full_python).parts["core"]
        full = runtime.link_parts(FULL.name) | {"core": core}
        parts |= {f"{name}-full": part for name, part in full.items()}
    parts |= {name: pack_part(join_files(pack.files)) for name, pack in contents.packs.items()}
    if settings.publisher:
        parts["publish"] = pack_part(join_files(blank_site(project.checkout, runtime)))
    facts = {
        "title": identity.title,
        "url": url or settings.url,
        "id": game_id.name,
        "idSuffix": game_id.suffix,
        "pads": [pad.for_page() for pad in settings.pads],
        "fullPython": settings.full_python,
    }
    timings = {name: pack.timing for name, pack in contents.packs.items()}
    for name, needs in contents.needs.items():
        if (needs - libraries.modules) & libraries.spare:
            timings[name] = timings[name] | {"spare": True}
    page = loadable_files(project.checkout, scripts, parts, timings, facts, identity.description)
    ours = page | _notices(runtime, scripts, contents.notices)
    for name in sorted(contents.static.keys() & ours.keys()):
        tell(f"Warning: static/{name} is not served, since the site needs its own {name}.")
    keep_game_id(project.folder, game_id, tell)
    tell(contents.account)
    return identity_files(identity) | contents.static | ours


def blank_site(checkout: Path, runtime: Runtime) -> dict[str, bytes]:
    """A plain project's site less its parts, for the Lab to fill in and publish in the browser."""
    scripts = bundle(checkout, PLAYER, {})
    return {
        "index.html": page_of(checkout, scripts, {}),
        "release.json": json.dumps(script_list(scripts)).encode(),
        **script_files(scripts),
        **identity_files(UNNAMED),
        **_notices(runtime, scripts, ""),
    }


def libraries_for(runtime: Runtime, contents: Contents) -> Libraries:
    first: set[str] = set()
    later = set(contents.needs_after_error)
    for name, needs in contents.needs.items():
        (first if contents.packs[name].timing["when"] == "start" else later).update(needs)
    return pack_libraries(runtime, first, later)


def _notices(runtime: Runtime, scripts: Scripts, packages: str) -> dict[str, bytes]:
    return {
        "licenses.txt": (runtime.notices + scripts.notices + packages).encode(),
        **runtime.published,
    }
