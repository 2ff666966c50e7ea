"""A project laid out for a desktop starts in the page as it does there."""

import json
import subprocess
import sys
from contextlib import closing

import pytest

from tests.browser.hosts import hosting
from tests.browser.page import Page
from tests.sites import build_site

REPORT = """
import asyncio, json, os, sys, pygame
top = __file__.rpartition("src")[0]
paths = os.getcwd() + "/", sys.path[0] + "/", __file__, os.path.abspath(sys.argv[0])
seen = [__name__, __package__, hero, *(path.replace(top, "") for path in paths)]
if sys.platform != "emscripten":
    sys.exit(print(json.dumps(seen)))
async def main():
    import js
    js.seen = json.dumps(seen)
    pygame.display.set_mode((9, 9))
    while True:
        pygame.display.flip()
        await asyncio.sleep(0)
asyncio.run(main())
"""


@pytest.fixture
def seen_in_page(tmp_path, drivers):
    def play(files):
        for name, text in files.items():
            (tmp_path / "game" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "game" / name).write_text(text, "utf-8")
        build_site(tmp_path / "site", tmp_path / "game")
        with hosting(tmp_path / "site") as host, closing(Page(drivers("chromium"), host)) as page:
            return json.loads(page.open().js("return window.seen"))

    return play


@pytest.mark.parametrize(
    ("entry", "start", "folder", "command"),
    [
        ("src/play.py", "from load import read\nhero = read('../art/hero')", "src", ["play.py"]),
        ("src/__main__.py", "from .load import read\nhero = read('art/hero')", "", ["-m", "src"]),
    ],
)
def test_an_entry_file_sees_what_it_sees_natively(
    seen_in_page, tmp_path, entry, start, folder, command
):
    files = {"art/hero": "Pip", "src/load.py": "def read(path): return open(path).read()"}
    seen = seen_in_page(files | {entry: start + REPORT})
    native = subprocess.check_output([sys.executable, *command], cwd=tmp_path / "game" / folder)
    assert seen == json.loads(native.splitlines()[-1])


def test_the_entry_file_may_await_at_its_top(seen_in_page):
    source = REPORT.replace("asyncio.run(main())", "await main()")
    assert seen_in_page({"src/play.py": f"hero = 'Pip'{source}"})[2] == "Pip"
