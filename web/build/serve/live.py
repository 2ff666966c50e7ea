"""The development server: it builds again when a file is saved, and the page follows.

What reloads the page and forwards its output is added to index.html as it is served, so it is
never in the built site.
"""

import gc
import json
import re
import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from http import HTTPStatus
from pathlib import Path
from threading import Condition, Lock

from ...runtime import BuildError
from ..files import digest
from ..on_demand import compile_behind
from ..options import Options
from ..pipeline import build
from ..reuse import Memory
from ..write.folder import write_site
from .phone import phone_advice
from .server import Request, serving
from .terminal import open_terminal, with_full_paths
from .watch import Stamps, saves

STATUS = "build-status.json"
LONG_POLL_SECONDS = 1
MOST_OUTPUT_BYTES = 400_000  # output.js sends less.
SCRIPTS = [Path(__file__).with_name(name) for name in ("reload.js", "output.js")]
NO_SITE_YET = (
    b"<!doctype html><head><meta charset=utf-8><title>Building</title></head><body>Building..."
)


@dataclass
class LiveSite:
    """The last build that worked, and the error of any later one."""

    out: Path
    folder: Path
    options: Options
    error: str = ""
    files: dict[str, bytes] = field(default_factory=dict)  # Nothing else in `out` is served.
    say: Callable[[str], None] = print
    sources: Stamps = field(default_factory=dict)
    said: set[str] = field(default_factory=set)
    # Only a page from this run of the server knows it.
    output_url: str = field(default_factory=lambda: f"output-{secrets.token_hex(16)}")
    memory: Memory = field(default_factory=Memory)
    built: Condition = field(default_factory=Condition)
    building: "Lock" = field(default_factory=Lock)

    def build(self) -> None:
        with self.building:
            self._build()

    def _build(self) -> None:
        started = time.perf_counter()
        try:
            options = replace(self.options, is_for_development=True)
            with self.memory.for_one_build():
                site = build(self.folder, options, partial(write_site, self.out))
        except (BuildError, OSError) as error:  # An editor may take a file away as it saves.
            self.error = str(error)
        else:
            self.files, self.error = site.files, ""
            for note in site.notes:
                self._say_once(note)
        self._show(self.error or f"Built in {time.perf_counter() - started:.1f} s")
        with self.built:
            self.built.notify_all()

    def answer(self, request: Request) -> None:
        if request.command == "POST":
            self._take_output(request)
        elif request.name == STATUS:
            with self.built:
                self.built.wait_for(
                    lambda: self._status()["news"] != request.query, LONG_POLL_SECONDS
                )
            request.reply(json.dumps(self._status()).encode())
        elif request.name == "index.html":
            request.reply(self._page_with_scripts())
        else:
            request.reply(self.files.get(request.name))

    def _status(self) -> dict[str, str]:
        build = self._build_id(self.files.get("index.html", NO_SITE_YET))
        return {
            "build": build,
            "error": self.error,
            "news": digest(ascii([build, self.error]).encode()),
        }

    def _build_id(self, page: bytes) -> str:
        return digest(page + self.output_url.encode())

    def _page_with_scripts(self) -> bytes:
        page = self.files.get("index.html", NO_SITE_YET)
        code = "".join(f"{{{script.read_text('utf-8')}}}" for script in SCRIPTS)
        data = f'data-build="{self._build_id(page)}" data-output-url="{self.output_url}"'
        return page.replace(b"</head>", f"<script {data}>{code}</script></head>".encode(), 1)

    def _take_output(self, request: Request) -> None:
        if request.name != self.output_url or not request.is_from_own_page:
            request.send_error(HTTPStatus.FORBIDDEN)
        elif (body := request.body(MOST_OUTPUT_BYTES)) is None:
            request.send_error(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
        else:
            self._show(body.decode(errors="replace").removesuffix("\n"))
            request.reply(b"")

    def _show(self, text: str) -> None:
        self.say(with_full_paths(text, self.folder, self.sources.keys()))

    def _say_once(self, note: str) -> None:
        gist = re.sub(r"[\d.]+ [kM]B", "", note)  # Every save changes a size.
        if gist not in self.said:
            self.said.add(gist)
            self._show(note)


def serve(out: Path, folder: Path, options: Options, host: str, port: int) -> None:
    with open_terminal() as terminal:
        site = LiveSite(out, folder, options, say=terminal.say)
        # Listening comes first: a taken port should not be found only after a long first build.
        with serving(site.answer, host, port) as server:
            for number, site.sources in enumerate(saves(folder, options)):
                site.build()
                if number == 0:
                    gc.freeze()  # Later collections then pass over all that is loaded by now.
                    terminal.say(f"Play it at {server.url} (Ctrl+C stops the server)")
                    terminal.say(phone_advice(server.address, server.server_port))
                    if options.offers_every_variant and not site.error:
                        compile_behind(site.build, terminal.say)
