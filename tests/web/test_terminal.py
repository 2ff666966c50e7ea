"""What `serve` writes to the terminal, and who may make it."""

import io
import sys
from contextlib import closing
from http.client import HTTPConnection
from threading import Event
from types import SimpleNamespace

import pytest
import segno

from web.build.options import Options
from web.build.serve import phone
from web.build.serve.live import MOST_OUTPUT_BYTES, LiveSite
from web.build.serve.server import serving
from web.build.serve.terminal import MOST_WAITING, harmless, open_terminal, with_full_paths


@pytest.fixture
def post(tmp_path):
    """Gives the status, and what reached the terminal."""
    said = []
    site = LiveSite(tmp_path, tmp_path, Options(), say=said.append)
    with serving(site.answer, "127.0.0.1", 0) as server:

        def post(path=site.output_url, **headers):
            with closing(HTTPConnection("127.0.0.1", server.server_port)) as connection:
                connection.request("POST", f"/{path}", "héllo\n".encode(), headers)
                return connection.getresponse().status, said

        yield post


@pytest.mark.parametrize("host", ["127.0.0.1:8000", "localhost:8000", "192.168.1.7:8000"])
def test_its_own_page_is_heard(post, host):
    assert post(Host=host, Origin=f"http://{host}") == (200, ["héllo"])


@pytest.mark.parametrize(
    "request_",
    [
        {},
        {"Origin": "null"},
        {"Origin": "https://example.org"},
        {"Origin": "http://localhost:8001"},
        {"Origin": "http://example.org:8000", "Host": "example.org:8000"},
        {"Origin": "http://127.0.0.1.example.org", "Host": "127.0.0.1.example.org"},
        {"Origin": "http://localhost:8000", "path": "output-of-an-earlier-server"},
    ],
)
def test_no_other_page_is(post, request_):
    assert post(**{"Host": "localhost:8000"} | request_) == (403, [])


@pytest.mark.parametrize("length", [str(MOST_OUTPUT_BYTES + 1), "-1"])
def test_too_much_at_once_is_not_read(post, length):
    headers = {"Host": "localhost", "Origin": "http://localhost", "Content-Length": length}
    assert post(**headers) == (413, [])


def test_output_cannot_drive_the_terminal():
    assert harmless("\x1b[1;31mred\x1b[0m\tЯ\r\n") == "red\tЯ\n"
    assert harmless("\x1b]0;title\a\x1b[2J\r\x9b\u202e") == r"\x1b]0;title\x07\x1b[2J\r\x9b\u202e"


def test_a_terminal_that_has_stopped_holds_nothing_up_and_then_gets_the_newest(monkeypatch):
    resumed = Event()

    class Stopped(io.StringIO):
        def write(self, text):
            resumed.wait()
            return super().write(text)

    monkeypatch.setattr(sys, "stdout", stream := Stopped())
    with open_terminal() as terminal:
        for number in range(1000):
            terminal.say(str(number))
        resumed.set()
    lines = stream.getvalue().split()
    assert (lines[-1], len(lines) <= MOST_WAITING + 1) == ("999", True)


def test_lines_of_the_games_own_files_get_their_whole_path(tmp_path):
    text = """File "src/a b.py", line 1, in f
File "/loopcade/main.py", line 2
/loopcade/main.py:3: DeprecationWarning
Warning: main.py, line 4: no
File "pgzero/game.py", line 5"""
    assert with_full_paths(text, tmp_path, {"main.py", "src/a b.py"}).split("\n") == [
        f'File "{tmp_path}/src/a b.py", line 1, in f',
        f'File "{tmp_path}/main.py", line 2',
        f"{tmp_path}/main.py:3: DeprecationWarning",
        f"Warning: {tmp_path}/main.py:4: no",
        'File "pgzero/game.py", line 5',
    ]


def test_a_phone_is_given_the_address_on_the_wifi(monkeypatch):
    def with_adapters(**addresses):
        adapters = [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, is_IPv4=True)])
            for name, ip in addresses.items()
        ]
        monkeypatch.setattr(phone.ifaddr, "get_adapters", lambda: adapters)
        return phone.phone_advice("0.0.0.0", 8000)

    told = with_adapters(lo="127.0.0.1", VirtualBox="192.168.56.1", wlan0="10.0.0.7")
    segno.make_qr("http://10.0.0.7:8000/").terminal(code := io.StringIO(), compact=True, border=2)
    assert told.startswith(code.getvalue())
    assert "open http://10.0.0.7:8000/\n" in told
    assert told.endswith("try http://192.168.56.1:8000/")
    assert "on no network" in with_adapters(lo="127.0.0.1", eth0="169.254.7.7")
    assert "add --host" in phone.phone_advice("127.0.0.1", 8000)
