"""A static host on loopback that can compress, share one slow link, and count what it sends."""

import functools
import gzip
import threading
import time
from contextlib import contextmanager
from pathlib import Path

from tests.browser.hosts import CHUNK_BYTES, read_inside
from web.build.serve.server import content_type, serving

COMPRESSED_TYPES = (".html", ".js", ".mjs", ".css", ".json", ".wasm", ".svg")
BASELINE_TYPES = {".mjs": "text/javascript", ".wasm": "application/wasm"}


@functools.cache
def _gzipped(data):
    return gzip.compress(data, 6)


class Host:
    def __init__(self, folder, compress, megabits, latency_ms):
        self.folder, self.megabits = Path(folder), megabits
        self.latency_ms = latency_ms
        self.requests = []  # (time.time() when asked, path, bytes sent)
        self._link = threading.Lock()
        self._link_free_at = 0.0
        # Compressed ahead of time, as on a real host.
        files = [file for file in self.folder.rglob("*") if file.suffix in COMPRESSED_TYPES]
        self._gzipped = {file: _gzipped(file.read_bytes()) for file in files if compress}

    def answer(self, request):
        file = self.folder / request.name
        body = self._gzipped.get(file) or read_inside(self.folder, request.name)
        if body is None:
            request.send_error(404)
            return
        self.requests.append((time.time(), request.path, len(body)))
        time.sleep(self.latency_ms / 1000)
        request.send_response(200)
        request.send_header("Content-Type", BASELINE_TYPES.get(file.suffix) or content_type(file))
        request.send_header("Content-Length", len(body))
        request.send_header("Cache-Control", "max-age=600")  # As GitHub Pages does.
        if file in self._gzipped:
            request.send_header("Content-Encoding", "gzip")
        request.end_headers()
        step = CHUNK_BYTES if self.megabits else len(body) or 1
        for at in range(0, len(body), step):
            chunk = body[at : at + step]
            self._wait_for_link(len(chunk))
            request.wfile.write(chunk)

    def _wait_for_link(self, size):
        if self.megabits:
            with self._link:
                began = max(self._link_free_at, time.monotonic() - 0.02)  # Forgive a late wake-up.
                done = self._link_free_at = began + size * 8 / (self.megabits * 1e6)
            time.sleep(max(0.0, done - time.monotonic()))


@contextmanager
def hosted(folder, compress=False, megabits=None, latency_ms=0):
    host = Host(folder, compress, megabits, latency_ms)
    with serving(host.answer, "127.0.0.1", 0) as server:
        host.url = server.url
        yield host
