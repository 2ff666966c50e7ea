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
    downloads_go_to,
    enter,
    new_tab,
    opened,
    paste,
    shows,
    sky_turns,
    stored,
    write,
)
from web.locations import ROOT


def test_a_loop_that_python_cannot_stop_costs_neither_the_editor_nor_the_draft(page):
    paste(enter(page), SKY, "(1, 2, 3); import itertools; sum(itertools.count())")
    shows(page, "#lab-notices", "has been stopped")
    shows(page, "#lab-status", "The original code is running")
    sky_turns(page, (181, 232, 255))
    opened(page.reload())
    shows(page, "#lab-notices", "has not been run")
    paste(page, "itertools.count()", "[]")
    page.frames(20)
    sky_turns(page, (181, 232, 255))
    click(page, "Run it")
    sky_turns(page, (1, 2, 3))


def test_a_draft_from_release_0_1_0_opens_and_so_does_the_code_that_its_reset_replaced(page):
    released = json.loads((ROOT / "tests/released/lab-draft-1.json").read_bytes())
    replaced = {DRAFT.replace(":draft", ":replaced-draft"): '{"version":1,"source":"# older"}'}
    page.host.before_load(f"Object.assign(localStorage, {json.dumps(released | replaced)})")
    assert code(enter(page)) == json.loads(released[DRAFT])["source"]
    click(page, "Earlier")
    click(page, "Bring it back")
    assert code(page) == "# older"


def test_a_downloaded_draft_runs_natively(page, tmp_path):
    downloads_go_to(page, tmp_path)
    paste(enter(page), "SPEED = 4", "SPEED = 7  # é")
    click(page, "Download")
    page.downloaded(tmp_path / "walk.py")
    options = "--headless", "--ticks", "2", "--hold", "KeyD", "--lesson", tmp_path / "walk.py"
    report = subprocess.check_output([sys.executable, ROOT / "main.py", *options])
    assert json.loads(report)["state"]["x"] == 114


def test_every_version_that_reset_replaced_can_be_brought_back_on_a_later_visit(page):
    paste(enter(page), SKY, "(1, 2, 3)")
    click(page, "Reset")
    assert code(opened(page.reload())) == WALK
    shows(page, "#lab-notices", "earlier code")
    paste(page, SKY, f"{SKY} ")
    click(page, "Reset")
    click(opened(page.reload()), "Earlier")
    click(page, "Bring it back", within="//article[contains(., '(1, 2, 3)')]")
    sky_turns(page, (1, 2, 3))


def test_reset_keeps_the_model_answer_if_the_learner_typed_it(page):
    click(enter(page, "?lab=walk&page=sprint"), "Show me")
    answer = code(page)
    click(page, "Reset")
    assert not page.find("#lab-earlier").is_displayed()
    write(page, answer)
    click(page, "Reset")
    click(opened(page.reload()), "Bring it back")
    assert code(page) == answer
    click(page, "Check")
    page.wait("document.querySelector('#lab-verdict.right')")


FILL_STORAGE = """
    for (let size = 1 << 22, number = 0; size; ) {
        try { localStorage[`junk${number++}`] = "x".repeat(size) } catch { size >>= 1 }
    }
"""


def test_with_storage_full_reset_leaves_the_stored_draft_until_its_copy_is_safe(page):
    paste(enter(page), SKY, "(1, 2, 3)")
    page.js(FILL_STORAGE)
    click(page, "Reset")
    paste(page, SKY, "(4,)")  # shorter, so this one would fit
    shows(page, "#lab-notices", "off or full")
    assert "(1, 2, 3)" in stored(page)["source"]
    page.js("localStorage.removeItem('junk0')")
    paste(page, "(4,)", "(4, 5, 6)")
    sky_turns(opened(page.reload()), (4, 5, 6))
    click(page, "Earlier")
    shows(page, "#lab-dialog", "(1, 2, 3)")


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
    click(page, "Earlier")
    shows(page, "#lab-dialog", "(2, 2, 2)")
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
    shows(page, "#lab-modules", "bounce")
    click(page, "walk")
    sky_turns(page, (1, 1, 1))
    click(page, "Make it a game")
    shows(page, "#lab-modules", "main.py")
    sky_turns(page, (1, 1, 1))
    shows(page, "#lab-notices", "Download your code")
