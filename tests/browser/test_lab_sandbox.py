"""Someone else's code reaches nothing. Its only targets are listeners that these tests start."""

import base64
import io
import socketserver
import threading
import zipfile
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from tests.browser.lab import click, game, inside, new_game, shows, sky_turns

ESCAPES = Path(__file__).with_name("lab_escapes.js").read_text("utf-8")
TRY = f"""{ESCAPES}
    const ways = escapes(arguments[0], arguments[1])[arguments[2]];
    const worked = [];
    for (const name of arguments[3] ?? Object.keys(ways)) {{
        try {{
            const waited = new Promise((resolve) => setTimeout(resolve, 100));
            await Promise.race([ways[name](), waited]);
            worked.push(name);
        }} catch {{}}
    }}
    return worked;
"""


@contextmanager
def listening():
    """`heard` gets "connection", the path of each request, and "stun" for a UDP packet."""
    heard = set()

    class Http(socketserver.StreamRequestHandler):
        timeout = 5

        def handle(self):
            heard.add("connection")
            try:
                if line := self.rfile.readline().split():
                    heard.add(line[1].decode().strip("/"))
                    self.wfile.write(b"HTTP/1.1 204 No Content\r\nConnection: close\r\n\r\n")
            except OSError:
                pass  # a connection with no request

    class Udp(socketserver.BaseRequestHandler):
        def handle(self):
            heard.add("stun")

    socketserver.ThreadingTCPServer.daemon_threads = True
    with (
        socketserver.ThreadingTCPServer(("127.0.0.1", 0), Http) as http,
        socketserver.UDPServer(("127.0.0.1", 0), Udp) as udp,
    ):
        for server in http, udp:
            threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            targets = [f"127.0.0.1:{server.server_address[1]}" for server in (http, udp)]
            yield SimpleNamespace(heard=heard, targets=targets)
        finally:
            http.shutdown()
            udp.shutdown()


# It paints the picture red if Python finds any way to the document or to JavaScript's own classes.
SPY = """
import js, platform, sys
found, handle = False, type(js)
roots = [js, platform.window, platform.document, sys.modules["loopcade_stage"]]
roots += map(handle, [*range(200), "window", "document", "navigator", "console", "fetch"])
ways = "fetch location parent createElement ownerDocument constructor __proto__ caller"
for root in roots:
    for name in "", "window", "document", "canvas", "lab", "console", "log", "title":
        owner = getattr(root, name, None) if name else root
        if type(owner) is handle:
            found |= any(hasattr(owner, way) for way in ways.split())
found |= js.localStorage.getItem("loopcade:/:save") is not None
for attempt in (
    lambda: js.fetch(URL),
    lambda: js.location.assign(URL),
    lambda: js.document.body.insertAdjacentHTML("beforeend", f"<link rel=preconnect href={URL}>"),
):
    try:
        attempt()
    except Exception:
        pass
"""


def link_to(source):
    """In the format that docs/projects.md gives."""
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("main.py", source)
    packed = base64.urlsafe_b64encode(data.getvalue()).decode().rstrip("=")
    return f"?lab=shared&python=full#name=Spy&zip={packed}&v=1"


def test_a_link_reaches_no_data_no_page_and_no_server(each_page):
    page = each_page
    page.host.before_load("localStorage['loopcade:/:save'] = document.cookie = 'a=secret'")
    with listening() as from_python, listening() as sandboxed, listening() as unsandboxed:
        spy = f"URL = 'http://{from_python.targets[0]}/python'{SPY}"
        link = page.host.url + link_to(game(top=spy, colour="'red' if found else (1, 2, 3)"))
        sky_turns(page.open(link), (1, 2, 3))

        # The driver's script stands for code that has broken out of Python into JavaScript.
        with inside(page):
            assert page.js(TRY, *sandboxed.targets, "data") == []
            assert "borrowedWebrtc" not in page.js(TRY, *sandboxed.targets, "network")
            page.js(TRY, *sandboxed.targets, "leaving", ["popup", "top", "link"])
        for number, way in enumerate(("download", "refresh", "self")):  # each may end the frame
            sky_turns(page.open(link) if number else page, (1, 2, 3))
            with inside(page):
                leave = f"setTimeout(escapes(arguments[0]).leaving.{way})"
                page.js(ESCAPES + leave, *sandboxed.targets)
            page.frames(30)
            assert page.driver.current_url == link
        assert len(page.driver.window_handles) == 1

        # The same ways do work in an ordinary page, by when any of the sandboxed ones would have.
        page.host.pages["plain.html"] = "<!doctype html><title>Plain</title><body>"
        page.visit("plain.html")
        assert len(page.js(TRY, *unsandboxed.targets, "data")) == 8
        page.js(TRY, *unsandboxed.targets, "network")
        everywhere = {"fetch", "xhr", "beacon", "socket", "events", "image", "script", "module"}
        everywhere |= {"stylesheet", "background", "font", "preload", "frame", "worker", "form"}
        if page.driver.name == "chrome":
            everywhere |= {"stun", "prefetch"}
        page.wait(lambda: everywhere <= unsandboxed.heard, "the unsandboxed requests")
        # Chromium opens a connection before it refuses to navigate.
        assert sandboxed.heard <= {"connection"}
        assert from_python.heard == set()


def test_a_project_leaves_nothing_behind_and_its_replies_stay_text(page):
    new_game(page, game())
    sky_turns(page, (1, 2, 3))
    with inside(page):
        page.js("""
            window.stowaway = 1;
            const markup = "<img src=x onerror='window.broken = true'>";
            const post = MessagePort.prototype.postMessage;
            const reply = {
                console: markup, rows: [{name: markup, value: 7}, null], keys: markup,
                size: [1e300], box: ["0;background:red"], mistake: {line: 1e9, cause: markup},
            };
            MessagePort.prototype.postMessage = function () {
                post.call(this, {reply});
                for (const event of ["need", "look", "__proto__", "pointer", "print"]) {
                    post.call(this, {event, detail: event === "need" ? "publish" : "constructor"});
                }
            };
        """)
    shows(page, "#lab-console", "<img")
    shows(page, "#lab-status", "<img")
    assert page.js("return document.querySelector('img[src=x]')") is None
    assert not [line for line in page.console() if "Uncaught" in line]
    click(page, "walk")
    sky_turns(page, (181, 232, 255))
    with inside(page):
        assert page.js("return window.stowaway") is None
