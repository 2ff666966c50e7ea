"""The browser's Back and Forward, and the address."""

from game.engine.documents import SharedLevel
from tests.browser import lab
from tests.browser.arcade import choose, drop, menu, real_click, wait_for_menu
from tests.rig import SHORT_LEVEL


def wait_for(page, address, scene, title):
    def place():
        where = page.js("return location.search + location.hash")
        return where.startswith(address) and (bool(where), page.state()["scene"], menu(page))

    page.wait(lambda: place() == (bool(address), scene, title), f"{title} at {address!r}")


def test_history_outlives_a_reload_and_back_leaves_the_page_from_the_main_menu(page):
    home = menu(page.open())
    for label in ("Settings", "Keys"):
        real_click(page, label)
    wait_for(page, "?menu=keys", "menu", "Keys")
    page.js("history.back()")
    wait_for(page, "?menu=settings", "menu", "Settings")
    page.js("history.forward()")
    wait_for(page, "?menu=keys", "menu", "Keys")
    wait_for(page.reload(), "?menu=keys", "menu", "Keys")
    page.press("Escape")
    wait_for(page, "?menu=settings", "menu", "Settings")
    page.press("Escape")
    wait_for(page, "", "menu", home)
    page.js("history.go(2)")
    wait_for(page, "?menu=keys", "menu", "Keys")
    page.js("history.go(-3)")
    page.wait("location.href === 'about:blank'")


def test_a_friends_link_stays_in_the_address_only_while_it_is_on_screen(page):
    home = menu(page.open())
    link = "#" + SharedLevel(SHORT_LEVEL).to_link()
    page.js("location.hash = arguments[0]", link)
    wait_for(page, link, "platformer", None)
    drop(page, SHORT_LEVEL.replace("o", "-"))
    wait_for(page, "#" + SharedLevel(SHORT_LEVEL.replace("o", "-")).to_link(), "platformer", None)
    page.js("history.back()")
    wait_for(page, "", "menu", home)
    page.js("history.forward()")
    wait_for(page, "#loopcade-level", "platformer", "Paused")


def test_back_returns_to_the_lab_from_a_link_that_was_pasted_over_it(page):
    lab.enter(page, "?lab=bounce")
    link = "#" + SharedLevel(SHORT_LEVEL).to_link()
    page.js("location.hash = arguments[0]", link)
    page.wait("!document.querySelector('#lab') && document.querySelector('#cover')?.hidden")
    wait_for(page, link, "platformer", None)
    page.wait("history.state?.depth === 1")  # The main menu's entry is now between the two.
    page.js("history.go(-2)")
    assert lab.opened(page).state()["scene"] == "bounce"


def test_back_from_a_replay_leads_to_its_record_and_forward_and_a_reload_return_to_it(page):
    page.open("?scene=runner&seed=1")
    wait_for_menu(page, "Game over")
    for label in ("Menu", "Replays", "Dune Dash: Endless", "Watch replay"):
        choose(page, label)
    record = "?menu=replays&record=runner/endless", "menu", "Endless"
    wait_for(page, "#loopcade-replay", "runner", None)
    for way, place in (
        ("back()", record),
        ("back()", ("?menu=replays", "menu", "Replays")),
        ("forward()", record),
        ("forward()", ("#loopcade-replay", "runner", "Paused")),
        ("back()", record),
    ):
        page.js(f"history.{way}")
        wait_for(page, *place)
    wait_for(page.reload(), *record)
    choose(page, "Race this run")
    page.wait("history.state.depth === 3")
    assert wait_for_menu(page.reload(), "Game over")["verdict"] == "Dead heat"
    page.js("history.back()")
    wait_for(page, *record)


def test_back_takes_the_box_for_a_levels_name_away(page):
    page.open("?scene=editor").until(lambda state: state["scene"] == "editor")
    page.press("Escape", "Enter")
    choose(page, "Rename")
    page.wait("document.querySelector('#typed') && history.state.depth === 1")
    page.js("history.back()")
    wait_for(page, "", "menu", "Loopcade")
    page.wait("!document.querySelector('#typed')")
