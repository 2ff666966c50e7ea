"""Fingers, and the picture at every size."""

import pytest

from game.engine.rules import TICKS_PER_SECOND
from game.shell.event_handler import DOUBLE_CLICK_SECONDS
from tests.browser.arcade import command, held, place_of, wait_for_menu
from tests.browser.harness import browse

PHONES = [(390, 844, 3), (844, 390, 3), (320, 568, 2), (568, 320, 2)]


@pytest.fixture
def page(site):
    """A browser of its own: after these gestures, Chromium can send a later page no touches."""
    with browse(site) as page:
        yield page


def pad(page, action):
    page.wait(f"document.querySelector('[data-action={action}]')")
    return page.centre(f"[data-action={action}]")


def settles_on(page, *codes):
    page.frames(3)
    return held(page) == sorted(codes)


def test_two_thumbs_count_and_nothing_sticks(page):
    page.phone(844, 390).open("?scene=platformer")
    left, right, jump = (pad(page, action) for action in ("left", "right", "primary"))
    page.touch("Start", right, jump)
    assert settles_on(page, "Touch:right", "Touch:primary")
    page.touch("Move", left, jump)
    assert settles_on(page, "Touch:left", "Touch:primary")
    page.touch("Move", (400, 100), jump)
    assert settles_on(page, "Touch:primary")
    page.touch("Cancel")
    assert settles_on(page)
    page.touch("Start", (400, 100))
    assert settles_on(page, "Pointer")
    page.touch("Cancel")
    assert settles_on(page)


def test_a_double_tap_and_a_long_press_bring_no_zoom_selection_or_menu(page):
    page.phone().open("?scene=walk")
    page.js(
        "window.menus = 0; addEventListener('contextmenu', (e) => menus += !e.defaultPrevented)"
    )
    for x, y in (page.centre("#canvas"), pad(page, "left")):
        page.cdp("Input.synthesizeTapGesture", x=x, y=y, tapCount=2, gestureSourceType="touch")
        page.cdp("Input.synthesizeTapGesture", x=x, y=y, duration=900, gestureSourceType="touch")
    assert page.js("return [visualViewport.scale, String(getSelection()), menus]") == [1, "", 0]
    assert settles_on(page)


def test_pads_are_big_enough_and_clear_of_the_picture_in_every_game(page):
    page.phone().open("?scene=runner")
    for scene in ("platformer", "runner", "shooter"):
        for width, height, ratio in PHONES:
            page.resize(width, height, ratio, mobile=True)
            command(page, "open", scene=scene)
            page.frames(5)
            picture = page.box("#canvas")
            pads = page.js(
                "return [...document.querySelectorAll('.pad')].map(p => p.getBoundingClientRect())"
            )
            assert len(pads) >= 2
            for box in pads:
                assert min(box["width"], box["height"]) >= 48
                assert 0 <= box["left"] < box["right"] <= width
                assert 0 <= box["top"] < box["bottom"] <= height
                beside = box["right"] <= picture["left"] or box["left"] >= picture["right"]
                assert beside or box["bottom"] <= picture["top"] or box["top"] >= picture["bottom"]


def test_pads_show_only_while_touch_is_in_use(page):
    page.phone().open("?scene=platformer")
    pad(page, "pause")
    page.press("ArrowRight")
    assert page.js("return document.querySelectorAll('.pad').length") == 0
    page.tap(200, 300)
    page.tap(*pad(page, "pause"))
    wait_for_menu(page, "Paused")


def test_a_drag_steers_the_ship_and_fires(page):
    start = page.phone().open("?scene=shooter").state()["state"]["player"]["x"]
    page.touch("Start", (200, 600))
    page.touch("Move", (140, 600))
    page.until(lambda state: state["state"]["player"]["x"] < start - 40)
    assert held(page) == ["Pointer"]
    page.touch("End")


def test_at_every_size_the_shape_is_kept_and_taps_land_where_aimed(page):
    page.phone().open()
    for width, height, ratio in [*PHONES, (1280, 720, 1), (700, 900, 1.5)]:
        page.resize(width, height, ratio, mobile=True).frames(5)
        box, (columns, rows) = page.box("#canvas"), page.canvas().size
        assert (columns > rows) == (width > height)
        assert box["width"] / box["height"] == pytest.approx(columns / rows, abs=0.01)
        assert max(box["width"] / width, box["height"] / height) == pytest.approx(1, abs=0.01)
        for button, title in (("Settings", "Settings"), ("Back", "Loopcade")):
            # The two may be drawn in one place, where a second tap at once is a double tap.
            tick = page.state()["tick"] + DOUBLE_CLICK_SECONDS * TICKS_PER_SECOND
            page.until(lambda state, tick=tick: state["tick"] > tick)
            page.tap(*place_of(page, button))
            wait_for_menu(page, title)


def test_the_picture_is_crisp_at_each_pixel_ratio(page):
    page.open("?scene=walk")
    drawn = {colour for _, colour in page.canvas().getcolors()}
    for ratio in (1, 2, 3):
        page.resize(1040, 585, ratio).frames(5)
        assert {colour for _, colour in page.screenshot().getcolors(100_000)} == drawn


def test_fullscreen_by_button_and_by_key(page):
    page.resize(1000, 450).open("?scene=walk").frames(3)
    page.press("ArrowRight")  # or the mouse brings pads on its way, which hide the button
    page.find("#fullscreen").click()
    page.wait("document.fullscreenElement?.id === 'stage'")
    page.frames(3)
    box = page.box("#canvas")
    assert box["width"] / box["height"] == pytest.approx(800 / 450, abs=0.01)
    command(page, "open", scene="scroll")  # a canvas of another size
    page.frames(10)
    assert page.js("return [document.fullscreenElement?.id, canvas.width]") == ["stage", 400]
    page.press("KeyF")
    page.wait("!document.fullscreenElement")
