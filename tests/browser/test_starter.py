"""The way in for someone's own game: `new`, `serve`, play, edit."""

import subprocess
import sys
import urllib.error
import urllib.request

import pytest

from tests.browser.harness import development_server
from web.locations import ROOT

LOOPCADE = (sys.executable, "-m", "web")
RED, GREEN = (255, 0, 0), (0, 255, 0)


def test_the_starter_plays_and_follows_its_edits(page, tmp_path):
    folder = tmp_path / "my game"
    subprocess.run([*LOOPCADE, "new", folder], cwd=ROOT, check=True)
    (folder / ".env").write_text("secret")
    main = folder / "main.py"
    with development_server(*LOOPCADE, cwd=ROOT, options=(folder, "--out", folder)) as url:
        for name in (".env", "main.py"):
            with pytest.raises(urllib.error.HTTPError, match="404"):
                urllib.request.urlopen(url + name)
        page.open(url)
        assert (page.driver.title, page.pixel(120, 220)) == ("My Game", RED)
        with page.holding("ArrowUp"):
            page.wait(lambda: page.pixel(120, 440) == RED, "the player to reach the top")

        code = main.read_text()
        main.write_text(f"import tkinter\ntkinter.Tk()\n{code}")
        assert "main.py, line 1: tkinter" in page.wait(lambda: page.text("#build-error"))
        page.js("window.before = true")
        main.write_text(code.replace('"red"', '"green"'))
        page.wait("!window.before")
        assert page.ready().pixel(120, 220) == GREEN
        assert page.driver.current_url == url


def test_prints_and_tracebacks_reach_the_terminal_even_after_a_flood(each_page, tmp_path):
    (tmp_path / "main.py").write_text("import sys, boom\nprint('é', file=sys.stderr)\nboom.go()")
    flood = "def go():\n    for _ in range(500): print('x' * 999)\n    1 / 0"
    (tmp_path / "boom.py").write_text(f"print('Привет\\x1b[2J')\n{flood}")
    printed = []
    with development_server(*LOOPCADE, cwd=ROOT, options=[tmp_path], printed=printed) as url:
        each_page.visit(url).wait(lambda: "ZeroDivisionError: division by zero" in printed)
        assert f'  File "{tmp_path}/boom.py", line 4, in go' in printed
        assert {r"Привет\x1b[2J", "é"} < {*printed}
