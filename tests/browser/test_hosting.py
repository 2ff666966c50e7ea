"""The site as real hosts serve it. Chromium has every other origin blocked in all tests."""

import re
import subprocess
import sys
import zipfile

from tests.browser.visits import assert_walks, offline_ready
from tests.sites import site_files
from web.build.write.archive import write_zip
from web.locations import ROOT

EMBED = """<!doctype html><title>A page of games</title>
<iframe src="{}?scene=walk" width="800" height="450" allow="autoplay; fullscreen; gamepad"></iframe>
"""


def test_in_a_subfolder_under_pythons_own_server(page, site, tmp_path):
    (tmp_path / "my games").mkdir()
    (tmp_path / "my games/café").symlink_to(site)
    command = [sys.executable, "-um", "http.server", "0", "--bind", "127.0.0.1", "-d", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            url = re.search(r"\((http.*)\)", server.stdout.readline().decode())[1]
            assert_walks(offline_ready(page.open(f"{url}my games/café/?scene=walk")))
        finally:
            server.terminate()


def test_with_the_wrong_type_on_every_part(page):
    def mislabel(reply):
        if reply.name.endswith((".gz", ".lzma")):
            reply.headers |= {"Content-Type": "text/plain", "X-Content-Type-Options": "nosniff"}

    page.host.rules.append(mislabel)
    assert_walks(page.open("?scene=walk"))


def test_the_zip_as_itch_serves_it(each_page, tmp_path):
    """Unpacked in a subfolder of another origin, with Content-Encoding, and no folder addresses."""
    write_zip(tmp_path / "web.zip", site_files())
    with zipfile.ZipFile(tmp_path / "web.zip") as upload:
        upload.extractall(tmp_path / "upload")

    def add_encoding(reply):
        if reply.body and reply.body.startswith(b"\x1f\x8b"):
            reply.headers["Content-Encoding"] = "gzip"

    page, host = each_page, each_page.host
    host.folders = {"html/123/": tmp_path / "upload"}
    host.rules.append(add_encoding)
    host.pages["embed.html"] = EMBED.format(f"{host.other_origin}html/123/index.html")
    page.driver.switch_to.frame(page.visit("embed.html").find("iframe"))
    assert page.ready().js("return progress.value === progress.max")
    page.find("#canvas").click()
    assert_walks(page)


def test_a_browser_would_install_it(page):
    offline_ready(page.open())
    assert page.cdp("Page.getInstallabilityErrors")["installabilityErrors"] == []
    assert page.driver.title == "Loopcade"


def test_under_the_security_policy_that_the_docs_give(page):
    policy = re.search(r"`(default-src .*?)`", (ROOT / "docs/hosting.md").read_text("utf-8"))[1]
    page.host.rules.append(lambda reply: reply.headers.update({"Content-Security-Policy": policy}))
    assert_walks(offline_ready(page.open("?scene=walk")))
    page.open("?lab=walk").wait("document.querySelector('.cm-content')")
    assert not [line for line in page.console() if line.startswith("SEVERE")]
