"""A project laid out for a desktop starts in the page as it does there."""

import json
import subprocess
import sys
from contextlib import closing

import pytest

from tests.browser.hosts import hosting
from tests.browser.page import Page
from tests.sites import build_site
from web.locations import ROOT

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
    def play(files, twice=False):
        for name, text in files.items():
            (tmp_path / "game" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "game" / name).write_bytes(
                text if isinstance(text, bytes) else text.encode()
            )
        build_site(tmp_path / "site", tmp_path / "game")
        with hosting(tmp_path / "site") as host, closing(Page(drivers("chromium"), host)) as page:
            first = json.loads(page.open().js("return window.seen"))
            return (first, json.loads(page.reload().js("return window.seen"))) if twice else first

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


PATHS = r"""
import glob, os, pathlib, shelve, sys, pygame
pygame.init()
sys.path.append("LIB\\")
import helper
hero = {
    "kept": sorted(os.listdir("saves/deep")) if os.path.exists("SAVES") else None,
    "picture": pygame.image.load("ART" + chr(92) + "he\u0301ros.PNG").get_width() > 0,
    "sound": pygame.mixer.Sound(os.path.join(__file__, "..\\..", "Art", "POP.ogg")).get_volume(),
    "twins": [open(name).read() for name in ("twins/a", "TWINS/A")],
    "listed": os.listdir(".\\Frames"),
    "glob": [*map(os.path.basename, glob.glob("FRAMES\\*.txt") + glob.glob("art/HE\u0301*"))],
    "pathlib": [pathlib.Path("Frames\\B.txt").stem, len([*pathlib.Path("FRAMES").glob("*.txt")])],
    "missing": os.path.exists("frames/c.txt"),
    "score": pathlib.Path("score.txt").read_text(),
}
os.makedirs("saves\\deep", exist_ok=True)
pathlib.Path("SCORE.TXT").write_text("new")
for name in "Saves\\Deep\\slot", "saves/deep/gone":
    pathlib.Path(name).write_text("")
os.rename("saves/deep/slot", "saves/deep/Slot")
os.remove("SAVES\\DEEP\\GONE")
with shelve.open("Shelf") as shelf:
    hero["visits"] = shelf["visits"] = shelf.get("visits", 0) + 1
"""


def test_paths_are_forgiven_as_by_windows_and_macos(seen_in_page):
    gallery = ROOT / "game/lab/gallery"
    files = {
        "src/play.py": PATHS + REPORT,
        "art/h\u00e9ros.png": (gallery / "pip.png").read_bytes(),
        "art/pop.ogg": (gallery / "pop.ogg").read_bytes(),
        **{f"frames/{name}": "" for name in ("10", "9", "B.TXT", "a.txt")},
        **{"twins/a": "small", "twins/A": "large", "lib/helper.py": "", "score.txt": "old"},
    }
    first, second = (seen[2] for seen in seen_in_page(files, twice=True))
    assert first == {
        **{"kept": None, "picture": True, "sound": 1.0, "twins": ["small", "large"]},
        "listed": ["10", "9", "a.txt", "B.TXT"],
        "glob": ["a.txt", "B.TXT", "h\u00e9ros.png"],
        **{"pathlib": ["B", 2], "missing": False, "score": "old", "visits": 1},
    }
    assert second == first | {"kept": ["Slot"], "score": "new", "visits": 2}


def test_a_game_keeps_its_own_modules_and_what_python_3_11_and_pygame_2_allow(seen_in_page):
    own = ["js", "platform", "aio", "select"]
    start = f"""
import {", ".join(own)}, random
from configparser import SafeConfigParser
random.seed(1)
hero = [{", ".join(f"{name}.NAME" for name in own)}]
hero += random.randint(0, 800 / 2), random.randrange(1e3)
import pygame
class Late(pygame.sprite.DirtySprite):
    def __init__(self, group):
        self.image, self.rect = "picture", "box"
        super().__init__(group)
Late(group := pygame.sprite.Group())
hero += [[each.image, each.rect] for each in (*group, pygame.sprite.Sprite())]
"""
    report = REPORT.replace("import js", "from _bridge import js")
    files = {f"src/{name}.py": f"NAME = {name!r}" for name in own}
    sprites = ["picture", "box"], [None, None]
    assert seen_in_page(files | {"src/play.py": start + report})[2] == [*own, 68, 582, *sprites]
