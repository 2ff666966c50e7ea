"""What the page must get right about keyboards, mice and odd gamepads."""

import pytest
from selenium.webdriver import ActionChains

from tests.browser.arcade import click, command, held, menu, wait_for_menu


def mouse(page, kind, place, button="left", buttons=0, **more):
    x, y = place
    details = {"x": x, "y": y, "button": button, "buttons": buttons, "clickCount": 1, **more}
    page.cdp("Input.dispatchMouseEvent", type=f"mouse{kind}", **details)
    page.frames()


def type_key(page, code, key, **more):
    for kind in ("rawKeyDown", "keyUp"):
        page.cdp("Input.dispatchKeyEvent", type=kind, code=code, key=key, **more)
    page.frames(3)


def test_after_tab_a_run_is_paused_or_still_takes_keys(page):
    page.open("?scene=platformer").find("#canvas").click()
    page.press("Tab")
    if not menu(page):
        page.press("Escape")
    wait_for_menu(page, "Paused")


def test_remapping_answers_tab_and_remembers_an_azerty_letter(page):
    page.open("?menu=keys")
    click(page, "Left")
    page.press("Tab")
    page.wait(lambda: "Tab is reserved" in str([page.text("#voice"), command(page, "screen")]))
    type_key(page, "KeyQ", "a")
    wait_for_menu(page, "Keys")
    buttons = wait_for_menu(page.reload(), "Keys")["buttons"]
    assert next(b["value"] for b in buttons if b["label"] == "Left") == "A"


def test_the_browsers_own_menu_leaves_no_key_held(page):
    page.open("?scene=walk")
    # The real menu would take the driver's input too, so these are the events that come before it.
    for target, kind in (("canvas", "mousedown"), ("document.body", "contextmenu")):
        details = f"{{button: 2, shiftKey: {int(kind == 'mousedown')}, bubbles: true}}"
        event = f"{target}.dispatchEvent(new MouseEvent('{kind}', {details}))"
        with page.holding("ArrowLeft"):
            page.wait(lambda: held(page) == ["ArrowLeft"])
            page.js(event)
            page.wait(lambda: held(page) == [], "the key to be let go")


def test_a_mouse_alone_walks_and_jumps_and_sees_pause_in_forced_colours(page):
    media = "Emulation.setEmulatedMedia"
    forced = [{"name": "forced-colors", "value": "active"}]
    page.cdp(media, (media, {"features": []}), features=forced)
    click(page.open(), "Pip's Light")
    page.wait("document.querySelector('[data-action=right]')")
    start = page.until(lambda state: state["tick"] > 30)["state"]["player"]
    right = page.centre("[data-action=right]")
    mouse(page, "Pressed", right, buttons=1)
    mouse(page, "Pressed", right, "right", buttons=3)
    page.until(lambda state: state["state"]["player"]["x"] > start["x"])
    assert held(page) == ["Touch:primary", "Touch:right"]
    mouse(page, "Released", right, buttons=2)
    mouse(page, "Released", right, "right")
    assert held(page) == []
    (x, y), picture = page.centre("[data-action=pause]"), page.screenshot()
    assert picture.getpixel((x - 6, y)) == picture.getpixel((x + 5, y)) != picture.getpixel((x, y))


@pytest.mark.parametrize("first", ["left", "right"])
def test_a_mouse_flies_while_focused_and_gets_its_pads_back_after_a_key(page, first):
    click(page.open(), "Star Tide")
    start = page.until(lambda state: state["tick"] > 30 and state["scene"] == "shooter")
    page.press("KeyM")
    page.wait("!document.querySelector('.pad')")
    x, y = page.centre("#canvas")
    mouse(page, "Pressed", (x, y), buttons=1)
    page.wait("document.querySelector('.right-click')?.textContent === 'Focus'")
    if first == "right":
        mouse(page, "Released", (x, y))
    mouse(page, "Pressed", (x, y), "right", buttons=2 if first == "right" else 3)
    if first == "right":
        mouse(page, "Pressed", (x, y), buttons=3)
    for step in (1, 2, 3):
        mouse(page, "Moved", (x - 20 * step, y), "none", buttons=3)
    left = start["state"]["player"]["x"] - 20
    assert page.until(lambda state: state["state"]["player"]["x"] < left)["state"]["player"][
        "focused"
    ]
    mouse(page, "Released", (x, y), buttons=2)
    page.wait(lambda: held(page) == ["Touch:secondary"], "the ship to stop firing")
    mouse(page, "Released", (x, y), "right")
    page.wait(lambda: held(page) == [], "the focus to end")


def test_the_fullscreen_button_never_lies_on_the_picture(page):
    page.open()
    shown = []
    for size in ((800, 450), (880, 450), (1000, 450), (390, 844), (450, 820)):
        page.resize(*size).frames(6)
        button, canvas = page.box("#fullscreen"), page.box("#canvas")
        assert button["right"] <= canvas["left"] or button["bottom"] <= canvas["top"]
        shown.append(button["width"] > 0)
    assert shown == [False, False, True, True, False]


def test_an_unmapped_gamepad_has_a_d_pad_and_its_own_start(page):
    def hold(buttons=(), hat_x=0):
        pad = {"index": 0, "connected": True, "mapping": "", "id": "045e-028e-X-Box 360 pad"}
        pad["buttons"] = [{"pressed": number in buttons} for number in range(11)]
        pad["axes"] = [0, 0, -1, 0, 0, -1, hat_x, 0]
        page.js("navigator.getGamepads = () => [arguments[0]]", pad)
        page.frames(3)

    page.open("?scene=platformer")
    hold(hat_x=1)
    assert held(page) == ["PadRight"]
    hold([7])
    wait_for_menu(page, "Paused")


def test_an_editor_gets_the_wheel_other_buttons_shortcuts_and_typed_text(page):
    def heard():
        return page.python("import builtins; str(builtins.heard)")

    page.with_python().open("?scene=walk").python("""
import builtins, gc
from game.host.page import PageHost
builtins.heard = []
builtins.host = next(o for o in gc.get_objects() if isinstance(o, PageHost))
host.events = lambda take=host.events: heard.extend(take()) or []
host.capture("editor")
host.capture = lambda what: None""")
    middle = page.centre("#canvas")
    mouse(page, "Wheel", middle, "none", deltaX=0, deltaY=-100)
    mouse(page, "Pressed", middle, "right", buttons=2)
    mouse(page, "Released", middle, "right")
    type_key(page, "KeyW", "Z", modifiers=10)  # Ctrl+Shift+Z on AZERTY
    page.python("host.ask_text('Title', 'Old', 0)")
    ActionChains(page.driver).send_keys("Zoë m\n").perform()
    page.wait(lambda: "Typed(text='Zoë m')" in heard(), "the typed text")
    assert "Wheel(x=0, y=1, command=False)" in heard()
    assert heard().count("button=2") == 2
    assert "down=True, printed='z', shift=True, command=True" in heard()
    assert "code='KeyM'" not in heard().replace("code='KeyM', down=False", "")
