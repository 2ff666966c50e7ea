import hashlib
import io
import tarfile
from types import SimpleNamespace

import pytest

from web.build.serve.server import serving
from web.runtime import BuildError, download
from web.runtime.pins import Address, Source

pytestmark = pytest.mark.usefixtures("empty_cache")


def archive(text):
    out = io.BytesIO()
    with tarfile.open(fileobj=out, mode="w") as tar:
        member = tarfile.TarInfo("thing-1.0/README")
        member.size = len(text)
        tar.addfile(member, io.BytesIO(text.encode()))
    return out.getvalue()


FILES = {"/pool/main/thing.tar": archive("Debian's"), "/release.tar": archive("the maker's")}
DEBIAN_SUM, MAKER_SUM = (hashlib.sha256(data).hexdigest() for data in FILES.values())


def answer(request):
    path, requests = request.path, request.server.requests
    requests.append(path)
    if path == "/flaky" and len(requests) < 3:
        request.send_response(503)
    elif path in ("/moved", "/flaky"):
        request.send_response(302)
        request.send_header("Location", "/release.tar")
    else:
        request.send_response(200 if path in (*FILES, "/cut") else 404)
    body = FILES.get(path, b"")
    request.send_header("Content-Length", 99 if path == "/cut" else len(body))
    request.send_header("Connection", "close")
    request.end_headers()
    request.wfile.write(body)


@pytest.fixture
def host(monkeypatch):
    with serving(answer, "127.0.0.1", 0) as server:
        server.requests = []
        host = SimpleNamespace(requests=server.requests, url=server.url.rstrip("/"))
        monkeypatch.setattr(download, "debian_mirror", lambda: host.url)
        monkeypatch.setattr(download, "RETRY_DELAYS_SECONDS", (0, 0))
        yield host


def thing(*addresses):
    return Source("thing", "1.0", "", addresses)


def readme(source):
    with download.unpacked(source) as tree:
        return (tree / "README").read_text()


def test_a_source_is_fetched_once_and_again_if_damaged(host):
    source = thing(Address("debian", "thing.tar", DEBIAN_SUM))
    assert readme(source) == readme(source) == "Debian's"
    assert len(host.requests) == 1
    download.archive_of(source).write_bytes(b"damaged")
    assert readme(source) == "Debian's"


@pytest.mark.parametrize("where, sha256", [("gone.tar", DEBIAN_SUM), ("thing.tar", MAKER_SUM)])
def test_the_makers_address_is_next_when_the_mirror_fails(host, where, sha256):
    source = thing(Address("debian", where, sha256), Address("url", f"{host.url}/moved", MAKER_SUM))
    assert readme(source) == "the maker's"


def test_an_outage_is_waited_out_but_a_missing_file_is_asked_for_once(host):
    source = thing(*(Address("url", host.url + path, MAKER_SUM) for path in ("/x", "/flaky")))
    assert readme(source) == "the maker's"
    assert host.requests == ["/x", "/flaky", "/flaky", "/release.tar"]


def test_when_no_address_works_each_cause_is_named_and_nothing_is_kept(host):
    source = thing(
        *(Address("url", host.url + p, "0" * 64) for p in ("/release.tar", "/x", "/cut"))
    )
    with pytest.raises(BuildError, match=r"(?s)thing 1\.0.*wrong checksum.*404.*/cut: \w"):
        readme(source)
    assert not list(download.archive_folder(source).iterdir())


def fake_apt(folder, monkeypatch, *uris):
    (folder / "apt-get").write_text("#!/bin/sh\n" + "".join(f"echo {uri}\n" for uri in uris))
    (folder / "apt-get").chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))


def test_the_mirror_is_the_machines_main_archive(tmp_path, monkeypatch):
    fake_apt(tmp_path, monkeypatch, "http://m.test/debian-security/", "http://m.test/debian/")
    assert download.debian_mirror() == "http://m.test/debian"


def test_a_machine_with_another_system_has_no_mirror(tmp_path, monkeypatch):
    fake_apt(tmp_path, monkeypatch, "http://m.test/ubuntu/")
    with pytest.raises(BuildError, match="no Debian mirror"):
        download.debian_mirror()
    (tmp_path / "apt-get").unlink()
    with pytest.raises(BuildError, match="no Debian mirror"):
        download.debian_mirror()
