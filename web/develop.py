"""The development server: it builds again when a file is saved, and the page follows.

What reloads the page is added to index.html as it is served, so it is never in the built site.
"""

import json
import time
from dataclasses import dataclass
from pathlib import Path

from .output import digest
from .project import ROOT
from .runtime import BuildError
from .server import Request, read_inside, serving
from .site import build_site

WATCHED = ("main.py", "game", "web/page", "web/runtime/boot.js")
STATUS = "build-status.json"
RELOADER = Path(__file__).with_name("reload.js")
NO_SITE_YET = b"<!doctype html><meta charset=utf-8><title>Loopcade</title><body>Building...</body>"


@dataclass
class Workshop:
    out: Path
    source: Path
    error: str = ""

    def build(self) -> None:
        started = time.perf_counter()
        try:
            build_site(self.out, self.source)
        except (BuildError, OSError) as error:  # An editor may take a file away as it saves.
            self.error = str(error)
        else:
            self.error = ""
        print(self.error or f"Built in {time.perf_counter() - started:.1f} s", flush=True)

    def answer(self, request: Request) -> None:
        if request.name not in ("index.html", STATUS):
            request.reply(read_inside(self.out, request.name))
            return
        page = read_inside(self.out, "index.html") or NO_SITE_YET
        if request.name == STATUS:
            request.reply(json.dumps({"build": digest(page), "error": self.error}).encode())
        else:
            script = (
                f'<script data-build="{digest(page)}">{{{RELOADER.read_text("utf-8")}}}</script>'
            )
            request.reply(page.replace(b"</body>", f"{script}</body>".encode()))


def serve(out: Path, host: str, port: int, source: Path = ROOT) -> None:
    from watchfiles import watch

    workshop = Workshop(out, source)
    # Listening comes first: a taken port should not be found only after a long first build.
    with serving(workshop.answer, host, port) as server:
        saves = watch(source, step=30, rust_timeout=1, yield_on_timeout=True)
        workshop.build()
        print(f"Loopcade is at {server.url} (Ctrl+C stops it)", flush=True)
        watched = [source / name for name in WATCHED]
        for changes in saves:
            if any(Path(path).is_relative_to(place) for _, path in changes for place in watched):
                workshop.build()
