import json
from contextlib import closing
from http.client import HTTPConnection

import pytest

from web.build.options import Options
from web.build.serve.live import LiveSite
from web.build.serve.server import serving
from web.runtime import BuildError


@pytest.fixture
def server(tmp_path):
    (tmp_path / "outside.txt").write_text("outside")
    site = LiveSite(tmp_path, tmp_path, Options(), "It broke", {"files/a b.js": b"inside"})
    with serving(site.answer, "127.0.0.1", 0) as server:
        yield server


def get(server, path):
    with closing(HTTPConnection("127.0.0.1", server.server_port)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.getheader("Content-Type"), response.read()


def test_it_serves_the_site(server):
    assert get(server, "/files/a%20b.js?v=1") == (200, "text/javascript", b"inside")


def test_it_serves_nothing_outside_the_site_and_lists_no_folder(server, tmp_path):
    climbs = ["/../outside.txt", "/%2e%2e/outside.txt", "/files/..%2f..%2foutside.txt"]
    others = [
        f"/{tmp_path}/outside.txt",
        "/outside.txt",
        "/files/",
        "/files",
        "/%00",
        "/" + "n" * 999,
    ]
    for path in climbs + others:
        assert get(server, path)[0] == 404, path


def test_a_first_build_that_failed_still_has_a_page_to_say_so(server):
    assert b"build-status.json" in get(server, "/")[2]
    assert json.loads(get(server, "/build-status.json")[2])["error"] == "It broke"


def test_a_taken_port_is_explained(server):
    port = server.server_port
    with (
        pytest.raises(BuildError, match=f"Port {port} is taken"),
        serving(print, "127.0.0.1", port),
    ):
        pass
