"""Ordinary pygame programs in the Lab: run, edited, shared and published."""

import json
import zipfile

import pytest
from PIL import Image
from selenium.webdriver import Keys

from tests.browser.hosts import hosting
from tests.browser.lab import (
    centre,
    click,
    downloads_go_to,
    game,
    inside,
    new_game,
    paste,
    pick,
    pixel,
    program,
    retype,
    select,
    share,
    shows,
    sky_turns,
    type_keys,
    write,
)
from tests.browser.test_lab_sandbox import SPY, TRY, link_to, listening
from tests.lab.driver import png
from tests.sites import build_site, manifest_in, site_files
from web.arcade.extras import LISTING
from web.build.on_demand import compile_all

ON_SHOW = "!document.querySelector('.coming')"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    compile_all()
    build_site(folder := tmp_path_factory.mktemp("site"))
    return folder


STUBBORN = """import threading, time
pygame.runs = getattr(pygame, "runs", 0) + 1
def count():
    for n in range(10**9):
        try:
            print("run", pygame.runs, "count", n)
            time.sleep(0.05)
        except BaseException:
            pass
threading.Thread(target=count).start()"""
ENDLESS = "while True:\n        try: pygame.runs += 0\n        except BaseException: pass"


def test_an_endless_game_is_paused_edited_and_started_afresh(each_page):
    page = new_game(each_page, program(STUBBORN, body=ENDLESS))
    sky_turns(page, (1, 2, 3))
    shows(page, "#lab-console", "count 2")
    click(page, "Pause")
    shows(page, "#lab-pause", "Play")
    page.frames(20)
    held = page.text("#lab-console")
    page.frames(30)
    assert page.text("#lab-console") == held

    retype(page, "1, 2", "7, 8")
    sky_turns(page, (7, 8, 3))
    assert "run 2" not in page.text("#lab-console")
    assert page.js("return document.activeElement.className").startswith("cm-content")
    page.wait(ON_SHOW)
    select(page, "clock = pygame")
    type_keys(page, Keys.RIGHT, Keys.BACKSPACE)  # One edit, so that no later run is still to come.
    shows(page, "#lab-status", "Did you mean: 'pygame'?")
    shows(page, ".mistake", "clock =")
    page.wait(ON_SHOW)
    assert pixel(page, 0, 0) == (7, 8, 3)
    assert page.js("return document.querySelectorAll('#lab iframe').length") == 2


def test_it_asks_for_input_and_its_saves_last_over_a_restart(page):
    source = (
        "file = open('names.txt', 'a+')\nfile.write(input('Name? '))\nfile.seek(0)\n"
        "print('Seen:', file.read())"
    )
    new_game(page, source)
    for name, seen in ("Al", "Seen: Al"), ("Bo", "Seen: AlBo"):
        page.wait(lambda: page.text("#lab-console").endswith("Name?"), "the question")
        page.wait(ON_SHOW)
        page.find("#lab iframe").click()
        with inside(page):
            page.wait("document.activeElement.tagName === 'INPUT'")
        type_keys(page, name, "\n")
        shows(page, "#lab-console", seen)
        shows(page, "#lab-note", "has ended")
        click(page, "Restart")


ZERO = """WIDTH, HEIGHT = 400, 200
hero = Actor("hero", topleft=(0, 0))
def update():
    hero.x += 400 * keyboard.right
def draw():
    screen.fill((4, 5, 6))
    hero.draw()
    screen.draw.text("Go", (50, 50), sysfontname="arial")
"""
ARRAYS = "pygame.surfarray.array3d(screen)[0, 0] * 0 + numpy.arange(3)"


def test_pygame_zero_and_numpy_are_fetched_only_for_code_that_uses_them(page):
    sky_turns(new_game(page, program()), (1, 2, 3))
    assert not [name for name in page.host.requests if "numpy" in name or "zero" in name]
    write(
        page,
        ZERO.replace('Actor("hero", topleft=(0, 0))', "Rect(0, 0, 9, 9)").replace(
            "hero.draw()", ""
        ),
    )
    sky_turns(page, (4, 5, 6))
    write(page, program("import numpy", ARRAYS))
    sky_turns(page, (0, 1, 2))
    write(page, game(top="import numpy", colour="numpy.arange(3, 6).tolist()"))
    sky_turns(page, (3, 4, 5))
    paste(page, "3, 6", "4, 7")
    sky_turns(page, (4, 5, 6))


def test_a_part_that_is_not_compiled_yet_is_waited_for(page, site):
    whole = json.loads((site / LISTING).read_bytes())
    lacking = {name: part for name, part in whole["parts"].items() if "numpy" not in name}
    page.host.pages[LISTING] = json.dumps({"parts": lacking, "isCompiling": False})
    new_game(page, program("import numpy", ARRAYS))
    shows(page, "#lab-note", "built without NumPy")
    page.host.pages[LISTING] = json.dumps({"parts": lacking, "isCompiling": True})
    click(page, "Restart")
    shows(page, "#lab-note", "still compiling NumPy")
    del page.host.pages[LISTING]
    sky_turns(page, (0, 1, 2))
    assert not page.text("#lab-note")


def test_a_shared_program_has_touch_pads_and_reaches_nothing(page):
    held = "(9, 9, 9) if pygame.key.get_pressed()[pygame.K_SPACE] else (1, 2, 3)"
    with listening() as from_python, listening() as sandboxed:
        spy = SPY.replace('sys.modules["loopcade_stage"]', 'sys.modules["loopcade_console"]')
        spy = f"URL = 'http://{from_python.targets[0]}/python'{spy}"
        page.phone(360, 740, 1).open(link_to(program(spy, f"'red' if found else {held}")))
        sky_turns(page, (1, 2, 3))
        page.wait(ON_SHOW)
        page.touch("Start", centre(page, ".pad[data-action=Space]"))
        sky_turns(page, (9, 9, 9))
        page.touch("End")
        with inside(page):
            assert page.js(TRY, *sandboxed.targets, "data") == []
            assert "borrowedWebrtc" not in page.js(TRY, *sandboxed.targets, "network")
        page.frames(30)
        assert from_python.heard == set()
        assert sandboxed.heard <= {"connection"}  # as in test_lab_sandbox.py


def test_a_shared_game_has_what_its_step_imports_before_it_is_tapped(page):
    body = "if keys['Pointer']: import colorsys; return State(5)"
    link = share(new_game(page, game(body)))
    with hosting(page.host.folders[""]) as friends:
        page.open(link.replace(page.host.url, friends.url))
        page.wait(lambda: any("/library-" in name for name in friends.requests), "the library")
        page.wait(lambda: not page.text("#lab-cover"))
        page.until(lambda now: now["tick"] > 5)
        page.find("#lab iframe").click()
        page.until(lambda now: now["state"]["x"] == 5)


def sizes(manifest):
    """Of the runtime's parts, unpacked."""
    runtime = ("python", "glue", "core", "deferred", "library")
    return {
        name: part["size"] for name, part in manifest["parts"].items() if name.startswith(runtime)
    }


SAVES = """import os
from parts.paint import RED
runs = os.path.getsize("runs.txt") if os.path.exists("runs.txt") else 0
with open("runs.txt", "a") as file: file.write("x")
green = pygame.image.load("Art\\\\héros (1).png").get_at((0, 0)).g
pygame.key.get_pressed()[pygame.K_LEFT]"""
PROJECTS = {
    "plain": {
        "main.py": program(SAVES, "(RED, green, 6 + runs)").encode(),
        "parts/paint.py": b"RED = 4",
        "art/héros (1).png": png((0, 5, 0)),
    },
    "zero": {
        "main.py": ZERO.encode(),
        "images/hero.png": png("red"),
        "loopcade.toml": b'id = "Zero"\npads = ["KeyQ"]\nicon = "images/hero.png"',
    },
    "numpy": {"main.py": program("import numpy", "numpy.arange(4, 7)").encode()},
    "step": {
        "main.py": game(top="from paint import SKY", colour="SKY").encode(),
        "paint.py": b"from game.lab.kit import sprite_size\nSKY = 4, 5, 6\nsprite_size('pip')",
    },
}


@pytest.mark.parametrize("kind", PROJECTS)
def test_a_published_game_is_what_the_command_line_would_build(page, tmp_path, kind):
    with zipfile.ZipFile(tmp_path / "mine.zip", "w") as archive:
        for name, data in PROJECTS[kind].items():
            archive.writestr(name, data)
        archive.extractall(tmp_path / "mine")
    downloads_go_to(page, tmp_path)
    pick(new_game(page, game()), "project", tmp_path / "mine.zip")
    sky_turns(page, (4, 5, 6))
    click(page, "Publish")
    page.downloaded(tmp_path / "mine site.zip")
    zipfile.ZipFile(tmp_path / "mine site.zip").extractall(tmp_path / "site")
    ours = manifest_in((tmp_path / "site/index.html").read_bytes())
    built = manifest_in(site_files(tmp_path / "mine")["index.html"])
    assert sizes(ours) == sizes(built)
    assert ours["project"]["pads"] == built["project"]["pads"]
    if kind == "zero":
        assert ours["project"]["id"] == built["project"]["id"]
        assert Image.open(tmp_path / "site/icon-192.png").getpixel((96, 9)) == (255, 0, 0, 255)

    build_site(tmp_path / "built", tmp_path / "mine")
    for folder in "built", "site":
        with hosting(tmp_path / folder) as host:
            page.open(host.url).wait(lambda: page.pixel(398, 1) == (4, 5, 6), f"the {folder} game")
            if kind == "plain":
                page.wait("performance.getEntriesByName('offline-ready')[0]")
                page.reload().wait(lambda: page.pixel(398, 1) == (4, 5, 7), "its save")
