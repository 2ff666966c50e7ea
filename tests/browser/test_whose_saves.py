"""A game with no `id` finds its own saves, and no other game's, on each kind of host."""

import json
import shutil
from pathlib import Path

import pytest

from tests.browser.browsers import started
from tests.browser.hosts import hosting
from tests.browser.page import Page
from tests.browser.test_exported_saves import import_saves, open_dialog
from tests.browser.test_kept_files import read, write
from tests.browser.test_player import LISTEN, PROBE, run
from tests.sites import build_site

RELEASED = Path(__file__).parents[1] / "released"
SAMPLE = json.loads((RELEASED / "kept-files-1.json").read_bytes())
OLD_DATABASE = """
const [{name, version, store, entries}, fill] = arguments;
const done = (request) => new Promise((give) => request.onsuccess = () => give(request.result));
const opening = indexedDB.open(name, version);
opening.onupgradeneeded = () => {
  const files = opening.result.createObjectStore(store);
  const revived = (value) => Array.isArray(value) ? new Uint8Array(value)
    : value?.bytes ? {...value, bytes: revived(value.bytes)} : value;
  for (const [path, value] of fill ? entries : []) files.put(revived(value), path);
};
const files = (await done(opening)).transaction(store).objectStore(store);
const [paths, contents] = await Promise.all([files.getAllKeys(), files.getAll()].map(done));
return fill || paths.map((path, index) => [path, contents[index] && [...contents[index]]]);
"""


@pytest.fixture(scope="module")
def sites(tmp_path_factory):
    """Moth, and the same folder moved and retitled. The last two are built from clean folders: the
    page cannot tell whether that is another game, or a release from a checkout with no id file."""
    root = tmp_path_factory.mktemp("games")

    def build(name, caption, source=None):
        folder = source.rename(root / name) if source else root / name
        folder.mkdir(exist_ok=True)
        code = (PROBE / "main.py").read_text()
        caption = f"pygame.display.set_caption({caption!r})  # {name}\ncap = 0"
        (folder / "main.py").write_text(code.replace("cap = 0", caption))
        shutil.copy(PROBE / "scores.txt", folder)
        build_site(root / f"{name}-site", folder)
        return root / f"{name}-site"

    return {
        "moth": build("moth", "Moth v1.2"),
        "retitled": build("retitled", "Lamp", root / "moth"),
        "clean moth": build("clean moth", "Moth"),
        "clean bat": build("clean bat", "Bat"),
    }


@pytest.fixture
def site(sites):
    return sites["moth"]


@pytest.fixture(scope="module")
def named_hosts():
    """Every name is answered by the test's own loopback server."""
    with started("chromium", "--host-resolver-rules=MAP * 127.0.0.1") as driver:
        yield driver


@pytest.fixture
def visit(named_hosts, sites):
    with hosting(sites["moth"]) as host:
        host.before_load(LISTEN)
        page = Page(named_hosts, host)

        def visit(game, name="127.0.0.1", folder="", author=""):
            host.folders = {folder: sites[game]}
            address = host.url.replace("127.0.0.1", name) + folder
            if not author:
                return page.open(address)
            host.pages["game.html"] = f'<iframe src="{address}" width=500 height=500></iframe>'
            page.visit(host.url.replace("127.0.0.1", f"{author}.itch.io") + "game.html")
            page.driver.switch_to.frame(0)
            return page.ready()

        visit.host = host
        yield visit


def test_on_itch(visit):
    def upload(game, number, author):
        return visit(game, "html.itch.zone", f"html/{number}/", author)

    write(upload("moth", "1-1", "ann"), "best", "900")
    assert read(upload("retitled", "2", "ann"), "best") == ["900"]
    assert read(upload("clean moth", "3", "bob"), "best") == [None]
    assert read(upload("clean bat", "4", "ann"), "best") == [None]


def test_on_itch_from_clean_checkouts(visit):
    write(visit("moth", "html.itch.zone", "html/1-1/", "ann"), "best", "900")
    assert read(visit("clean bat", "html.itch.zone", "html/1-2/", "ann"), "best") == ["900"]
    assert read(visit("clean moth", "html.itch.zone", "html/2/", "ann"), "best") == ["900"]


def test_on_an_ordinary_host_the_folder_is_the_game(visit):
    write(visit("moth", "example.test", "moth/"), "best", "900")
    assert read(visit("clean bat", "example.test", "moth/"), "best") == ["900"]
    assert read(visit("clean moth", "example.test", "other/"), "best") == [None]


def test_on_the_makers_computer_one_game_follows_another(visit):
    write(visit("moth"), "best", "900")
    assert read(visit("clean bat"), "best") == [None]
    # What `loopcade serve` adds to a page.
    script = b'<script data-build="1"></script></body>'
    visit.host.spoil("index.html", lambda page: page.replace(b"</body>", script))
    assert read(visit("clean moth"), "best") == [None]
    assert read(visit("retitled"), "best") == ["900"]


def assert_has_the_sample(page):
    texts = read(page, "scores.txt", "saves/Zoë.txt", "saves/blank", "/home/web_user/options.ini")
    assert texts == ["900", "level 9 ★", "", "volume = 3"]
    assert run(page, "return list(open('saves/slot 1.bin', 'rb').read())") == list(range(256))
    assert run(page, "import os; return os.listdir('saves/empty')") == []


def test_kept_files_1_open_whole_and_stay_as_they_were(each_page, sites):
    page = each_page
    page.host.before_load(LISTEN)
    page.host.pages["blank.html"] = "<title>Blank</title>"
    page.visit("blank.html").js(OLD_DATABASE, SAMPLE, True)
    page.host.folders[""] = sites["retitled"]
    assert_has_the_sample(page.open())
    run(page, "import os; os.remove('saves/blank'); open('scores.txt', 'w').write('950')")
    assert read(page.reload(), "saves/blank", "scores.txt") == [None, "950"]
    assert page.js(OLD_DATABASE, SAMPLE, False) == SAMPLE["entries"]


def test_kept_files_2_open_whole(page):
    page.host.before_load(LISTEN)
    page.host.pages["blank.html"] = "<title>Blank</title>"
    page.visit("blank.html")
    for database in json.loads((RELEASED / "kept-files-2.json").read_bytes()):
        page.js(OLD_DATABASE, database, True)
    assert_has_the_sample(page.open())


def test_exported_saves_1_open_whole(page):
    page.host.before_load(LISTEN)
    open_dialog(page.open())
    import_saves(page, RELEASED / "exported-saves-1.saves")
    assert_has_the_sample(page)


def test_kept_files_1_are_found_if_the_title_changed_first(visit):
    page = visit("moth", "example.test", "elsewhere/")
    page.js(OLD_DATABASE, SAMPLE, True)
    assert_has_the_sample(visit("clean bat", "example.test"))
