"""The player, running probe/: an ordinary pygame project that knows nothing of the arcade."""

import json
import shutil
import threading
from pathlib import Path

import pygame
import pytest
from selenium.webdriver import ActionChains

from tests.browser.arcade import visit_another_tab
from tests.browser.browsers import started
from tests.browser.hosts import hosting
from tests.browser.page import Page
from tests.browser.test_sound import LISTEN as LISTEN_TO_SOUND
from tests.browser.test_sound import LOUD, SILENT
from tests.browser.visits import offline_ready
from tests.sites import build_site

PROBE = Path(__file__).parent / "probe"
LISTEN = """
Object.assign(window, {orders: [], events: [], ticks: []});
window.received = (event) => events.push(JSON.parse(event));
window.turned = (ms) => ticks.push(ms);
"""
# A display that the test turns by hand, at any rate.
FAKE_DISPLAY = """
let [callbacks, now] = [[], 0];
window.requestAnimationFrame = (callback) => callbacks.push(callback);
window.display = async (hertz, frames) => {
  now ||= performance.now();
  for (let n = 0; n < frames; n++) {
    now += 1000 / hertz;
    performance.now = () => now + 1;
    for (const callback of callbacks.splice(0)) callback(now + (n % 3) - 1);
    for (let promises = 0; promises < 10; promises++) await null; // A fiber resumes in one.
  }
};
"""
RED = (255, 0, 0)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("probe")
    build_site(folder, PROBE)
    return folder


def opened(page, *scripts, path=""):
    for script in (LISTEN, *scripts):
        page.host.before_load(script)
    return page.open(path)


def run(page, source):
    """Run the body of an async function inside the game's loop, and return its result."""
    page.js("window.answer = null; orders.push(arguments[0])", source)
    page.wait(lambda: page.js("return answer") or page.failure(), "an answer")
    assert not page.failure(), page.text("#trace")
    return json.loads(page.js("return answer"))[0]


def event(page, kind, **fields):
    """Wait for such a pygame event, and forget it and those before it."""

    def find():
        for index, each in enumerate(page.js("return events")):
            if ({"type": kind} | fields).items() <= each.items():
                page.js("events.splice(0, arguments[0] + 1)", index)
                return each
        return None

    return page.wait(find, f"{kind} with {fields}")


def test_keys_text_and_the_mouse_arrive_as_pygame_events(each_page):
    page = opened(each_page)
    assert (page.driver.title, page.pixel(20, 460)) == ("Probe", RED)
    with page.holding("ArrowRight"):
        event(page, "KeyDown", key=pygame.K_RIGHT)
        assert run(page, "return pygame.key.get_pressed()[pygame.K_RIGHT]")
    event(page, "KeyUp", key=pygame.K_RIGHT)
    page.press("KeyQ")
    event(page, "KeyDown", key=pygame.K_q, unicode="q")
    event(page, "TextInput", text="q")

    box = page.box("#canvas")
    assert box["width"] / box["height"] == pytest.approx(320 / 480, abs=0.01)
    pointer = ActionChains(page.driver, duration=0)
    pointer.move_to_element_with_offset(page.find("#canvas"), box["width"] // 4, 0)
    pointer.click().perform()
    assert event(page, "MouseButtonDown", button=1)["pos"] == pytest.approx([240, 240], abs=2)


def test_the_browser_keeps_its_shortcuts_and_nothing_stays_held(page):
    opened(page)
    taken = """return !canvas.dispatchEvent(
        new KeyboardEvent("keydown", {...arguments[0], bubbles: true, cancelable: true}))"""
    assert page.js(taken, {"code": "ArrowDown", "key": "ArrowDown", "keyCode": 40})
    assert not page.js(taken, {"code": "F5", "key": "F5", "keyCode": 116})
    assert not page.js(taken, {"code": "KeyL", "key": "l", "keyCode": 76, "ctrlKey": True})
    ActionChains(page.driver, duration=0).click_and_hold(page.find("#canvas")).perform()
    held = "return [pygame.key.get_pressed()[pygame.K_DOWN], pygame.mouse.get_pressed()[0]]"
    assert run(page, held) == [True, True]
    visit_another_tab(page)
    assert run(page, held) == [False, False]


def test_a_phone_gets_fingers_pads_and_a_keyboard(page):
    opened(page.phone())
    box = page.box("#canvas")
    page.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 4)
    assert event(page, "MouseButtonDown")["pos"] == pytest.approx([160, 120], abs=2)
    assert event(page, "FingerUp")["y"] == pytest.approx(0.25, abs=0.01)

    page.touch("Start", *(page.centre(f"[data-action={key}]") for key in ("ArrowLeft", "Space")))
    held = "return [pygame.key.get_pressed()[key] for key in (pygame.K_LEFT, pygame.K_SPACE)]"
    page.wait(lambda: run(page, held) == [True, True])
    page.touch("Cancel")
    page.wait(lambda: run(page, held) == [False, False])

    run(page, "pygame.key.start_text_input()")
    page.tap(*page.centre("[data-action=keyboard]"))
    page.wait("document.activeElement.id === 'typing'")
    page.cdp("Input.insertText", text="Zoë")
    assert [event(page, "TextInput", text=letter)["text"] for letter in "Zoë"] == list("Zoë")


@pytest.mark.parametrize(
    ("mode", "shape"),
    [("(900, 300), pygame.FULLSCREEN", 3), ("(64, 64), pygame.RESIZABLE", 1), ("(0, 0)", 1.25)],
)
def test_any_canvas_keeps_its_shape(page, mode, shape):
    opened(page.resize(500, 400))
    run(page, f"global screen; screen = pygame.display.set_mode({mode})")
    for size in ((500, 400), (300, 700)):
        page.resize(*size).frames(3)
        box = page.box("#canvas")
        assert box["width"] / box["height"] == pytest.approx(shape, abs=0.01)
        assert max(box["width"] / size[0], box["height"] / size[1]) == pytest.approx(1, abs=0.01)
    assert page.canvas().getpixel((20, 20)) == RED


@pytest.mark.parametrize("browser", ["", "delete WebAssembly.Suspending"], ids=["JSPI", "none"])
def test_a_clock_caps_a_fast_display_and_skips_nothing_on_a_matching_one(page, browser):
    opened(page, FAKE_DISPLAY + browser)
    for cap, hertz in ((60, 60), (60, 144), (60, 75), (30, 60), (30, 120), (0, 144)):
        page.js(f"orders.push('global cap; cap = {cap}'); await display({hertz}, 20)")
        page.js("ticks.length = 0")
        turns = page.js(f"await display({hertz}, {hertz * 5}); return ticks.length")
        assert turns == pytest.approx(5 * (cap or hertz), abs=0 if cap == hertz else 1)


def test_timers_post_their_events(page):
    opened(page)
    run(page, "pygame.time.set_timer(pygame.event.Event(pygame.USEREVENT, wave=7), 5, loops=3)")
    run(page, "pygame.time.set_timer(pygame.USEREVENT + 1, 30)")
    page.wait(f"events.filter(({{number}}) => number === {pygame.USEREVENT + 1}).length > 3")
    assert page.js("return events.filter(({wave}) => wave === 7).length") == 3
    run(page, "pygame.time.set_timer(pygame.USEREVENT + 1, 0)")
    page.js("events.length = 0")
    run(page, "await asyncio.sleep(0.1)")
    page.frames()
    assert page.js("return events.filter(({type}) => type === 'UserEvent')") == []


TASKS = """
order = []
async def later(name, seconds):
    await asyncio.sleep(seconds)
    order.append(name)
async with asyncio.TaskGroup() as group:
    group.create_task(later("second", 0.05))
    group.create_task(later("first", 0))
try:
    async with asyncio.timeout(0.02):
        await asyncio.Event().wait()
except TimeoutError:
    order.append("timed out")
return [*order, *await asyncio.gather(asyncio.sleep(0, "a"), asyncio.sleep(0.01, "b"))]
"""


def test_real_asyncio_tasks_work_and_the_loop_still_turns_once_a_frame(each_page):
    page = opened(each_page)
    assert run(page, TASKS) == ["first", "second", "timed out", "a", "b"]
    assert run(page, "return await window.Promise.resolve(7)") == 7
    count = "ticks.length = 0; for (let n = 0; n < 9; n++) await new Promise(requestAnimationFrame)"
    assert page.js(f"{count}; return ticks.length") in (9, 10)


def test_a_sound_started_before_any_click_joins_at_the_first_one(page):
    opened(page, LISTEN_TO_SOUND)
    beep = "bytes([0, 0] * 50 + [0, 64] * 50) * 100"
    run(page, f"global beep; beep = pygame.mixer.Sound(buffer={beep}); beep.play(-1)")
    page.press("Space")
    page.wait(LOUD)
    run(page, "beep.stop()")
    page.wait(SILENT)


WRITE = """
import os
os.makedirs("saves/old")
for name in ("saves/old/slot", "saves/gone", os.path.expanduser("~/elsewhere")):
    with open(name, "w") as file:
        file.write("level 3")
os.rename("saves/old", "saves/new")
os.remove("saves/gone")
with open("scores.txt", "a") as file:
    file.write("mine")
"""
READ = """
import os
names = "saves/new/slot", os.path.expanduser("~/elsewhere"), "scores.txt"
return [os.listdir("saves"), *(open(name).read() for name in names)]
"""


def test_written_files_are_there_after_a_reload_an_update_and_offline(page, tmp_path):
    kept = [["new"], "level 3", "level 3", "shipped\nmine"]
    run(offline_ready(opened(page)), WRITE)
    assert run(page.reload(), READ) == kept

    shutil.copytree(PROBE, tmp_path / "probe")
    (tmp_path / "probe/news.txt").write_text("updated")
    build_site(tmp_path / "site", tmp_path / "probe")
    page.host.folders[""] = tmp_path / "site"
    offline_ready(page.reload())
    page.host.stopped = True
    assert run(page.reload(), READ) == kept
    assert run(page, "return open('news.txt').read()") == "updated"


def test_with_storage_denied_it_plays_and_says_so(page):
    opened(page, "IDBFactory.prototype.open = () => { throw new Error('Denied') }")
    assert not page.text("#notice")
    run(page, WRITE)
    assert "not keeping" in page.wait(lambda: page.text("#notice"))


@pytest.mark.parametrize(
    "ending", ["window.finish = true", "orders.push('import sys; pygame.quit(); sys.exit()')"]
)
def test_an_end_is_quiet_and_offers_another_go(page, ending):
    opened(page).js(ending)
    page.wait(lambda: page.text("#way-out") == "Play again")
    assert not page.failure()
    page.find("#way-out").click()
    page.wait("window.ticks?.length && cover.hidden")


def test_an_error_shows_the_games_own_line(page):
    opened(page).js("window.crash = true")
    assert "KeyError: 'lives'" in page.wait(page.failure)
    line = 'lives = {}["lives"]  # noqa: F841'
    number = (PROBE / "main.py").read_text().splitlines().index(" " * 12 + line) + 1
    assert page.text("#where") == f"main.py, line {number}\n{line}"
    assert "loopcade" not in page.text("#trace")


def test_the_picture_returns_when_the_browser_has_lost_the_canvas(page):
    opened(page, FAKE_DISPLAY)  # No further frame is drawn, as in a paused game.
    page.js("canvas.getContext('2d').reset()")
    assert page.pixel(20, 460) != RED
    page.js("canvas.dispatchEvent(new Event('contextrestored'))")
    assert page.pixel(20, 460) == RED


def test_smoothing_follows_the_pixel_ratio_alone(page):
    opened(page.resize(200, 300))
    for ratio, rendering in ((1, "auto"), (4, "pixelated"), (1, "auto")):
        page.resize(200, 300, ratio)
        page.wait(f"getComputedStyle(canvas).imageRendering === '{rendering}'")


def test_a_stalled_download_says_so_and_can_be_tried_again(page):
    page.host.before_load("""
        const beat = setInterval;
        window.setInterval = (work, ms) => beat(work, window.sessionStorage.mended ? ms : ms / 20);
    """)
    mended = threading.Event()
    page.host.spoil("code", lambda body: mended.wait(60) and body)
    page.host.before_load(LISTEN)
    assert "has stalled" in page.visit().wait(page.failure)
    page.js("sessionStorage.mended = true")
    mended.set()
    page.find("#way-out").click()
    page.wait("window.ticks?.length && cover.hidden")


def test_on_itch_an_update_keeps_the_files_and_clears_only_its_own_old_copy(site):
    # The name is answered by this test's own loopback server.
    local = "--host-resolver-rules=MAP html.itch.zone 127.0.0.1, MAP * ~NOTFOUND"
    with hosting(site) as host:
        origin = host.url.replace("127.0.0.1", "html.itch.zone")
        secure = f"--unsafely-treat-insecure-origin-as-secure={origin.rstrip('/')}"
        with started("chromium", local, secure) as driver:
            page = Page(driver, host)
            host.folders = {"html/11-1/": site, "html/12/": site}
            run(offline_ready(opened(page, path=f"{origin}html/11-1/")), WRITE)
            page.js("""
                const theirs = await caches.open("loopcade:/html/5/");
                await theirs.put("/html/5/project", new Response("another game"));
            """)
            offline_ready(page.open(f"{origin}html/12/"))
            assert run(page, READ)[1] == "level 3"
            assert page.js("return caches.keys()") == ["loopcade:/html/5/", "loopcade:/html/12/"]
            workers = page.js("return (await navigator.serviceWorker.getRegistrations()).length")
            assert workers == 1
