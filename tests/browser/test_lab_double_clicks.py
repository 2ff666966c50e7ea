"""The second half of a double click never lands on what the first half put under the pointer."""

import time

import pytest
from selenium.webdriver import ActionChains

from tests.browser.lab import SKY, click, enter, paste, pick, shows

FILES = "return [...document.querySelectorAll('#lab-files .own')].map((file) => file.title)"
BETWEEN_CLICKS_SECONDS = 0.2  # As a person clicks. The page is drawn anew in that time.


def with_mouse(page, x, y):
    for count in 1, 2:
        for kind in "mousePressed", "mouseReleased":
            page.cdp(
                "Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=count
            )
        time.sleep(BETWEEN_CLICKS_SECONDS)


def with_finger(page, x, y):
    """As on a phone that does not count taps."""
    page.js("""
        window.counted ??= Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail").get;
        Object.defineProperty(UIEvent.prototype, "detail", {
            get() { return Math.min(window.counted.call(this), 1); },
        });
    """)
    began = time.time()
    for tap in 0, 1:
        for kind, points in ("touchStart", [{"x": x, "y": y}]), ("touchEnd", []):
            at = began + tap * BETWEEN_CLICKS_SECONDS  # However busy the machine is.
            page.cdp("Input.dispatchTouchEvent", type=kind, touchPoints=points, timestamp=at)
        time.sleep(BETWEEN_CLICKS_SECONDS)


def double_click(page, selector, how=with_mouse):
    page.js("document.querySelector(arguments[0]).scrollIntoView({block: 'center'})", selector)
    page.frames()
    how(page, *page.centre(selector))


@pytest.mark.parametrize("how", [with_mouse, with_finger])
def test_one_file_is_removed_and_undo_brings_back_all_that_were(page, tmp_path, how):
    for name in "abc":
        (tmp_path / f"{name}.txt").write_text(name)
    if how is with_finger:
        page.phone(390, 844, 1)
    pick(enter(page, "?lab=new"), "file", *sorted(tmp_path.glob("*.txt")))
    page.wait(lambda: len(page.js(FILES)) == 3)
    double_click(page, "#lab-files .remove", how)
    page.wait(lambda: page.js(FILES) == ["b.txt", "c.txt"])
    page.js("document.querySelector('#lab-files .remove').click()")
    shows(page, "#lab-notices", "Removed a.txt, b.txt.")
    double_click(page, "#lab-notices button", how)
    page.wait(lambda: page.js(FILES) == ["a.txt", "b.txt", "c.txt"])


def test_one_earlier_version_is_deleted_and_only_by_a_second_decision(page):
    enter(page)
    for colour in "(1, 1, 1)", "(2, 2, 2)":
        paste(page, SKY, colour)
        click(page, "Reset")
    double_click(page, "#lab-earlier")  # The second click would close the dialog.
    double_click(page, ".version button:last-child")
    assert page.js("return document.querySelectorAll('.version').length") == 2
    double_click(page, ".version .danger")
    shows(page, ".version", "(1, 1, 1)")
    assert "Delete for good" not in page.text("#lab-dialog")


def test_one_game_is_deleted_for_good(page):
    deleted = "document.querySelectorAll('.projects .deleted').length"
    click(enter(page, "?lab=new"), "My games")
    click(page, "Copy")
    shows(page, ".projects", "My game 2")
    for count in 1, 2:
        double_click(page, f".projects li:nth-child({count}) > :last-child")
        page.wait(f"{deleted} === {count}")
    double_click(page, ".projects .danger")
    page.wait(f"{deleted} === 1")


def test_a_button_that_stays_takes_both_clicks(each_page):
    click(enter(each_page), "Pause")
    shows(each_page, "#lab-pause", "Play")
    tick = int(each_page.text("#lab-tick").split()[1])
    ActionChains(each_page.driver).double_click(each_page.find("#lab-forward")).perform()
    each_page.wait(lambda: each_page.text("#lab-tick") == f"tick {tick + 2}")
