"""The development server: it builds again when a file is saved, and the page follows.

What reloads the page is added to index.html as it is served, so it is never in the built site.
"""

import json
import re
import time
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from ...locations import SETTINGS
from ...runtime import BuildError
from ...runtime.cache import say
from ..files import digest
from ..options import Options
from ..pipeline import build
from ..read.listing import list_files
from ..read.project import read_project
from ..write.folder import write_site
from .server import Request, serving

POLL_SECONDS, SLOWEST_POLL_SECONDS = 0.1, 1.0
POLLING_SHARE = 0.1  # Of the time. A project with many files is looked at less often.
STATUS = "build-status.json"
RELOADER = Path(__file__).with_name("reload.js")
NO_SITE_YET = b"<!doctype html><meta charset=utf-8><title>Building</title><body>Building...</body>"
PAGE_SOURCES = ("web/**/*.js", "web/**/*.css", "web/player/**/*.*", "package-lock.json")


@dataclass
class LiveSite:
    """The last build that worked, and the error of any later one."""

    out: Path
    folder: Path
    options: Options
    error: str = ""
    files: dict[str, bytes] = field(default_factory=dict)  # Nothing else in `out` is served.
    said: set[str] = field(default_factory=set)

    def build(self) -> None:
        started = time.perf_counter()
        try:
            options = replace(self.options, is_for_development=True)
            site = build(self.folder, options, partial(write_site, self.out))
        except (BuildError, OSError) as error:  # An editor may take a file away as it saves.
            self.error = str(error)
        else:
            self.files, self.error = site.files, ""
            for note in site.notes:
                self._say_once(note)
        print(self.error or f"Built in {time.perf_counter() - started:.1f} s", flush=True)

    def answer(self, request: Request) -> None:
        page = self.files.get("index.html", NO_SITE_YET)
        if request.name == STATUS:
            request.reply(json.dumps({"build": digest(page), "error": self.error}).encode())
        elif request.name == "index.html":
            script = (
                f'<script data-build="{digest(page)}">{{{RELOADER.read_text("utf-8")}}}</script>'
            )
            request.reply(page.replace(b"</body>", f"{script}</body>".encode()))
        else:
            request.reply(self.files.get(request.name))

    def _say_once(self, note: str) -> None:
        gist = re.sub(r"[\d.]+ [kM]B", "", note)  # Every save changes a size.
        if gist not in self.said:
            self.said.add(gist)
            say(note)


def serve(site: LiveSite, host: str, port: int) -> None:
    # Listening comes first: a taken port should not be found only after a long first build.
    with serving(site.answer, host, port) as server:
        built = _save_times(site.folder, site.options)
        site.build()
        print(f"Play it at {server.url} (Ctrl+C stops the server)", flush=True)
        while True:
            began = time.perf_counter()
            saved = _save_times(site.folder, site.options)
            rest = max(POLL_SECONDS, (time.perf_counter() - began) / POLLING_SHARE)
            if saved != built:
                built = saved
                site.build()
            time.sleep(min(rest, SLOWEST_POLL_SECONDS))


def _save_times(folder: Path, options: Options) -> object:
    """Asking works where change notices do not: on WSL's Windows drives and on network folders."""
    try:
        project = read_project(folder, options.main)
        settings, listing = project.settings, list_files(project)
        paths = [folder / name for name in (SETTINGS, *settings.icon, settings.preview) if name]
        if options.checkout == folder:
            paths += [path for pattern in PAGE_SOURCES for path in folder.glob(pattern)]
        found = listing.files | {str(path): path.stat() for path in paths if path.is_file()}
    except (BuildError, OSError) as error:
        return str(error)  # The build will say it.
    return {name: (each.st_mtime_ns, each.st_size) for name, each in found.items()}
