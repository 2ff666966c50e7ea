"""The whole build. Each stage has a folder here, takes values and returns one."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from ..runtime import with_numpy
from ..runtime.library import WITH_NUMPY
from .analyse.game import analyse
from .analyse.media import with_media
from .assemble.site import Site, assemble
from .options import Options
from .pack.parts import pack
from .prebuilt import finished_runtime
from .read.project import read_project
from .write.id_file import write_id_file

Write = Callable[[Mapping[str, bytes]], None]  # One of write/, with its destination.


def build(folder: Path, options: Options, write: Write, url: str = "") -> Site:
    """`url` is where the site will be published, if that is known."""
    project = read_project(folder, options.main)
    runtime = finished_runtime()
    game = with_media(analyse(project, options, runtime.imports.keys() | WITH_NUMPY))
    game = options.adapt(game)
    if game.uses_numpy:
        runtime = with_numpy(runtime)
    parts = pack(game, options, runtime)
    site = assemble(game, parts, options, runtime, url or project.settings.url)
    write(site.files)
    about_id = write_id_file(project.folder, game.id) if options.writes_id_file else []
    return replace(site, notes=about_id + site.notes)
