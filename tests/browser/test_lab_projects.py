"""Projects: made, kept, exported, shared and published."""

import io
import json
import random
import subprocess
import sys
import zipfile

from PIL import Image, ImageChops, ImageStat

from tests.browser.hosts import hosting
from tests.browser.lab import (
    centre,
    click,
    code,
    downloads_go_to,
    enter,
    game,
    new_game,
    opened,
    paste,
    pick,
    share,
    shows,
    sky_turns,
    write,
)
from tests.browser.test_kept_files import CLOSABLE
from tests.lab.driver import zip_of
from tests.sites import assert_conforms, manifest_in, site_files
from web.build.analyse.identity import Identity
from web.build.assemble.icons import identity_files
from web.build.assemble.manifest import Manifest
from web.locations import ROOT

TEAL = (0, 200, 180)
WITH_SPRITE = game() + '    canvas.draw_sprite("hero", 390, 190)\n'
DROP = """
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(arguments[1])], arguments[0]));
    const event = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
    document.querySelector(".cm-content").dispatchEvent(event);
"""


def hero(folder):
    Image.new("RGB", (10, 10), TEAL).save(folder / "hero.png")
    return folder / "hero.png"


def name_of(page):
    return page.js("return document.querySelector('#lab-name').value")


def rename(page, name):
    page.find("#lab-name").click()
    page.js("document.querySelector('#lab-name').select()")
    page.driver.switch_to.active_element.send_keys(name, "\n")


def listed(page):
    return page.js("return [...document.querySelectorAll('.projects b')].map(b => b.textContent)")


def test_a_game_is_named_copied_deleted_brought_back_exported_and_imported(page, tmp_path):
    downloads_go_to(page, tmp_path)
    new_game(page, WITH_SPRITE)
    rename(page, "<b>Zoë")
    shows(page, "#lab-status", "hero")
    pick(page, "file", hero(tmp_path))
    sky_turns(page, TEAL)
    sky_turns(opened(page.reload()), TEAL)

    click(page, "My games")
    click(page, "Copy")
    page.wait(lambda: listed(page) == ["<b>Zoë 2", "<b>Zoë"])
    click(page, "Delete")
    page.wait(lambda: listed(page) == ["<b>Zoë"])
    click(opened(page.reload()), "My games")
    click(page, "Undo")
    click(page, "<b>Zoë 2")
    page.wait(lambda: name_of(page) == "<b>Zoë 2")
    sky_turns(page, TEAL)

    click(page, "Download")
    exported = tmp_path / "-b-Zoë 2.zip"
    page.downloaded(exported)
    options = "--headless", "--ticks", "3", "--hold", "ArrowRight", "--lesson", exported
    report = subprocess.check_output([sys.executable, ROOT / "main.py", *options])
    assert json.loads(report)["state"] == {"x": 3}

    click(page, "Sprites and sounds")
    page.find("#lab-files .remove").click()
    shows(page, "#lab-status", "hero")
    click(page, "Undo")
    shows(page, "#lab-status", "Running")
    pick(page, "project", exported)
    page.wait(lambda: name_of(page) == "-b-Zoë 2")
    sky_turns(page, TEAL)


def test_back_to_a_deleted_game_leaves_it_deleted(page):
    sky_turns(new_game(page, game(colour=(7, 7, 7))), (7, 7, 7))
    click(page, "bounce")
    click(page, "My games")
    click(page, "Delete")
    page.driver.back()
    shows(page, "#lab-notices", "My game has been deleted")
    click(page, "My games")
    assert (listed(page), page.text(".deleted s")) == ([], "My game")
    click(page, "Close")
    click(page, "Bring it back")
    sky_turns(page, (7, 7, 7))


def test_a_projects_files_are_kept_after_the_browser_has_closed_its_database(page, tmp_path):
    page.host.before_load(CLOSABLE)
    new_game(page, WITH_SPRITE)
    (tmp_path / "notes.txt").write_text("first")
    pick(page, "file", tmp_path / "notes.txt")
    page.wait("Object.values(localStorage).some((record) => record.includes('notes.txt'))")
    page.js("closeDatabases(0)")
    pick(page, "file", hero(tmp_path))
    sky_turns(page, TEAL)
    sky_turns(opened(page.reload()), TEAL)


def test_files_open_as_people_save_them_and_bad_ones_are_refused_with_the_cause(page, tmp_path):
    source = game(colour=(7, 7, 7))
    enter(page).js(DROP, "mine.py", list(b"\xef\xbb\xbf" + source.replace("\n", "\r\n").encode()))
    sky_turns(page, (7, 7, 7))
    assert (name_of(page), code(page)) == ("mine", source)

    picture = hero(tmp_path).read_bytes()
    folder = zip_of(
        {"a/": "", "a/game.py": WITH_SPRITE, "a/hero.png": picture, "__MACOSX/a/._game.py": "x"}
    )
    refused = {
        "cut.zip": (folder[:-30], "cut short or damaged"),
        "bomb.zip": (zip_of({"main.py": source, "big.txt": bytes(50_000_000)}), "holds 50 MB"),
        "wide.py": (source.encode("utf-16"), "not UTF-8"),
        "long.py": (b"#" * 100_001, "100,000 characters"),
        "huge.png": (bytes(50_000_001), "50.1 MB"),
    }
    for name, (data, cause) in refused.items():
        (tmp_path / name).write_bytes(data)
        pick(page, "project" if name.endswith(".py") else "file", tmp_path / name)
        shows(page, "#lab-notices", cause)
    paste(page, "pass", "#" * 100_000)
    shows(page, "#lab-notices", "100,000 characters")
    assert (name_of(page), code(page)) == ("mine", source)

    page.js(DROP, "folder.zip", list(folder))
    sky_turns(page, TEAL)


def test_a_friend_plays_a_link_on_a_phone_and_remixes_it(page, tmp_path):
    new_game(page, WITH_SPRITE)
    rename(page, "Tom & <i>Jo")
    pick(page, "file", hero(tmp_path))
    sky_turns(page, TEAL)
    link = share(page)

    with hosting(page.host.folders[""]) as friends:  # another origin: nothing is stored there
        link = link.replace(page.host.url, friends.url)
        page.phone(360, 740, 1).open(link[:-200])
        shows(page, "#lab-cover", "cut short")
        page.open(f"{link[:-100]}%0A{link[-100:]}).")  # as mail and chat deliver it
        sky_turns(page, TEAL)
        assert page.text("#lab-name") == "Tom & <i>Jo"
        page.touch("Start", centre(page, ".pad[data-action=ArrowRight]"))
        page.until(lambda now: now["state"]["x"] > 5)
        page.touch("End")
        assert page.js("return localStorage.length") == 0
        fetched = [friends.folders[""] / name for name in friends.requests]
        assert not any(b"cm-gutters" in path.read_bytes() for path in fetched if path.is_file())

        click(page, "Remix")
        assert code(opened(page)) == WITH_SPRITE
        assert "#" not in page.driver.current_url
        sky_turns(opened(page.reload()), TEAL)


def test_a_large_game_names_its_large_files_and_is_published_as_a_site_that_plays_offline(
    page, tmp_path
):
    downloads_go_to(page, tmp_path)
    (tmp_path / "noise.txt").write_bytes(random.Random(1).randbytes(40_000))
    new_game(page, "def (")
    rename(page, "</title>{{loopcade.url}}")
    click(page, "Publish")
    shows(page, "#lab-notices", "has a mistake")
    click(page, "OK")
    click(page, "Share")
    shows(page, "#lab-notices", "has a mistake")
    click(page, "Share anyway")
    page.wait("document.querySelector('#lab-link')")
    click(page, "Close")
    write(page, WITH_SPRITE.replace("390", "390 + state.x").replace("pass", "import colorsys"))
    pick(page, "file", hero(tmp_path), tmp_path / "noise.txt")
    sky_turns(page, TEAL)
    click(page, "Share")
    shows(page, "#lab-dialog", "too large for a link")
    assert page.text("#lab-dialog ul") == "noise.txt 40\xa0kB"
    click(page, "Download")
    page.downloaded(tmp_path / "--title-{{loopcade.url}}.zip")

    click(page, "Publish")
    site = tmp_path / "--title-{{loopcade.url}} site.zip"
    page.downloaded(site)
    with zipfile.ZipFile(site) as archive:
        manifest, by_python = (
            manifest_in(archive.read("index.html")),
            site_files(ROOT / "tests/browser/probe"),
        )
        assert_conforms(manifest, Manifest)
        assert manifest["scripts"] == manifest_in(by_python["index.html"])["scripts"]
        named = {part["url"] for part in manifest["parts"].values()} | {*manifest["scripts"]}
        assert {*archive.namelist()} == named | {name for name in by_python if "/" not in name}
        drawn, _ = identity_files(Identity("</title>{{loopcade.url}}", "", "", [], None))
        for name in "icon-192.png", "preview.png":
            pictures = (Image.open(io.BytesIO(each)) for each in (archive.read(name), drawn[name]))
            difference = ImageChops.difference(*(each.convert("RGB") for each in pictures))
            assert max(ImageStat.Stat(difference).mean) < 0.5  # the edges of letters
        archive.extractall(tmp_path / "site")
    with hosting(tmp_path / "site") as host:
        host.folders = {"html/1/": tmp_path / "site"}
        page.open(f"{host.url}html/1/").wait("performance.getEntriesByName('offline-ready')[0]")
        host.stopped = True
        page.phone(360, 740, 1).open(f"{host.url}html/1/index.html")
        assert page.driver.title == "</title>{{loopcade.url}}"
        page.wait(lambda: page.pixel(395, 195) == TEAL, "the sprite")
        page.touch("Start", page.centre(".pad[data-action=ArrowRight]"))
        page.wait(lambda: page.pixel(395, 195) != TEAL, "it to move")
        page.touch("End")


def test_a_pasted_credential_is_named_before_the_game_goes_anywhere(page, tmp_path):
    downloads_go_to(page, tmp_path)
    found = "main.py, line 2, holds a GitHub token"
    sky_turns(new_game(page, game(top=f"KEY = 'ghp_{'a1B2' * 9}'")), (1, 2, 3))
    page.host.stopped = True
    for action in "Publish", "Download":
        click(page, action)
        shows(page, "#lab-notices", found)
        click(page, "OK")
    page.downloaded(tmp_path / "My game.py")
    assert [path.name for path in tmp_path.iterdir()] == ["My game.py"]

    paste(page, "pass", "oops")
    for action, warning in ("Share", found), ("Share anyway", "has a mistake"):
        click(page, action)
        shows(page, "#lab-notices", warning)
        assert not page.text("#lab-dialog")
    click(page, "Share anyway")
    shows(page, "#lab-dialog", "Anyone with the link")
    click(page, "Close")

    click(page, "bounce")
    click(page, "My games")
    click(page, "Download")
    shows(page, "#lab-dialog", found)


def test_a_starter_gets_the_keys_and_an_ordinary_main_py_starts_over_at_each_edit(page):
    click(enter(page), "New game")
    click(page, "Ten steps")
    page.until(lambda now: now["scene"] == "project")
    page.wait("document.querySelector('#lab-game.focused')")
    with page.holding("ArrowRight"):
        page.until(lambda now: now["state"]["x"] > 100)

    script = """import asyncio, pygame
async def main():
    screen = pygame.display.set_mode((320, 240))
    print("started")
    while True:
        screen.fill((5, 6, 7))
        pygame.display.flip()
        await asyncio.sleep(0)
asyncio.run(main())
"""
    write(page, script)
    sky_turns(page, (5, 6, 7))
    paste(page, "5, 6", "8, 6")
    sky_turns(page, (8, 6, 7))
    shows(page, "#lab-console", "started\nstarted")
    assert not page.find("#lab-scrub").is_displayed()
