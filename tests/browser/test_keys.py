"""The keyboard, focus and gamepads."""

from selenium.webdriver import ActionChains

from tests.browser.arcade import held, menu, visit_another_tab, wait_for_menu
from tests.browser.browsers import WINDOW

EMBED = """<body style="height: 4000px"><input id="outside">
<iframe src="{}?scene=walk" width="800" height="450"></iframe>"""


def raw_key(page, kind, code, key, **more):
    page.cdp("Input.dispatchKeyEvent", type=kind, code=code, key=key, **more)


def walks_right(page):
    x = page.state()["state"]["x"]
    with page.holding("ArrowRight"):
        page.frames(6)
    return page.state()["state"]["x"] > x


def test_one_press_on_the_menu_starts_a_game_that_takes_keys(each_page):
    page = each_page.open()
    page.press("Enter")
    start = page.until(lambda state: state["scene"] == "platformer")["state"]["player"]["x"]
    with page.holding("ArrowRight"):
        page.until(lambda state: state["state"]["player"]["x"] > start + 30)
    page.press("Escape")
    assert (menu(page), page.state()["paused"]) == ("Paused", True)


def test_nothing_is_held_after_leaving_the_tab(page):
    page.open("?scene=platformer")
    raw_key(page, "keyDown", "ArrowRight", "ArrowRight")
    page.wait(lambda: held(page) == ["ArrowRight"])
    visit_another_tab(page)  # the release happens there, so this page never hears of it
    wait_for_menu(page, "Paused")
    assert held(page) == []


def test_keys_work_by_position_on_azerty_and_dvorak(page):
    page.open("?scene=walk")
    for code, typed, moved in (("KeyD", "e", 104), ("KeyA", "q", 100), ("KeyQ", "a", 100)):
        page.js(
            """for (const type of ["keydown", "keyup"])
              canvas.dispatchEvent(new KeyboardEvent(type, {...arguments[0], bubbles: true}))""",
            {"code": code, "key": typed},
        )
        page.frames(6)
        assert page.state()["state"]["x"] == moved


def test_the_browser_and_other_fields_keep_their_keys(page):
    page.open("?scene=walk")
    page.js("""window.taken = [];
        addEventListener("keydown", (event) => event.defaultPrevented && taken.push(event.code));
        document.body.append(Object.assign(document.createElement("input"), {id: "field"}))""")
    for code, more in (("Tab", {}), ("F5", {}), ("KeyL", {"modifiers": 2})):
        page.js("canvas.focus()")
        raw_key(page, "rawKeyDown", code, code, **more)
        raw_key(page, "keyUp", code, code)
    page.js("canvas.focus()")
    page.press("ArrowUp", "Tab")
    assert page.js("return document.activeElement.id") != "canvas"
    page.js("field.focus()")
    page.press("KeyD", "Space", "KeyD", "ArrowLeft", "KeyM")
    assert page.js("return [field.value, taken]") == ["d md", ["ArrowUp"]]
    assert page.state()["state"]["x"] == 100


def test_an_embed_takes_keys_after_each_click_and_never_scrolls_its_page(page):
    page.host.pages["embed.html"] = EMBED.format(page.host.other_origin)
    page.visit("embed.html")
    for _ in range(2):
        page.find("#outside").click()
        page.driver.switch_to.frame(0)
        page.ready()
        assert not walks_right(page)
        ActionChains(page.driver).click(page.find("#canvas")).perform()
        assert walks_right(page)
        page.press("ArrowDown", "Space")
        page.frames(10)
        page.driver.switch_to.default_content()
        assert page.js("return scrollY") == 0


def test_a_hidden_tab_pauses_its_run_and_has_stored_its_score(each_page):
    page = each_page.open("?scene=runner")
    page.until(lambda state: state["state"]["score"] > 0)
    page.driver.minimize_window()  # under a driver, a second tab does not hide WebKit's first
    try:
        page.wait("document.hidden && JSON.stringify(localStorage).includes('runner/endless')")
        tick = page.state()["tick"]
    finally:
        page.driver.set_window_size(*WINDOW)
    wait_for_menu(page, "Paused")
    assert page.state()["tick"] == tick


def test_a_gamepad_is_plugged_in_plays_and_is_unplugged(each_page):
    page = each_page

    def hold(buttons=(), axes=(0, 0)):
        pad = {"index": 1, "connected": True, "mapping": "standard", "axes": axes}
        pad["buttons"] = [{"pressed": number in buttons} for number in range(17)]
        page.js("navigator.getGamepads = () => [null, arguments[0]]", pad)
        page.frames(3)

    page.open()
    hold(axes=(-0.2, 0.2))
    hold(axes=(-0.9, 0))
    hold(buttons=[0])
    start = page.until(lambda state: state["scene"] == "shooter")["state"]["player"]["y"]
    hold(axes=(0, -1))
    page.until(lambda state: state["state"]["player"]["y"] > start + 20)
    assert held(page) == ["StickUp"]
    page.js("navigator.getGamepads = () => [null, null]")
    page.wait(lambda: held(page) == [], "the stick to let go")
