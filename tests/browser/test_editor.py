"""The level editor in the built page, with a real mouse, keyboard and fingers."""

from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser.arcade import click, command, visit_another_tab, wait_for_menu
from tests.browser.harness import browse


def in_window(page, x, y):
    canvas = page.box("#canvas")
    scale = canvas["width"] / page.js("return canvas.width")
    return canvas["left"] + x * scale, canvas["bottom"] - y * scale


def button(page, name):
    page.frames(3)
    box = command(page, "layout")["buttons"][name]
    return in_window(page, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def cell(page, column, row):
    origin = command(page, "layout")["origin"]
    size = origin["width"]
    return in_window(page, origin["x"] + (column + 0.5) * size, origin["y"] + (row + 0.5) * size)


def drag(page, *points, held="left"):
    steps = [("Moved", points[0]), ("Pressed", points[0]), *(("Moved", p) for p in points[1:])]
    for kind, (x, y) in [*steps, ("Released", points[-1])]:
        page.cdp(
            "Input.dispatchMouseEvent", type=f"mouse{kind}", x=x, y=y, button=held, clickCount=1
        )
    page.frames(3)


def editing(page):
    return page.state()["state"]


def row(page, number):
    return editing(page)["text"].split("\n")[-1 - number]


def test_a_level_is_made_named_cleared_kept_and_sent_to_a_friend(page):
    page.init_script("(navigator.clipboard ?? {}).writeText = async (t) => { window.copied = t; };")
    page.open()
    click(page, "Make levels")
    page.until(lambda state: state["scene"] == "editor")
    drag(page, cell(page, 4, 6), cell(page, 9, 6))
    drag(page, cell(page, 5, 6), cell(page, 6, 6), held="right")
    assert row(page, 6)[3:11] == "-X--XXX-"
    with page.holding("ControlLeft"):
        page.press("KeyZ")
    assert row(page, 6)[3:11] == "-XXXXXX-"

    drag(page, button(page, "start"))
    with page.holding("ArrowRight"):
        time = page.wait(lambda: editing(page)["cleared_in"], "the win")
    page.press("Space")  # one jump too many
    assert editing(page)["cleared_in"] == time
    drag(page, button(page, "menu"))
    click(page, "Rename")
    page.wait("document.querySelector('#typed')")
    page.find("#typed").send_keys("x" * 45 + "\n")
    page.wait("document.querySelector('dialog')?.textContent.includes('Too long by 5')")
    assert page.js("return [typed.selectionStart, typed.selectionEnd]") == [40, 45]
    page.find("#typed").clear()
    page.find("#typed").send_keys("Zoë's <b>hill</b>\n")
    text = page.until(lambda state: "Zoë" in state["state"]["text"])["state"]["text"]

    page.reload().until(lambda state: state["scene"] == "editor")
    assert (editing(page)["text"], editing(page)["cleared_in"]) == (text, time)
    drag(page, button(page, "share"))
    link = page.wait("window.copied")
    page.js("localStorage.clear()")
    page.open(link)
    assert wait_for_menu(page, "Zoë's <b>hill</b>")["headline"] == time
    click(page, "Race the ghost")
    page.until(lambda state: state["scene"] == "platformer" and not state["paused"])


def test_a_double_click_plays_and_a_second_tab_is_followed(page):
    page.open("?scene=editor").until(lambda state: state["scene"] == "editor")
    drag(page, cell(page, 4, 6))
    address = page.wait("!location.search.includes('new') && location.search")

    def paint_there():
        page.open(address).until(lambda state: state["scene"] == "editor")
        before = page.js("return JSON.stringify(localStorage)")
        drag(page, cell(page, 6, 6))
        page.wait(lambda: page.js("return JSON.stringify(localStorage)") != before, "the save")

    visit_another_tab(page, paint_there)
    page.wait(lambda: row(page, 6)[4:7] == "X-X", "the other tab's piece")
    assert page.text("#voice").startswith("Changed in another tab")
    mouse = ActionBuilder(page.driver)
    mouse.pointer_action.move_to_location(*map(round, button(page, "play"))).double_click()
    mouse.perform()
    page.until(lambda state: state["state"]["run"] and state["state"]["run"]["ticks"] > 30)


def test_a_phone_on_its_side_gets_buttons_for_a_finger(page):
    page.resize(568, 320).open("?scene=editor").until(lambda state: state["scene"] == "editor")
    scale = page.box("#canvas")["width"] / 800
    boxes = command(page, "layout")["buttons"].values()
    assert min(min(box["width"], box["height"]) for box in boxes) * scale >= 44


def test_fingers_paint_pan_turn_the_phone_play_and_return(site):
    with browse(site) as page:  # after gestures, Chromium can send a later page no touches
        page.phone().open("?scene=editor").until(lambda state: state["scene"] == "editor")
        page.tap(*button(page, "piece o"))
        page.touch("Start", cell(page, 4, 4))
        page.touch("Move", cell(page, 7, 4))
        page.touch("End")
        page.wait(lambda: "oooo" in row(page, 4), "the stroke")

        text, (x, y) = editing(page)["text"], cell(page, 9, 6)
        page.touch("Start", (x, y), (x + 60, y))
        for step in range(1, 9):
            page.touch("Move", (x - 10 * step, y), (x + 60 - 10 * step, y))
        page.touch("End")
        page.wait(lambda: cell(page, 9, 6)[0] < x - 60, "the pan")
        assert editing(page)["text"] == text

        page.phone(844, 390).wait("canvas.width > canvas.height")
        page.tap(*button(page, "play"))
        page.wait("document.querySelector('[data-action=primary]')")
        assert editing(page)["run"]["player"]["x"] // 32 == 7
        page.until(lambda state: state["state"]["run"]["ticks"] > 30)  # or it is a double tap
        page.tap(*page.centre("[data-action=edit]"))
        page.wait("!document.querySelector('[data-action=primary]')")
        assert editing(page)["text"] == text
