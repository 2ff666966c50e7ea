"""The Lab's drafts: kept, downloaded, and never lost or run by surprise."""

import json
import subprocess
import sys

import pytest

from tests.browser.lab import (
    DRAFT,
    SKY,
    WALK,
    click,
    code,
    enter,
    new_tab,
    opened,
    paste,
    shows,
    sky_turns,
    stored,
)
from web.project import ROOT


def test_after_a_hang_the_draft_opens_but_does_not_run(page):
    enter(page)
    # Five seconds that Python cannot break into, so that the browser lives to tell.
    paste(page, SKY, "(1, 2, 3); import time; time.sleep(5)")
    sky_turns(page, (1, 2, 3))
    opened(page.reload())
    shows(page, "#lab-notices", "has not been run")
    paste(page, "sleep(5)", "sleep(0)")
    page.frames(20)
    assert page.pixel(400, 400) == (181, 232, 255)
    click(page, "Run it")
    sky_turns(page, (1, 2, 3))


def test_a_downloaded_draft_runs_natively(page, tmp_path):
    undo = "Browser.setDownloadBehavior", {"behavior": "default"}
    page.cdp(undo[0], undo, behavior="allow", downloadPath=str(tmp_path))
    paste(enter(page), "SPEED = 4", "SPEED = 7  # é")
    click(page, "Download")
    page.wait((tmp_path / "walk.py").exists, "the file")
    options = "--headless", "--ticks", "2", "--hold", "KeyD", "--lesson", tmp_path / "walk.py"
    report = subprocess.check_output([sys.executable, ROOT / "main.py", *options])
    assert json.loads(report)["state"]["x"] == 114


def test_code_that_reset_replaced_can_be_brought_back_on_a_later_visit(page):
    paste(enter(page), SKY, "(1, 2, 3)")
    click(page, "Reset")
    assert code(opened(page.reload())) == WALK
    click(page, "Bring it back")
    sky_turns(page, (1, 2, 3))
    assert "earlier code" not in opened(page.reload()).text("#lab-notices")


def test_two_tabs_never_overwrite_each_other(page):
    first = page.driver.current_window_handle
    paste(enter(page), SKY, "(1, 1, 1)")
    page.find("#lab-hidden").click()  # so that it still holds its mark
    second = new_tab(page)
    sky_turns(enter(page), (1, 1, 1))
    paste(page, "(1, 1, 1)", "(2, 2, 2)")
    page.driver.switch_to.window(first)
    shows(page, "#lab-notices", "Another tab")
    paste(page, "(1, 1, 1)", "(3, 3, 3)")
    assert "(2, 2, 2)" in stored(page)["source"]
    click(page, "Keep mine")
    page.driver.switch_to.window(second)
    shows(page, "#lab-notices", "Another tab")
    click(page, "Load theirs")
    sky_turns(page, (3, 3, 3))


def test_a_draft_from_a_newer_lab_is_left_alone_and_a_link_runs_no_code(page):
    page.host.before_load(f"localStorage.setItem('{DRAFT}', '{{\"version\": 2}}')")
    enter(page, "?lab=print(1)&page=<b>&source=print(1)&code=print(1)")
    assert (code(page), page.text("#lab-console")) == (WALK, "")
    shows(page, "#lab-notices", "newer Lab")
    paste(page, SKY, "(1, 1, 1)")
    sky_turns(page, (1, 1, 1))
    assert stored(page) == {"version": 2}
    click(page, "Replace it")
    assert stored(page) == {"version": 1, "source": code(page)}


@pytest.mark.parametrize(
    "breakage",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})",
        "Storage.prototype.setItem = () => { throw new Error('full') }",
    ],
    ids=["denied", "full"],
)
def test_without_storage_it_works_and_says_so(page, breakage):
    page.host.before_load(breakage)
    paste(enter(page), SKY, "(1, 1, 1)")
    sky_turns(page, (1, 1, 1))
    shows(page, "#lab-notices", "Download your code")
    click(page, "bounce")
    click(page, "walk")
    sky_turns(page, (1, 1, 1))
    click(page, "Reset")  # or the browser would ask before leaving
