"""The Lab, used as a learner uses it."""

import time
from itertools import pairwise

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.by import By

from game.lab.lessons import source_of
from tests.browser.lab import (
    SKY,
    WALK,
    click,
    code,
    enter,
    new_tab,
    opened,
    paste,
    retype,
    select,
    shows,
    sky_turns,
    type_keys,
    x_of,
)


def test_play_edit_break_rewind_and_come_back(each_page):
    page = enter(each_page)
    assert code(page) == WALK
    with page.holding("ArrowRight"):
        shows(page, "#lab-keys", '"ArrowRight"True')
        page.until(lambda now: now["state"]["x"] > 120)
    shows(page, "#lab-keys", '"ArrowRight"False')
    x = x_of(page)

    retype(page, SKY, "(9, 8, 70)  # add a dad")
    type_keys(page, Keys.LEFT, Keys.LEFT)
    sky_turns(page, (9, 8, 70))
    assert x_of(page) == x  # the state is kept, and none of those keys reached the game

    retype(page, "state.x", "state.z")
    shows(page, "#lab-status", "no attribute 'z'")
    shows(page, ".blamed", "x = state.z")
    tick = page.state()["tick"]
    page.until(lambda now: now["tick"] > tick + 5)
    assert page.pixel(400, 400) == (9, 8, 70)
    retype(page, "state.z", "state.x")
    shows(page, "#lab-status", "Running")
    assert page.text(".blamed") is None

    click(page, "Pause")
    page.find("#lab-scrub").send_keys(Keys.HOME)
    page.until(lambda now: (now["paused"], now["tick"], now["state"]["x"]) == (True, 0, 100))
    page.wait(lambda: page.pixel(101, 60) == (230, 35, 35), "the player, where it began")

    opened(page.reload())
    sky_turns(page, (9, 8, 70))
    assert "add a dad" in code(page)


def test_players_fetch_none_of_it_and_the_menu_leads_there_and_back(page):
    page.open().wait("performance.getEntriesByType('resource').some(r => /sounds/.test(r.name))")
    fetched = [page.host.folders[""] / name for name in page.host.requests]
    assert not any("library" in path.name for path in fetched)
    assert not any(b"cm-content" in path.read_bytes() for path in fetched if path.is_file())
    page.press("ArrowDown", "ArrowDown")
    menu = page.js("return loopcade.command({type: 'screen'})")
    assert menu["buttons"][menu["focus"]]["label"] == "Lab"
    page.press("Enter")
    assert opened(page).driver.current_url.endswith("?lab=walk")
    click(page, "← Arcade")
    page.wait("!location.search")
    assert page.ready().state()["scene"] == "menu"


def test_stepping_marks_changes_and_the_ruler_counts_up(page):
    enter(page, "?lab=scroll&page=predict")
    assert page.state()["state"]["obstacle_x"] == 300
    page.find("#canvas").send_keys("...")
    page.find("#lab-back").click()
    assert page.text("#lab-state .changed") == "obstacle_x290280"
    page.find("#lab-forward").click()
    assert (page.state()["tick"], page.state()["state"]["obstacle_x"]) == (3, 270)
    page.frames()
    assert [page.pixel(x, 10) for x in (269, 270)] == [(247, 244, 236), (230, 35, 35)]
    canvas = page.find("#canvas").rect
    low, *_, high = page.driver.find_elements(By.CSS_SELECTOR, "#lab-ruler .y")
    assert (low.text, high.text) == ("0", "200")
    for mark, y in ((low, canvas["y"] + canvas["height"]), (high, canvas["y"])):
        assert mark.rect["y"] + mark.rect["height"] / 2 == pytest.approx(y, abs=2)
    shows(page, "#lab-metrics", "fps")
    click(page, "main.py")
    shows(page, "#lab-reading", "await asyncio.sleep(0)")
    assert page.find("#lab-reading").is_displayed()


def test_exercises_mark_themselves_and_keep_their_own_drafts(page):
    enter(page, "?lab=scroll&page=predict")
    page.find("#lab-guess").send_keys("330", Keys.ENTER)
    shows(page, "#lab-verdict", "does not give 330")
    page.find("#lab-guess").send_keys(Keys.BACKSPACE * 3, "270", Keys.ENTER)
    shows(page, "#lab-verdict", "Yes")
    click(page, "Next →")
    click(page, "Check")
    shows(page, "#lab-verdict", "20 px left each tick, not 10")
    retype(page, "SPEED = 10", "SPEED = 20")
    click(page, "Check")
    shows(page, "#lab-verdict", "That works")
    page.driver.back()
    shows(page, "#lab-title", "Predict")
    assert code(page) == source_of("scroll")

    enter(page, "?lab=scroll&page=faster")
    assert "SPEED = 20" in code(page)
    assert page.js("return document.querySelectorAll('#lab-pages .solved').length") == 2
    click(page, "walk")
    click(page, "3")
    click(page, "Show me")
    click(page, "Check")  # this one looks at the picture
    shows(page, "#lab-verdict", "That works")
    assert page.driver.current_url.endswith("?lab=walk&page=y-up")


def test_restarts_and_edits_add_no_ticks_and_reset_can_be_undone(page):
    enter(page, "?lab=bounce")
    paste(page, "1 / 60", "0.1")
    for _ in range(4):
        click(page, "Restart")
    page.frames(3)
    seconds, moved = page.js("""
        const [began, from] = [performance.now(), loopcade.state().state.x];
        while (loopcade.state().state.x < from + 20) await new Promise(requestAnimationFrame);
        return [(performance.now() - began) / 1000, loopcade.state().state.x - from];
    """)
    assert moved / 2 <= seconds / 0.1 + 2  # a busy machine can only make it slower
    click(page, "Reset")
    assert code(page) == source_of("bounce")
    click(page, "Undo")
    assert "TICK_SECONDS = 0.1" in code(page)


def test_print_imports_and_endless_loops(page):
    enter(page)
    modules = "import colorsys, decimal, fractions, heapq, json, random, statistics"
    paste(page, "SPEED = 4", f"{modules}\nSPEED = 4\nprint('<b>', fractions.Fraction(2, 4))")
    shows(page, "#lab-console", "<b> 1/2")
    endless = "while True:\n        try: x = 1\n        except: pass"
    paste(page, "x = state.x", endless)
    shows(page, "#lab-status", "Is it endless?")
    shows(page, ".blamed", "while True:")
    paste(page, endless, "x = step(state, keys)")
    shows(page, "#lab-status", "RecursionError")
    page.find("#canvas").click()
    with page.holding("KeyA"):
        page.until(lambda now: now["state"]["x"] < 100)


def test_the_switch_keeps_a_hidden_tab_ticking(page):
    page.host.before_load("""
        window.ticks = [];
        document.addEventListener("visibilitychange", () => ticks.push(loopcade.state().tick));
    """)
    lab = enter(page, "?lab=bounce").driver.current_window_handle

    def ticks_while_hidden():
        new_tab(page)
        time.sleep(1)
        page.driver.switch_to.window(lab)
        page.wait("ticks.length === 2")
        left, returned = page.js("return ticks.splice(0)")
        return returned - left

    assert ticks_while_hidden() <= 6
    page.find("#lab-hidden").click()
    assert ticks_while_hidden() > 20


def test_tab_reaches_everything_and_indents_only_once_typing(page):
    enter(page)
    page.js("""
        window.seen = [];
        addEventListener("focusin", ({target}) => seen.push(target.id || target.role));
    """)
    type_keys(page, Keys.TAB * 42)
    reached = set(page.js("return seen"))
    controls = "pause back forward scrub restart reset download main hidden leave"
    assert {"canvas", "textbox", *(f"lab-{name}" for name in controls.split())} <= reached
    assert code(page) == WALK
    select(page, '"""Walk')
    type_keys(page, Keys.LEFT, Keys.TAB, Keys.ESCAPE, Keys.TAB)
    assert code(page) == "    " + WALK
    assert page.js("return document.activeElement.role") != "textbox"
    select(page, "SPEED")
    with page.holding("ControlLeft"):
        page.press("Enter")
    assert (page.js("return document.activeElement.id"), code(page)) == ("canvas", "    " + WALK)


def test_it_stacks_on_a_phone(page):
    enter(page.phone(360, 740, 1))
    boxes = [page.find(f"#lab-{name}").rect for name in ("guide", "game", "code", "panels")]
    assert all(a["y"] + a["height"] <= b["y"] for a, b in pairwise(boxes))
    assert page.js("return lab.scrollWidth") == 360
    assert page.find("#lab-state").text.split() == ["x", "100", "y", "50"]
    page.js("document.querySelector('#lab-game').scrollIntoView()")
    page.touch("Start", page.centre(".pad[data-action=right]"))
    page.until(lambda now: now["state"]["x"] > 100)
    page.touch("End")


CONTRASTS = r"""
    const rgba = (text) => text.match(/[\d.]+/g).map(Number);
    const linear = (c) => (c <= 10 ? c / 3295 : ((c / 255 + 0.055) / 1.055) ** 2.4);
    const light = ([r, g, b]) =>
        0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
    const behind = (element) => {
        const colour = rgba(getComputedStyle(element).backgroundColor);
        return colour[3] < 1 ? behind(element.parentElement) : colour;
    };
    const hasText = (element) => [...element.childNodes].some((node) => node.data?.trim());
    return [...lab.querySelectorAll("*")].filter(hasText).map((element) => {
        const ratio = light(rgba(getComputedStyle(element).color)) / light(behind(element));
        return [Math.max(ratio, 1 / ratio), element.textContent];
    });
"""


def test_all_text_has_a_contrast_of_4_5(page):
    enter(page, "?lab=bounce&page=edge")
    click(page, "Show me")
    click(page, "Check")
    ratios = page.js(CONTRASTS)
    paste(page, "SIZE = 50", "SIZE = = 50  # wrong")
    shows(page, ".blamed", "wrong")
    click(page, "Check")
    click(page, "Pause")
    ratios += page.js(CONTRASTS)
    assert len(ratios) > 200
    assert [text for ratio, text in ratios if ratio < 4.5] == []


def test_a_held_key_counts_in_a_clicked_step_and_back_returns_to_the_menu(page):
    page.open().press("ArrowUp", "Enter")
    click(opened(page), "Pause")
    with page.holding("ArrowRight"):
        for _ in range(3):
            page.frames()
            page.find("#lab-forward").click()
    assert x_of(page) == 112
    page.driver.back()
    page.wait("!document.querySelector('#lab')")
    assert page.ready().state()["scene"] == "menu"
