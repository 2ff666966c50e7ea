"""The same game shipped the usual way: Pyodide as published, pygame-ce compiled unpatched, and
Python as source. The page around them is ours, so the baseline too fetches its games late."""

import shutil
from pathlib import Path

from tests.bench.stock import write_stock_runtime
from web.arcade.build import options_for
from web.build.analyse.selection import select_files
from web.build.assemble.page import page_of
from web.build.assemble.scripts import bundle
from web.build.assemble.site import fixed_files, manifest_of
from web.build.pack.packs import player_files
from web.build.read.project import read_project
from web.build.write.folder import write_site
from web.runtime import ensure_runtime
from web.runtime.pack import Download, join_files


def write_baseline_site(out, source, options=None):
    """`source` is a copy of the project, which this changes."""
    project, options = read_project(source), options or options_for(source)
    shutil.copy(Path(__file__).parent / "pages/baseline.js", source / "web/player/python.js")
    # Our loader always asks for these parts. The baseline's Pyodide fetches its own.
    parts = {name: Download.of("unused", b"-") for name in ("python", "glue", "core", "deferred")}
    packs = _source_packs(project, options)
    parts |= {pack.name: Download.of("pack", join_files(pack.files)) for pack in packs}
    scripts = bundle(options)
    timings = {pack.name: {"atStart": pack.at_start, "needsDeferred": False} for pack in packs}
    about = {
        "title": project.settings.title,
        "url": "",
        "id": "baseline",
        "idSuffix": "",
        "pads": [],
    }
    manifest = manifest_of(scripts, parts, timings, about)
    files = {manifest["parts"][name]["url"]: part.packed for name, part in parts.items()}
    files |= fixed_files(scripts, ensure_runtime())
    del files["worker.js"]  # Its second visit comes from the browser's ordinary cache.
    write_site(out, files | {"index.html": page_of(source, scripts, manifest, "")})
    write_stock_runtime(out)
    shutil.copy(Path(__file__).parent / "pages/empty.html", out)


def _source_packs(project, options):
    files = select_files(project).files
    packs = options.split({name: files[name] for name in filter(options.is_for_page, files)})
    for name, data in player_files(project.folder).items():
        packs[0].files[name] = data.replace(b".pyc", b".py")
    return packs
