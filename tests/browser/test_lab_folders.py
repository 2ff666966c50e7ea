"""A game of several modules, brought into the Lab as a folder or a zip."""

import base64
import io
import json
import zipfile
from urllib.parse import parse_qs

from selenium.webdriver import ActionChains, Keys

from tests.browser.lab import (
    click,
    code,
    downloads_go_to,
    enter,
    game,
    new_game,
    new_tab,
    opened,
    pick,
    retype,
    share,
    shows,
    sky_turns,
    type_keys,
)
from tests.lab.driver import png, zip_of
from tests.sites import build_site

RED, PRIVATE = (255, 0, 0), "nobody may see this"
TOP = """import os, pygame
from parts.colours import SKY
HERO = pygame.image.load("art/héros (1).png")
print("files:", sorted(os.listdir()))"""
START = game(top=TOP, colour="SKY") + "    canvas.surface.blit(HERO, (0, 0))\n"
GAME = {
    "moth.py": START.encode(),
    "parts/colours.py": b"\xef\xbb\xbfSKY = (5, 6, 7)\r\n",
    "art/héros (1).png": png("red"),
}
PRIVATE_FILES = {
    ".gitignore": b"diary.txt",
    **dict.fromkeys([".env", "diary.txt"], PRIVATE.encode()),
}
SETTINGS = {"loopcade.toml": b"id = 'moth'\npads = false"}
ALL_STORED = """
    const done = (request) => new Promise((end) => request.onsuccess = () => end(request.result));
    const database = await done(indexedDB.open("loopcade:/:lab"));
    const values = await done(database.transaction("files").objectStore("files").getAll());
    return await new Blob(values).text() + JSON.stringify(localStorage);
"""


def folder_of(files, folder):
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
    return folder


def drop(page, *paths):
    data = {"items": [], "files": [*map(str, paths)], "dragOperationsMask": 1}
    for kind in "dragEnter", "dragOver", "dragOver", "drop":
        page.cdp("Input.dispatchDragEvent", type=kind, x=200, y=400, data=data)


def open_zip(page, tmp_path, files=GAME):
    (tmp_path / "Moth.zip").write_bytes(zip_of(files))
    pick(enter(page), "project", tmp_path / "Moth.zip")


def tabs(page):
    return page.js("return [...document.querySelectorAll('#lab-modules button')].map(b => b.title)")


def press(page, modifier, letter):
    ActionChains(page.driver).key_down(modifier).send_keys(letter).key_up(modifier).perform()


def in_row(page, path, label):
    click(page, label, f"//dialog//li[contains(., '{path}')]")


def test_a_dropped_folder_is_played_edited_shared_and_downloaded_without_its_secrets(
    page, tmp_path
):
    downloads_go_to(page, tmp_path)
    drop(enter(page), folder_of(GAME | PRIVATE_FILES | SETTINGS, tmp_path / "Moth"))
    sky_turns(page, (5, 6, 7))
    shows(page, "#lab-notices", "(.gitignore): diary.txt\nLeft out (credential): .env")
    shows(page, "#lab-console", "['art', 'loopcade.toml', 'moth.py', 'parts']")
    assert "SKY = (5" in page.js(ALL_STORED)
    assert PRIVATE not in page.js(ALL_STORED)
    assert tabs(page) == ["moth.py", "parts/colours.py"]

    click(page, "colours.py")
    retype(page, "5", "q")  # One key, since slow typing would take more than one Undo.
    click(page, "moth.py")
    shows(page, "#lab-modules .wrong", "colours.py")
    assert page.text(".mistake") is None
    retype(page, "files:", "here:")
    click(page, "colours.py, line 1")
    shows(page, ".mistake", "(q, 6")
    press(page, Keys.CONTROL, "z")
    sky_turns(page, (5, 6, 7))
    retype(page, "5", "9")
    sky_turns(opened(page.reload()), (9, 6, 7))
    assert code(page) == "SKY = (9, 6, 7)\n"

    click(page, "Download")
    page.downloaded(tmp_path / "Moth.zip")
    with zipfile.ZipFile(tmp_path / "Moth.zip") as archive:
        assert {*archive.namelist()} == {*GAME, "loopcade.toml"}
        assert archive.read("loopcade.toml") == b'main = "moth.py"\nid = "moth"\npads = []\n'
        archive.extractall(tmp_path / "downloaded")
    link = share(page)
    packed = base64.urlsafe_b64decode(parse_qs(link)["zip"][0] + "==")
    assert b"id =" not in zipfile.ZipFile(io.BytesIO(packed)).read("loopcade.toml")
    sky_turns(page.open(link), (9, 6, 7))
    build_site(tmp_path / "site", tmp_path / "downloaded")
    page.host.folders["built/"] = tmp_path / "site"
    page.open("built/").wait(lambda: page.pixel(300, 9) == (9, 6, 7), "the built game")
    assert page.pixel(0, 199) == RED


def test_modules_are_made_renamed_and_deleted_and_another_tab_keeps_up(page, tmp_path):
    open_zip(page, tmp_path, GAME | {"tool.py": START.replace("(SKY)", "('red')")})
    click(page, "moth.py")  # of the two that could start it
    sky_turns(page, (5, 6, 7))
    first, address = page.driver.current_window_handle, page.driver.current_url
    second = new_tab(page)
    click(enter(page, address), "colours.py")
    retype(page, "5", "8")

    page.driver.switch_to.window(first)
    sky_turns(page, (8, 6, 7))
    click(page, "Files")
    page.find("#lab-dialog input").send_keys("TOOL\n")
    shows(page, "#lab-dialog", "There is a tool.py already")
    page.find("#lab-dialog input").send_keys("S\n")
    page.wait(
        "location.search.includes('TOOLS.py') && document.activeElement.matches('.cm-content')"
    )
    type_keys(page, "x = 1")
    click(page, "Files")
    in_row(page, "TOOLS.py", "Delete")
    in_row(page, "colours.py", "Rename")
    type_keys(page, "paints\n")
    page.wait(lambda: tabs(page) == ["moth.py", "tool.py", "parts/paints.py"], "the new name")
    click(opened(page.reload()), "Files")
    in_row(page, "TOOLS.py", "Undo")
    click(page, "TOOLS.py")
    assert code(page) == "x = 1"

    page.driver.switch_to.window(second)
    page.wait(lambda: "TOOLS.py" in tabs(page), "the other tab's module")
    assert code(page) == "SKY = (8, 6, 7)\n"
    click(page, "tool.py")
    retype(page, "colours", "paints")
    click(page, "Files")
    in_row(page, "tool.py", "Start here")
    sky_turns(page, RED)


def test_with_storage_full_a_module_is_kept_until_there_is_room(page, tmp_path):
    open_zip(page, tmp_path)
    sky_turns(page, (5, 6, 7))
    page.js("window.put = Storage.prototype.setItem; Storage.prototype.setItem = () => { throw 0 }")
    click(page, "colours.py")
    retype(page, "5", "8")
    click(page, "moth.py")
    shows(page, "#lab-notices", "off or full")
    sky_turns(page, (8, 6, 7))
    page.js("Storage.prototype.setItem = put")
    retype(page, "files:", "here:")
    sky_turns(opened(page.reload()), (8, 6, 7))


def test_a_key_stores_and_sends_only_its_own_module(page, tmp_path):
    open_zip(page, tmp_path)
    sky_turns(page, (5, 6, 7))
    click(page, "colours.py")
    page.js("""
        window.seen = [];
        const { postMessage } = MessagePort.prototype;
        MessagePort.prototype.postMessage = function (message) {
            if (message.request?.type !== "look") seen.push(message.request);
            postMessage.call(this, message);
        };
        IDBDatabase.prototype.transaction = () => seen.push("database");
    """)
    retype(page, "5", "8")
    sky_turns(page, (8, 6, 7))
    edit = {"type": "edit", "file": "parts/colours.py", "source": "SKY = (8, 6, 7)\n"}
    assert json.loads(page.js("return JSON.stringify(seen)")) == [edit]


def test_the_file_picker_and_the_clipboard(each_page, tmp_path):
    page = each_page
    open_zip(page, tmp_path, GAME | PRIVATE_FILES)
    # WebKit is still compiling the first Python, and makes the worker's wait its turn.
    page.wait("document.querySelector('.left-out')", seconds=120)
    sky_turns(page, (5, 6, 7))
    pick(page, "file", folder_of({"extra.py": b""}, tmp_path) / "extra.py")
    page.wait(lambda: "extra.py" in tabs(page), "the added module", seconds=120)

    click(page, "Share")
    shows(page, "#lab-dialog", "Link copied.")
    link = page.find("#lab-link").get_property("value")
    click(page, "Close")
    new_game(page, "").find(".cm-content").click()
    press(page, Keys.CONTROL, "v")
    page.wait(lambda: code(page) == link, "the link, pasted")
