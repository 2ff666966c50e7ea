"""A static host on loopback that can compress, share one slow link, and count what it sends."""

import functools
import gzip
import threading
import time
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

COMPRESSED_TYPES = (".html", ".js", ".mjs", ".css", ".json", ".wasm", ".svg")
CHUNK_BYTES = 16_384


@functools.cache
def _gzipped(data):
    return gzip.compress(data, 6)


class Host(ThreadingHTTPServer):
    def __init__(self, folder, compress, megabits):
        super().__init__(("127.0.0.1", 0), functools.partial(Handler, directory=folder))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.megabits = megabits
        self.requests = []  # (time.time() when asked, path, bytes sent)
        self._link = threading.Lock()
        self._link_free_at = 0.0
        # Compressed ahead of time, as on a real host.
        files = [file for file in Path(folder).rglob("*") if file.suffix in COMPRESSED_TYPES]
        self.gzipped = {file: _gzipped(file.read_bytes()) for file in files if compress}

    def wait_for_link(self, size):
        if self.megabits:
            with self._link:
                began = max(self._link_free_at, time.monotonic() - 0.02)  # Forgive a late wake-up.
                done = self._link_free_at = began + size * 8 / (self.megabits * 1e6)
            time.sleep(max(0.0, done - time.monotonic()))

    def handle_error(self, request, client_address):
        pass  # A browser that closes drops its connections.


class Handler(SimpleHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        if not file.is_file():
            self.send_error(404)
            return
        body = self.server.gzipped.get(file) or file.read_bytes()
        self.server.requests.append((time.time(), self.path, len(body)))
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Length", len(body))
        self.send_header("Cache-Control", "max-age=600")  # As GitHub Pages does.
        if file in self.server.gzipped:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        step = CHUNK_BYTES if self.server.megabits else len(body) or 1
        for at in range(0, len(body), step):
            chunk = body[at : at + step]
            self.server.wait_for_link(len(chunk))
            self.wfile.write(chunk)

    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder, compress=False, megabits=None):
    with Host(folder, compress, megabits) as host:
        threading.Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
