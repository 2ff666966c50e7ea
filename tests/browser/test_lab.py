"""The Lab, used as a learner uses it."""

import time

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from game.lab.lessons import source_of
from tests.browser.lab import (
    SKY,
    VIEW,
    WALK,
    centre,
    click,
    code,
    enter,
    inside,
    new_tab,
    opened,
    paste,
    pixel,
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
    assert page.state()["scene"] == "walk"

    retype(page, SKY, "(9, 8, 70)  # add a dad")
    type_keys(page, Keys.LEFT, Keys.LEFT)
    sky_turns(page, (9, 8, 70))
    assert x_of(page) == x  # the state is kept, and none of those keys reached the game

    retype(page, "state.x", "state.z")
    shows(page, "#lab-status", "no attribute 'z'")
    shows(page, ".mistake", "x = state.z")
    tick = page.state()["tick"]
    page.until(lambda now: now["tick"] > tick + 5)
    assert pixel(page, 400, 400) == (9, 8, 70)
    retype(page, "state.z", "state.x")
    shows(page, "#lab-status", "Running")
    assert page.text(".mistake") is None

    click(page, "Pause")
    page.find("#lab-scrub").send_keys(Keys.HOME)
    page.until(lambda now: (now["paused"], now["tick"], now["state"]["x"]) == (True, 0, 100))
    page.wait(lambda: pixel(page, 101, 60) == (230, 35, 35), "the player, where it began")

    opened(page.reload())
    sky_turns(page, (9, 8, 70))
    assert "add a dad" in code(page)


def test_players_fetch_none_of_it_and_the_menu_leads_there_and_back(page):
    page.open().wait("performance.getEntriesByType('resource').some(r => /_tunes/.test(r.name))")
    fetched = [page.host.folders[""] / name for name in page.host.requests]
    assert not any("library" in path.name for path in fetched)
    assert not any(b"cm-gutters" in path.read_bytes() for path in fetched if path.is_file())
    page.press("ArrowDown", "ArrowDown")
    menu = page.js("return loopcade.command({type: 'screen'})")
    assert menu["buttons"][menu["focus"]]["label"] == "Lab"
    page.press("Enter")
    assert opened(page).driver.current_url.endswith("?lab=walk")
    page.driver.back()
    page.wait("!document.querySelector('#lab')")
    assert page.ready().state()["scene"] == "menu"
    page.driver.forward()
    assert opened(page).state()["scene"] == "walk"
    click(page, "← Arcade")
    page.wait("!location.search")
    assert page.ready().state()["scene"] == "menu"


def test_stepping_marks_changes_and_the_ruler_counts_up(page):
    enter(page, "?lab=scroll&page=predict")
    assert page.state()["state"]["obstacle_x"] == 300
    type_keys(page, "...")
    page.until(lambda now: now["tick"] == 3)
    ActionChains(page.driver).click_and_hold(page.find("#lab-scrub")).move_by_offset(
        90, 0
    ).release().perform()
    page.until(lambda now: now["tick"] == 3)
    page.wait("document.querySelector('#lab-game.focused')")
    type_keys(page, ",")
    shows(page, "#lab-state .changed", "obstacle_x290280")
    page.find("#lab-forward").click()
    page.until(lambda now: (now["tick"], now["state"]["obstacle_x"]) == (3, 270))
    assert [pixel(page, x, 10) for x in (269, 270)] == [(247, 244, 236), (230, 35, 35)]
    with inside(page):
        canvas = page.find("#canvas").rect
    canvas["y"] += page.find("#lab iframe").rect["y"]
    low, *_, high = page.driver.find_elements(By.CSS_SELECTOR, "#lab-ruler .y")
    assert (low.text, high.text) == ("0", "200")
    for mark, y in ((low, canvas["y"] + canvas["height"]), (high, canvas["y"])):
        assert mark.rect["y"] + mark.rect["height"] / 2 == pytest.approx(y, abs=2)
    shows(page, "#lab-metrics", "fps")
    click(page, "main.py")
    shows(page, "#lab-reading", "while loop.running")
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


def test_a_verdict_is_about_the_code_in_the_editor_and_show_me_earns_no_tick(page):
    def check(verdict, ticks):
        click(page, "Check")
        shows(page, "#lab-verdict", verdict)
        assert page.js("return document.querySelectorAll('#lab-pages .solved').length") == ticks

    enter(page, "?lab=walk&page=canvas")
    click(page, "Show me")
    check("came from Show me", 0)
    paste(page, "clear(SKY)", "clear(SKY)  # mine")
    assert page.text("#lab-verdict") == ""
    opened(page.reload())
    click(page, "Reset")
    with page.holding("ControlLeft"):
        page.press("KeyZ")
    assert "# mine" in code(page)
    check("came from Show me", 0)
    click(page, "Reset")
    assert page.text("#lab-verdict") == ""
    paste(page, "clear(BLACK)", "clear(SKY)  # all mine")
    check("That works", 1)

    click(page, "Next →")  # the learner's own code goes on to the next step
    shows(page, "#lab-title", "Step 2")
    assert "# all mine" in code(page)
    assert page.driver.current_url.endswith("?lab=walk&page=rectangle")


def test_restarts_and_edits_add_no_ticks_and_reset_can_be_undone(page):
    enter(page, "?lab=bounce")
    paste(page, "1 / 60", "0.1")
    for _ in range(4):
        click(page, "Restart")
    seconds, moved = page.js("""
        const x = async () => (await loopcade.command({type: "state"})).state.x;
        const [began, from] = [performance.now(), await x()];
        let now;
        while ((now = await x()) < from + 20) await new Promise(requestAnimationFrame);
        return [(performance.now() - began) / 1000, now - from];
    """)
    assert moved / 2 <= seconds / 0.1 + 2  # a busy machine can only make it slower
    click(page, "Reset")
    assert code(page) == source_of("bounce")
    click(page, "Undo")
    assert "TICK_SECONDS = 0.1" in code(page)


def test_print_imports_and_endless_loops(page):
    page.host.before_load("delete Navigator.prototype.serviceWorker")
    repair = page.host.spoil("library", lambda _: None)
    enter(page)
    modules = "import colorsys, decimal, fractions, heapq, json, random, statistics"
    paste(page, "SPEED = 4", f"{modules}\nSPEED = 4\nprint('<b>', fractions.Fraction(2, 4))")
    shows(page, "#lab-notices", "could not be downloaded")
    repair()
    click(page, "Try again")
    shows(page, "#lab-console", "<b> 1/2")
    page.wait(lambda: any("1/2" in line for line in page.console()), "the browser's console")
    endless = "while True:\n        try: x = 1\n        except: pass"
    paste(page, "x = state.x", endless)
    shows(page, "#lab-status", "Is it endless?")
    shows(page, ".mistake", "while True:")
    paste(page, endless, "x = step(state, keys)")
    shows(page, "#lab-status", "RecursionError")
    page.find("#lab iframe").click()
    with page.holding("KeyA"):
        page.until(lambda now: now["state"]["x"] < 100)


def test_the_switch_keeps_a_hidden_tab_ticking(page):
    page.host.before_load("""
        window.ticks = [];
        document.addEventListener("visibilitychange", async () => {
            ticks.push((await loopcade.command({type: "state"})).tick);
        });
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
    type_keys(page, Keys.TAB * 52)
    reached = set(page.js("return seen"))
    controls = "pause back forward scrub restart reset download main hidden leave new projects"
    assert {"textbox", *(f"lab-{name}" for name in controls.split())} <= reached
    assert code(page) == WALK
    select(page, '"""Walk')
    type_keys(page, Keys.LEFT, Keys.TAB, Keys.ESCAPE, Keys.TAB)
    assert code(page) == "    " + WALK
    assert page.js("return document.activeElement.role") != "textbox"
    select(page, "SPEED")
    with page.holding("ControlLeft"):
        page.press("Enter")
    assert page.js("return document.activeElement.tagName") == "IFRAME"
    assert code(page) == "    " + WALK


def test_completion_the_reference_and_a_key_that_does_not_exist(page):
    enter(page)
    retype(page, "ArrowLeft", "left")
    shows(page, "#lab-status", 'Did you mean "ArrowLeft"?')
    shows(page, ".warned", '"left"')
    for old, typed, offer in (
        ('"left', '"ShiftL', "ShiftLeft"),
        (".draw_rect", ".draw_o", "outline"),
    ):
        retype(page, old, typed)
        shows(page, ".cm-tooltip-autocomplete [aria-selected]", offer)
        page.wait("Date.now() - (window.offered ??= Date.now()) > 100")  # CodeMirror ignores sooner
        page.js("delete window.offered")
        type_keys(page, Keys.ENTER)
    assert 'keys["ShiftLeft"]' in code(page) and "canvas.draw_outline(" in code(page)
    click(page, "Reference")
    page.driver.find_element(By.XPATH, "//summary[contains(., 'draw_sprite')]").click()
    assert "fennec" in page.find("#lab-reference [open] pre").text
    untranslated = "return document.querySelector(arguments[0]).closest('[translate=no]') !== null"
    for selector in ".cm-content", "#lab-state", "#lab-console", "#lab-text code", "pre":
        assert page.js(untranslated, selector), selector


def test_on_a_phone_the_picture_its_pads_and_the_edited_line_are_in_view(page):
    def in_view(height):
        """Each is on the screen, with nothing drawn over it."""
        caret = page.js(f"return {VIEW}.coordsAtPos({VIEW}.state.selection.main.head)")
        spots = [
            (centre(page, "#canvas"), "iframe"),
            (centre(page, ".pad[data-action=ArrowRight]"), "iframe"),
            ((caret["left"] + 1, caret["top"] + 8), ".cm-line"),
        ]
        found = "return document.elementFromPoint(...arguments[0])?.closest(arguments[1])"
        return all(spot[1] < height and page.js(found, spot, what) for spot, what in spots)

    enter(page.phone(360, 740, 1))
    page.find("#lab-summary").click()  # folds the lesson's text
    page.wait(lambda: in_view(740), "all three on the first screen")
    page.touch("Start", centre(page, ".pad[data-action=ArrowRight]"))
    shows(page, "#lab-keys", '"ArrowRight"True')
    page.until(lambda now: now["state"]["x"] > 100)
    page.touch("End")
    select(page, "canvas.draw_rect")
    page.resize(360, 400, mobile=True)  # what a keyboard leaves
    page.wait(lambda: in_view(400), "all three above the keyboard")
    page.resize(360, 740, mobile=True)
    page.js(f"{VIEW}.contentDOM.blur(); {VIEW}.scrollDOM.scrollLeft = 200; lab.scrollTop = 0")
    click(page, "Try an exercise →")
    page.wait("location.search.includes('page')")
    sideways = f"return [lab.scrollWidth, lab.scrollLeft, {VIEW}.scrollDOM.scrollLeft]"
    assert page.js(sideways) == [360, 0, 0]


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
    return [...lab.querySelectorAll(":not(style)")].filter(hasText).map((element) => {
        const ratio = light(rgba(getComputedStyle(element).color)) / light(behind(element));
        return [Math.max(ratio, 1 / ratio), element.textContent];
    });
"""


def test_all_text_has_a_contrast_of_4_5(page):
    enter(page, "?lab=bounce&page=edge")
    click(page, "Show me")
    click(page, "Check")
    shows(page, "#lab-verdict", "Show me")
    ratios = page.js(CONTRASTS)
    paste(page, "SIZE = 50", "SIZE = = 50  # wrong")
    shows(page, ".mistake", "wrong")
    click(page, "Check")
    click(page, "Pause")
    click(page, "New game")
    ratios += page.js(CONTRASTS)
    assert len(ratios) > 200
    assert [text for ratio, text in ratios if ratio < 4.5] == []


def test_a_step_sees_held_keys_but_not_tapped_ones_and_a_right_click_lets_go(page):
    click(enter(page), "Pause")
    page.press("ArrowLeft")
    first = page.until(lambda now: now["paused"])["tick"]
    with page.holding("ArrowRight"):
        shows(page, "#lab-keys", '"ArrowRight"True')
        for _ in range(3):
            page.find("#lab-forward").click()
        assert page.until(lambda now: now["tick"] == first + 3)["state"]["x"] == 112
        ActionChains(page.driver).context_click(page.find("#lab-pause")).perform()
        shows(page, "#lab-keys", '"ArrowRight"False')


def test_forced_colours_show_what_is_selected(page):
    media = "Emulation.setEmulatedMedia"
    forced = [{"name": "forced-colors", "value": "active"}]
    page.cdp(media, (media, {"features": []}), features=forced)
    enter(page)

    def picture(selector):
        return page.find(selector).screenshot_as_png

    select(page, "Walk")
    before = picture(".cm-line")
    select(page, "hold an arrow")
    assert picture(".cm-line") != before
    chosen = picture("#lab-panels-tab"), picture("#lab-lessons a")
    click(page, "Reference")
    click(page, "bounce")
    shows(page, "#lab-modules", "bounce")
    assert picture("#lab-panels-tab") != chosen[0] and picture("#lab-lessons a") != chosen[1]
