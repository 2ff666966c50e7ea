"""What learners stored, downloaded and shared with each release opens whole."""

import json
import zipfile

from tests.browser.lab import click, code, enter, opened, pick, shows, sky_turns
from web.locations import ROOT

RELEASED = ROOT / "tests/released"
SOURCE = zipfile.Path(RELEASED / "lab-project-1.zip", "main.py").read_text("utf-8")
PRINTS_ITS_LEVEL = SOURCE + 'print(open("level one.txt").read())'
HERO_COLOUR = (0, 200, 180)
PUT_BACK = """
    Object.assign(localStorage, arguments[0].localStorage);
    for (const [name, {version, store, files}] of Object.entries(arguments[0].indexedDB ?? {})) {
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
            const made = opening.result.createObjectStore(store);
            for (const [key, text] of Object.entries(files)) {
                made.put(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)), key);
            }
        };
        await new Promise((resolve) => opening.onsuccess = resolve);
        opening.result.close();
    }
"""


def put_back(page, stored):
    page.host.pages["blank.html"] = "<!doctype html><title>Blank</title>"
    page.visit("blank.html").js(PUT_BACK, stored)


def assert_project_is_whole(page):
    page.wait("document.querySelector('#lab-name').value === 'Zoë & Jo'")
    sky_turns(page, HERO_COLOUR)
    assert code(page) == SOURCE
    page.js("loopcade.command(arguments[0])", {"type": "edit", "source": PRINTS_ITS_LEVEL})
    shows(page, "#lab-console", "..X..")


def test_lab_project_1_as_the_browser_stored_it(page):
    put_back(page, json.loads((RELEASED / "lab-project-1.json").read_bytes()))
    click(enter(page), "My games")
    click(page, "Zoë & Jo")
    assert_project_is_whole(page)


def test_lab_project_1_as_a_download(page, tmp_path):
    (tmp_path / "Zoë & Jo.zip").write_bytes((RELEASED / "lab-project-1.zip").read_bytes())
    pick(enter(page), "project", tmp_path / "Zoë & Jo.zip")
    assert_project_is_whole(page)


def test_lab_link_1(page):
    sky_turns(page.open((RELEASED / "lab-link-1.txt").read_text().strip()), HERO_COLOUR)
    click(page, "Remix")
    assert_project_is_whole(opened(page))


def assert_modules_are_whole(page):
    page.wait("document.querySelector('#lab-name').value === 'Moth'")
    sky_turns(page, (9, 6, 7))
    click(page, "colours.py")
    assert code(page) == "SKY = (9, 6, 7)\n"


def test_lab_project_2_as_the_browser_stored_it(page):
    put_back(page, json.loads((RELEASED / "lab-project-2.json").read_bytes()))
    click(enter(page), "My games")
    click(page, "Moth")
    assert_modules_are_whole(page)


def test_lab_link_2(page):
    click(page.open((RELEASED / "lab-link-2.txt").read_text().strip()), "Remix")
    assert_modules_are_whole(opened(page))


def test_lab_draft_1_with_an_earlier_version_a_tick_and_an_answer_from_show_me(page):
    put_back(
        page, {"localStorage": json.loads((RELEASED / "lab-draft-1-earlier.json").read_bytes())}
    )
    sky_turns(enter(page), (4, 5, 6))
    assert "# Zoë" in code(page)
    assert "page=sprint" in page.find("#lab-pages .solved").get_attribute("href")
    click(page, "Earlier")
    click(page, "Bring it back")
    sky_turns(page, (1, 2, 3))
    click(enter(page, "?lab=walk&page=jump"), "Check")
    shows(page, "#lab-verdict", "came from Show me")
