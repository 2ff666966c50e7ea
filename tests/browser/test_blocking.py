"""A plain desktop game, by JSPI where the browser has it and otherwise by Asyncify."""

import json
from pathlib import Path

import pytest
from selenium.webdriver import Keys

from tests.browser.test_runtime_limits import DEEP_BUT_FINITE, RUNAWAYS, WHERE
from tests.sites import build_site

RED, GREEN = (255, 0, 0), (0, 255, 0)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("blocking")
    build_site(folder, Path(__file__).with_name("blocking"))
    return folder


def order(page, source):
    page.js("window.answer = null; window.order = arguments[0]", source)


def answer(page):
    return json.loads(page.wait("window.answer"))[0]


def run(page, source):
    order(page, source)
    return answer(page)


def turns(page, colour):
    page.wait(lambda: page.canvas().getpixel((10, 10)) == colour, f"the picture to be {colour}")


EVERYWHERE = """
def until_key(colour):
    while not pygame.event.get(pygame.KEYDOWN):
        screen.fill(colour)
        pygame.display.update()
        clock.tick(30)
    return colour

class Menu:
    def __init__(self): self.first = until_key("red")
    @property
    def second(self): return until_key("green")

def generator():
    yield until_key("red")

def polling():
    screen.fill("red"); pygame.display.update((0, 0, 5, 5)); pygame.display.update((5, 5, 9, 9))
    while not pygame.key.get_pressed()[pygame.K_b]: pass
    yield screen, (0, 0)

pygame.event.clear()
menu = Menu()
result = [menu.first, menu.second, *generator()]
open("/tmp/level.py", "w").write("import builtins; last = builtins.until_key('green')")
import builtins, sys; builtins.until_key = until_key; sys.path.append("/tmp")
import level
screen.copy().blits(polling())
pygame.event.clear()
screen.fill("green"); pygame.display.flip()
while (event := pygame.event.wait()).type != pygame.KEYDOWN: pass
result += [level.last, event.unicode]
"""
THREADS = """
import time
jobs, done, lock, count = queue.Queue(), [], threading.RLock(), [0]
def work():
    while (job := jobs.get()) is not None:
        time.sleep(0.001)
        with lock: done.append((job, threading.current_thread().name))
def spin():
    while not done: count[0] += 1
threads = [threading.Thread(target=work, name="worker"), threading.Thread(target=spin)]
for thread in threads: thread.start()
while not count[0]: pass
for job in 1, 2, None: jobs.put(job)
for thread in threads: thread.join()
result = [done, threading.current_thread().name, threading.Event().wait(0.01)]
"""
ASYNCIO = """
import asyncio
async def double(n):
    await asyncio.sleep(0)
    return 2 * n
async def both(): return await asyncio.gather(double(2), asyncio.to_thread(len, "abc"))
result = [asyncio.run(double(1)), asyncio.run(both())]
result.append(asyncio.new_event_loop().run_until_complete(double(3)))
with asyncio.Runner() as runner: result.append(runner.run(double(4)))
result.append(asyncio.run(double(5)))
"""


def test_a_loop_can_be_anywhere_and_only_a_browser_without_jspi_fetches_asyncify(each_page):
    page = each_page.open()
    order(page, EVERYWHERE)
    for colour in RED, GREEN, RED, GREEN:
        turns(page, colour)
        page.press("KeyA")
    turns(page, RED)
    with page.holding("KeyB"):
        turns(page, GREEN)
    page.press("KeyC")
    assert answer(page) == ["red", "green", "red", "green", "c"]
    assert run(page, THREADS) == [[[1, "worker"], [2, "worker"]], "MainThread", False]
    assert run(page, ASYNCIO) == [2, [4, 3], 6, 8, 10]

    interpreters = {name.split("-")[1] for name in page.host.sent if "files/python-" in name}
    assert len(interpreters) == 1
    assert ("asyncify" in interpreters) == page.js("return !WebAssembly.Suspending")
    assert page.reload().js("return window.saved") == "after the loop"


def test_runaway_recursion_is_an_exception_and_the_game_goes_on(each_page):
    page = each_page.open()
    source = RUNAWAYS.replace("\n[outcome", "\nresult = [outcome").replace("<test>", "<string>")
    kinds, places = zip(*run(page, source), strict=True)
    assert set(kinds) == {"RecursionError"}
    assert list(places) == WHERE.split() + ["<lambda>"] * 6
    assert run(page, f"import functools{DEEP_BUT_FINITE}result = depth(400)") == 400


def test_chromiums_memory_profiler_does_not_crash_on_a_fibers_stack(page):
    page.open().cdp("Memory.startSampling", samplingInterval=1000)
    assert run(page, "result = __import__('color' + 'sys').ONE_THIRD") == 1 / 3
    page.cdp("Memory.stopSampling")


def test_input_asks_under_what_was_printed(each_page):
    page = each_page.open()
    order(page, "print('<b>Hello</b>'); result = [input('Name? '), input()]")
    page.wait("document.activeElement.matches('#console input')")
    assert page.text("#console pre").strip().endswith("<b>Hello</b>\nName?")
    page.driver.switch_to.active_element.send_keys("Zoë b", Keys.ENTER)
    page.wait("document.activeElement.matches('#console input')")
    assert page.text("#console pre").endswith("Name? Zoë b")
    page.driver.switch_to.active_element.send_keys(Keys.ENTER)
    assert answer(page) == ["Zoë b", ""]
    assert page.js("return document.activeElement.id") == "canvas"


IGNORES_QUIT = """
try:
    while True: clock.tick(60)
finally: Path("score").write_text("finally")
"""
NEVER_WAITS = """
import atexit; atexit.register(Path("score").write_text, "at exit")
while True: pass
"""


def test_a_game_that_ignores_quit_still_saves_and_an_error_shows_its_line(page):
    page.open()
    for source, saved in (IGNORES_QUIT, "finally"), (NEVER_WAITS, "at exit"):
        order(page, f"screen.fill('red'); pygame.display.flip(){source}")
        turns(page, RED)
        assert page.reload().js("return window.saved") == saved
    order(page, "1 / 0")
    page.wait("!cover.hidden")
    assert page.text("#advice") == "ZeroDivisionError: division by zero"
    assert page.text("#where").startswith("main.py, line 20")
