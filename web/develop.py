"""The development server: it builds again when a file is saved, and the page follows.

What reloads the page is added to index.html as it is served, so it is never in the built site.
"""

import json
import re
import time
from dataclasses import dataclass, field
from pathlib import Path

from .listing import list_files
from .output import write_site
from .ownership import digest
from .project import SETTINGS
from .runtime import BuildError
from .runtime.cache import say
from .server import Request, serving
from .settings import load_project
from .site import site_files

POLL_SECONDS, SLOWEST_POLL_SECONDS = 0.1, 1.0
POLLING_SHARE = 0.1  # Of the time. A project with many files is looked at less often.
STATUS = "build-status.json"
RELOADER = Path(__file__).with_name("reload.js")
NO_SITE_YET = b"<!doctype html><meta charset=utf-8><title>Building</title><body>Building...</body>"
PAGE_SOURCES = ("web/player/**/*.*", "web/arcade/**/*.*", "package-lock.json")


@dataclass
class LiveSite:
    """The last build that worked, and the error of any later one."""

    out: Path
    folder: Path
    error: str = ""
    files: dict[str, bytes] = field(default_factory=dict)  # Nothing else in `out` is served.
    told: set[str] = field(default_factory=set)

    def build(self) -> None:
        started = time.perf_counter()
        try:
            files = site_files(self.folder, tell=self._tell_once, developing=True)
            write_site(self.out, files)
        except (BuildError, OSError) as error:  # An editor may take a file away as it saves.
            self.error = str(error)
        else:
            self.files, self.error = files, ""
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

    def _tell_once(self, note: str) -> None:
        gist = re.sub(r"[\d.]+ [kM]B", "", note)  # Every save changes a size.
        if gist not in self.told:
            self.told.add(gist)
            say(note)


def serve(out: Path, folder: Path, host: str, port: int) -> None:
    site = LiveSite(out, folder)
    # Listening comes first: a taken port should not be found only after a long first build.
    with serving(site.answer, host, port) as server:
        built = _save_times(folder)
        site.build()
        print(f"Play it at {server.url} (Ctrl+C stops the server)", flush=True)
        while True:
            began = time.perf_counter()
            saved = _save_times(folder)
            rest = max(POLL_SECONDS, (time.perf_counter() - began) / POLLING_SHARE)
            if saved != built:
                built = saved
                site.build()
            time.sleep(min(rest, SLOWEST_POLL_SECONDS))


def _save_times(folder: Path) -> object:
    """Asking works where change notices do not: on WSL's Windows drives and on network folders."""
    try:
        project = load_project(folder)
        settings, listing = project.settings, list_files(project)
        paths = [folder / name for name in (SETTINGS, *settings.icon, settings.preview) if name]
        if settings.script:
            paths += [path for pattern in PAGE_SOURCES for path in folder.glob(pattern)]
        found = listing.files | {str(path): path.stat() for path in paths if path.is_file()}
    except (BuildError, OSError) as error:
        return str(error)  # The build will say it.
    return {name: (each.st_mtime_ns, each.st_size) for name, each in found.items()}
