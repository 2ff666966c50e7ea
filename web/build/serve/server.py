"""A small HTTP server, which hands each request to a function."""

import errno
import re
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from threading import Thread
from typing import Any
from urllib.parse import unquote, urlsplit

from ...runtime import BuildError

# Our own table, because the system's varies and a browser refuses a module of the wrong type.
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".patch": "text/plain; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
}
STOP_POLL_SECONDS = 0.02
NUMERIC = re.compile(r"\d+(\.\d+){3}|\[[\da-f:]+\]")
EVERY_ADDRESS, THIS_MACHINE = "0.0.0.0", "127.0.0.1"


class Request(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "Server"

    @property
    def name(self) -> str:
        """The file asked for, with no leading slash."""
        path = unquote(urlsplit(self.path).path)
        return (f"{path}index.html" if path.endswith("/") else path).lstrip("/")

    @property
    def query(self) -> str:
        return urlsplit(self.path).query

    @property
    def is_from_own_page(self) -> bool:
        """Another site can point a name of its own at this machine (DNS rebinding), and so be the
        same origin. It cannot do that with an address in numbers, or with this machine's names."""
        host = self.headers.get("Host", "").lower()
        name, machine = re.sub(r":\d+$", "", host), socket.gethostname().lower()
        is_ours = name in ("localhost", machine, f"{machine}.local") or NUMERIC.fullmatch(name)
        return bool(is_ours) and self.headers.get("Origin") == f"http://{host}"

    def body(self, most_bytes: int) -> bytes | None:
        """None if it is longer, or does not say."""
        length = self.headers.get("Content-Length", "")
        return (
            self.rfile.read(int(length))
            if length.isdecimal() and int(length) <= most_bytes
            else None
        )

    def do_GET(self) -> None:
        self.server.answer(self)

    do_HEAD = do_POST = do_GET

    def reply(self, body: bytes | None) -> None:
        if body is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type(self.name))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(body)

    def log_message(self, format: str, *arguments: object) -> None:
        """Keep the terminal for build errors."""


class Server(ThreadingHTTPServer):
    allow_reuse_address = sys.platform != "win32"  # There it would share a port that is taken.
    request_queue_size = 64  # The page asks for all its parts at once.
    answer: Callable[[Request], None]

    @property
    def address(self) -> str:
        return str(self.server_address[0])

    @property
    def url(self) -> str:
        host = THIS_MACHINE if self.address == EVERY_ADDRESS else self.address
        return f"http://{host}:{self.server_port}/"

    def server_bind(self) -> None:
        """HTTPServer's own asks DNS for the machine's name, which can take seconds."""
        TCPServer.server_bind(self)
        self.server_port = self.socket.getsockname()[1]

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A page may leave at any moment.
            super().handle_error(request, client_address)


def content_type(name: str) -> str:
    return TYPES.get(Path(name).suffix, "application/octet-stream")


@contextmanager
def serving(answer: Callable[[Request], None], host: str, port: int) -> Iterator[Server]:
    try:
        server = Server((host, port), Request)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BuildError(f"Port {port} is taken. Choose another with --port.") from error
        raise BuildError(f"Could not listen on {host}, port {port}: {error}") from error
    server.answer = answer
    with server:
        Thread(target=server.serve_forever, args=[STOP_POLL_SECONDS], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
