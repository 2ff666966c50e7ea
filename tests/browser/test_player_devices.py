"""The mouse, keyboard, gamepads and windows behave in the player as they do on a desktop."""

import pygame
from selenium.webdriver import ActionChains

from tests.browser.test_player import RED, event, opened, run, site  # noqa: F401

GAMEPAD = """
const buttons = Array.from({length: 17}, () => ({pressed: false, value: 0}));
window.pad = {id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 1, buttons,
  axes: [0, 0, 0, 0],
  vibrationActuator: {playEffect: async (_, effect) => window.effect = effect}};
window.hold = (button) => buttons[button] = {pressed: true, value: 1};
navigator.getGamepads = () => [pad];
"""
# Adds up what `measure` gives in each frame, from now on.
EACH_FRAME = """
global total, window
total, real = 0, window
class Watching:
    def __getattr__(self, name): return getattr(real, name)
    def __setattr__(self, name, value): setattr(real, name, value)
    def turned(self, ms):
        global total
        total += measure()
window = Watching()
"""


def measuring(page, *lines):
    body = "".join(f"\n    {line}" for line in lines)
    run(page, f"def measure():{body}{EACH_FRAME}")


def mouse(page):
    return ActionChains(page.driver, duration=0)


def test_putting_the_pointer_back_turns_the_view_by_how_far_it_moved(each_page):
    page = opened(each_page)
    mouse(page).move_to_element_with_offset(page.find("#canvas"), 40, 0).perform()
    event(page, "MouseMotion")
    run(page, "pygame.mouse.set_pos(160, 240)")
    measuring(
        page, "x = pygame.mouse.get_pos()[0]", "pygame.mouse.set_pos(160, 240)", "return x-160"
    )
    for _ in range(3):
        mouse(page).move_by_offset(-7, 0).perform()
    page.frames(5)
    assert run(page, "return total") == -21


def test_a_hidden_and_grabbed_pointer_is_locked_until_the_game_ends(page):
    opened(page)
    mouse(page).move_to_element(page.find("#canvas")).perform()
    run(
        page, "pygame.mouse.set_visible(False); pygame.event.set_grab(True); pygame.mouse.get_rel()"
    )
    run(page, "pygame.mouse.set_pos(10, 10)")
    mouse(page).move_by_offset(30, 0).perform()
    assert run(page, "return pygame.mouse.get_rel()") == [30, 0]
    mouse(page).click().perform()
    page.wait("document.pointerLockElement === canvas")
    page.js("window.finish = true")
    page.wait("!document.pointerLockElement")


def test_a_press_is_just_pressed_for_one_frame(page):
    opened(page)
    measuring(
        page,
        "keys, mouse, a = pygame.key, pygame.mouse, pygame.K_a",
        "return (keys.get_just_pressed()[a] + 10 * keys.get_just_released()[a]",
        "    + 100 * mouse.get_just_pressed()[2] + 1000 * mouse.get_just_released()[2])",
    )
    page.press("KeyA", "KeyA")
    mouse(page).context_click(page.find("#canvas")).perform()
    page.frames(3)
    assert run(page, "return total") == 1122


def test_each_notch_of_the_wheel_is_one_step(page):
    x, y = opened(page).centre("#canvas")
    for _ in range(5):
        page.cdp("Input.dispatchMouseEvent", type="mouseWheel", x=x, y=y, deltaX=0, deltaY=120)
        assert event(page, "MouseWheel")["y"] == -1


def test_caps_lock_may_be_on_before_the_game_starts(each_page):
    page = opened(each_page)
    page.js("""canvas.dispatchEvent(new KeyboardEvent("keydown",
        {code: "KeyA", key: "A", keyCode: 65, modifierCapsLock: true, bubbles: true}))""")
    event(page, "KeyDown", key=pygame.K_a, unicode="A", mod=pygame.KMOD_CAPS)


def test_after_a_second_init_keys_repeat_the_wheel_clicks_and_events_can_be_blocked(page):
    opened(page)
    event(page, "VideoExpose")
    run(
        page,
        "global screen; pygame.quit(); pygame.init()\n"
        "screen = pygame.display.set_mode((320, 480))\n"
        "pygame.key.set_repeat(20, 10); pygame.event.set_blocked(pygame.KEYUP)",
    )
    with page.holding("KeyA"):
        for _ in range(3):
            event(page, "KeyDown", key=pygame.K_a)
    page.js("canvas.dispatchEvent(new WheelEvent('wheel', {deltaY: 120}))")
    page.frames(3)
    assert not page.js("return events.some(({type}) => type === 'KeyUp')")
    event(page, "MouseButtonDown", button=pygame.BUTTON_WHEELDOWN)


def test_a_standard_gamepad_is_the_xbox_controller_of_pygames_documentation(page):
    opened(page, GAMEPAD)
    run(page, "global pad; pad = pygame.joystick.Joystick(0)")
    page.js("hold(9); hold(7); hold(15); hold(12); pad.axes[2] = -1")  # Start, RT, right, up
    event(page, "JoyButtonDown", button=7)
    event(page, "JoyHatMotion", value=[1, 1])
    state = "pad.get_numbuttons(), [round(pad.get_axis(n)) for n in range(pad.get_numaxes())]"
    assert run(page, f"return {state}") == [11, [0, 0, -1, -1, 0, 1]]
    assert run(page, "return pad.rumble(1, 0, 9000)")
    assert page.js("return effect.strongMagnitude") == 1

    run(page, "global c; from pygame._sdl2 import controller as c; c.init(); c = c.Controller(0)")
    buttons = "pygame.CONTROLLER_BUTTON_START, pygame.CONTROLLER_BUTTON_DPAD_UP, 0"
    assert run(page, f"return [c.get_button(n) for n in ({buttons})]") == [True, True, False]


def test_the_largest_window_has_the_canvas_and_the_keys(page):
    opened(page)
    run(
        page,
        "global big; big = pygame.Window(size=(700, 500), resizable=True, allow_high_dpi=True)\n"
        "big.get_surface().fill('green'); big.flip(); pygame.Window(size=(9, 9)).destroy()\n"
        "big.flip()",
    )
    page.frames()
    assert page.canvas().getcolors() == [(700 * 500, (0, 255, 0))]
    run(page, "global big; del big")
    page.press("KeyA")
    assert page.js("return events.filter(({type}) => type === 'KeyDown').length") == 1
    assert (page.canvas().size, page.pixel(20, 460)) == ((320, 480), RED)


def test_the_desktop_is_the_size_of_a_full_screen_window(page):
    opened(page.resize(500, 400))
    sizes = "d.get_desktop_sizes()[0], d.list_modes()[0], d.set_mode((0, 0)).size"
    source = f"global screen; d = pygame.display; sizes = {sizes}; screen = d.get_surface()"
    assert run(page, f"{source}; return sizes") == [[500, 400]] * 3


def test_the_mixer_has_the_rate_size_and_channels_that_were_asked_for(each_page):
    page = opened(each_page)
    assert run(page, "return pygame.mixer.get_init()") == [44100, -16, 2]
    for start, wanted in (
        ("m.init(22050, 8, 1)", [22050, 8, 1]),
        ("m.pre_init(11025, channels=1); pygame.init()", [11025, -16, 1]),
        ("m.init(1000, -16, 2)", [1000, -16, 2]),  # No browser plays at this rate.
    ):
        source = f"m = pygame.mixer; m.quit(); {start}; return m.get_init()"
        assert run(page, source) == wanted


def test_scrap_gives_what_was_put_or_pasted_last(each_page):
    page = opened(each_page)
    assert run(page, "pygame.scrap.put_text('Zoë'); return pygame.scrap.get_text()") == "Zoë"
    page.js(
        "dispatchEvent(Object.assign(new Event('paste'), {clipboardData: {getData: () => 'x'}}))"
    )
    old_way = "pygame.scrap.init(); return pygame.scrap.get(pygame.SCRAP_TEXT).decode()"
    assert run(page, old_way) == "x"


def test_webbrowser_opens_a_tab_for_a_web_address_only(page):
    opened(page).press("Space")
    for address in ("javascript:opener.ran = 1", " JAVA\tSCRIPT:1", "data:text/html,x", "http://"):
        assert run(page, f"import webbrowser; return webbrowser.open({address!r})") is False
    assert len(page.driver.window_handles) == 1
    page.press("Space")
    page.js("orders.push('import webbrowser; return webbrowser.open(\"licenses.txt\")')")
    page.wait(lambda: len(page.driver.window_handles) == 2, "a new tab")


def test_a_message_box_gives_the_button_that_was_chosen(page):
    opened(page).js("window.confirm = (text) => !(window.asked = text); window.prompt = () => '3'")
    ask = "return pygame.display.message_box('Quit?', buttons={})"
    assert run(page, ask.format(("Yes", "No"))) == 1
    assert page.js("return asked") == "Quit?\n\nOK: Yes\nCancel: No"
    assert run(page, ask.format(("Yes", "No", "Later"))) == 2


PYGBAG = """
from pathlib import Path
from pygbag.aio.fetch import RequestHandler
async with platform.fopen(Path(window.location.href) / "licenses.txt", "rb") as file:
    whole = file.read().decode()
try:
    async with platform.fopen("none.txt"):
        missing = False
except FileNotFoundError:
    missing = True
last = await platform.jsiter(window.eval("(function* () { yield; yield 'last' })()"))
same = await RequestHandler().get("licenses.txt", {"a": "b c"}) == whole
return "pygame" in whole, same, missing, last
"""


def test_pygbags_helpers_download(page):
    assert run(opened(page), PYGBAG) == [True, True, True, "last"]


RENDERER = """
from pygame._sdl2 import Image, Renderer, Texture, Window
renderer = Renderer(Window(size=(500, 400)), accelerated=0, vsync=True)
art = pygame.Surface((20, 10))
art.fill("red", (0, 0, 15, 10))
image = Image(Texture.from_surface(renderer, art), (10, 0, 10, 10))
image.flip_x = True
renderer.draw_color = "blue"
renderer.clear()
renderer.blit(image, pygame.Rect(0, 0, 100, 100))
renderer.present()
points = (20, 50), (80, 50), (200, 200)
seen = [list(renderer.to_surface().get_at(point))[:3] for point in points]
"""


def test_a_renderer_draws_what_it_draws_natively(page, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    native = {"pygame": pygame}
    exec(RENDERER, native)
    run(opened(page), f"global renderer{RENDERER}")
    assert [list(page.canvas().getpixel(point)) for point in native["points"]] == native["seen"]
