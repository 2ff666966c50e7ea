"""A static host on loopback, which can be made to behave as real ones do."""

import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from web.build.serve.server import content_type, serving

CHUNK_BYTES = 16_384

used_ports = set()


@dataclass
class Reply:
    name: str
    body: bytes | None  # None is a 404.
    headers: dict


@dataclass
class Host:
    """Each has a port, and so an origin, of its own: storage and caches start empty."""

    folders: dict[str, Path]  # By the path that each is served under: "" or "games/a/".
    url: str = ""
    pages: dict[str, str] = field(default_factory=dict)  # Further files, such as an embedding page.
    rules: list = field(default_factory=list)  # Functions that may change each Reply.
    requests: list[str] = field(default_factory=list)
    sent: dict[str, int] = field(default_factory=dict)  # Bytes, by file.
    bytes_per_second: float = 0  # For each reply. 0 is no limit.
    stopped: bool = False

    @property
    def other_origin(self):
        """The same files under another name, for a cross-origin iframe."""
        return self.url.replace("127.0.0.1", "localhost")

    def before_load(self, script):
        """Run JavaScript ahead of the page's own, in any browser."""

        def inject(reply):
            if reply.name.endswith("index.html") and reply.body:
                tag = f"<script>{{{script}}}</script>".encode()
                reply.body = reply.body.replace(b"<title>", tag + b"<title>", 1)

        self.rules.append(inject)

    def spoil(self, part, change):
        """Serve `change(body)` for the files whose names start with `part`. Returns the undoing."""

        def rule(reply):
            if reply.name.rpartition("/")[2].startswith(part):
                reply.body = change(reply.body)

        self.rules.append(rule)
        return lambda: self.rules.remove(rule)

    def parts(self):
        """What has been asked for from files/, without the hashes: "python", "runner" and so on."""
        return [name.split("files/")[1].split("-")[0] for name in self.requests if "files/" in name]

    def answer(self, request):
        if self.stopped:  # As with no server: the connection ends with no reply.
            request.close_connection = True
            return
        name = request.name
        self.requests.append(name)
        reply = Reply(name, self._read(name), {"Content-Type": content_type(name)})
        for rule in self.rules:
            rule(reply)
        if reply.body is None:
            request.send_error(404)
            return
        request.send_response(200)
        for header in ({"Content-Length": len(reply.body)} | reply.headers).items():
            request.send_header(*header)
        request.end_headers()
        self._send(request.wfile, reply)

    def _read(self, name):
        if name in self.pages:
            return self.pages[name].encode()
        for prefix in sorted(self.folders, key=len, reverse=True):
            if name.startswith(prefix):
                return read_inside(self.folders[prefix], name.removeprefix(prefix))
        return None

    def _send(self, stream, reply):
        for start in range(0, len(reply.body), CHUNK_BYTES):
            chunk = reply.body[start : start + CHUNK_BYTES]
            self.sent[reply.name] = self.sent.get(reply.name, 0) + len(chunk)
            stream.write(chunk)
            if self.bytes_per_second:
                time.sleep(len(chunk) / self.bytes_per_second)


def read_inside(folder, name):
    try:
        path = (folder / name).resolve()
        return path.read_bytes() if path.is_relative_to(folder.resolve()) else None
    except (OSError, ValueError):
        return None


@contextmanager
def on_a_new_port(answer):
    """The system hands a closed port out again. The browser, which outlives each host, would then
    answer from the service worker, cache and storage of an earlier test."""
    while True:
        with serving(answer, "127.0.0.1", 0) as server:
            if server.server_port not in used_ports:
                used_ports.add(server.server_port)
                yield server
                return


@contextmanager
def hosting(site):
    host = Host({"": site})
    with on_a_new_port(host.answer) as server:
        host.url = server.url
        try:
            yield host
        finally:
            host.stopped = True
