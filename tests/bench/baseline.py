"""The same game shipped the usual way: Pyodide as published, pygame-ce compiled unpatched, and
Python as source. The page around them is ours, so the baseline too fetches its games late."""

import shutil
from pathlib import Path

from tests.bench.stock import write_stock_runtime
from web.contents import player_files
from web.output import write_site
from web.packs import split
from web.release import loadable_files
from web.runtime.pack import Download, join_files
from web.scripts import bundle
from web.selection import select_files
from web.settings import load_project


def write_baseline_site(out, source):
    """`source` is a copy of the project, which this changes."""
    project = load_project(source)
    shutil.copy(Path(__file__).parent / "pages/baseline.js", source / "web/player/python.js")
    # Our loader always asks for these parts. The baseline's Pyodide fetches its own.
    parts = {name: Download.of("unused", b"-") for name in ("python", "glue", "core", "spare")}
    packs = _source_packs(project)
    parts |= {name: Download.of("pack", join_files(pack.files)) for name, pack in packs.items()}
    scripts = bundle(source, project.settings.script, {})
    timings = {name: pack.timing for name, pack in packs.items()}
    facts = {"title": project.settings.title, "url": "", "id": "baseline", "pads": []}
    files = loadable_files(source, scripts, parts, timings, facts, "")
    del files["worker.js"]  # Its second visit comes from the browser's ordinary cache.
    write_site(out, files)
    write_stock_runtime(out)
    shutil.copy(Path(__file__).parent / "pages/empty.html", out)


def _source_packs(project):
    packs = split(select_files(project).files, project.settings.packs)
    player = player_files(project.folder)
    packs["menu"].files |= {name: data.replace(b".pyc", b".py") for name, data in player.items()}
    return packs
