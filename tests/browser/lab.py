"""What a learner does in the Lab, for its tests."""

import json
from contextlib import contextmanager, suppress

from selenium.common import StaleElementReferenceException, WebDriverException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from game.lab.lessons import source_of

WALK = source_of("walk")
SKY = "(181, 232, 255)"
DRAFT = "loopcade:/:lab:draft:walk/lesson"
VIEW = "document.querySelector('.cm-content').cmTile.view"


def game(body="pass", top="", colour="(1, 2, 3)"):
    """The least that is a game. `body` goes into `step`, and `top` above it."""
    return f"""from dataclasses import dataclass
{top}
WIDTH, HEIGHT = 400, 200
TICK_SECONDS = 1 / 60

@dataclass
class State:
    x: int = 0

def step(state, keys):
    {body}
    return State(state.x + keys["ArrowRight"])

def draw(canvas, state):
    canvas.clear({colour})
"""


def program(top="", colour="(1, 2, 3)", body="pass"):
    """Its `top` is on line 5, and its `body` on line 10."""
    return f"""import pygame
pygame.init()
screen = pygame.display.set_mode((400, 200))
clock = pygame.time.Clock()
{top}
while True:
    pygame.event.get()
    screen.fill({colour})
    pygame.display.flip()
    {body}
    clock.tick(30)
"""


def enter(page, query="?lab=walk"):
    return opened(page.open(query))


def opened(page):
    page.wait("document.querySelector('#lab-status')?.textContent")
    return page


def code(page):
    return page.js(f"return {VIEW}.state.doc.toString()")


def type_keys(page, *keys):
    ActionChains(page.driver).send_keys(*keys).perform()


def select(page, text):
    start = code(page).index(text)
    selection = {"anchor": start, "head": start + len(text)}
    page.js("window.focus()")  # WebKit's driver leaves it in the last frame that it looked into
    page.js(f"{VIEW}.focus(); {VIEW}.dispatch(arguments[0])", {"selection": selection})
    page.frames()


def retype(page, old, new):
    select(page, old)
    type_keys(page, new)


def paste(page, old, new):
    select(page, old)
    page.js(f"{VIEW}.dispatch({VIEW}.state.replaceSelection(arguments[0]))", new)


def write(page, source):
    paste(page, code(page), source)


def click(page, label, within="//*[@id='lab']"):
    """Click the link or button that shows this label: in the dialog, if there is one."""
    if page.text("#lab-dialog") and within == "//*[@id='lab']":
        within = "//dialog"
    named = f"[normalize-space()='{label}' or b[normalize-space()='{label}']]"
    path = f"{within}//*[self::a or self::button]{named}"

    def clicked():
        with suppress(StaleElementReferenceException):  # It was redrawn before the click.
            for each in page.driver.find_elements(By.XPATH, path):
                if each.is_displayed():
                    each.click()
                    return True
        return False

    page.wait(clicked, f"a button named {label}")


def shows(page, selector, text):
    return page.wait(lambda: text in (page.text(selector) or ""), f"{text!r} in {selector}")


@contextmanager
def inside(page):
    """Work in the sandbox's own document."""
    page.driver.switch_to.frame(page.wait(lambda: page.find("#lab iframe"), "the sandbox"))
    try:
        yield page
    finally:
        page.driver.switch_to.default_content()


def pixel(page, x, y):
    with inside(page):
        return page.pixel(x, y)


def sky_turns(page, colour):
    """The colour near the picture's top right corner."""

    def sky():
        with suppress(WebDriverException, OSError), inside(page):  # it may be starting anew
            picture = page.canvas()
            return picture.getpixel((picture.width - 2, 1))

    page.wait(lambda: sky() == colour, f"a sky of {colour}")


def centre(page, selector):
    """Where something in the sandbox is, in the window."""
    frame = page.box("#lab iframe")
    with inside(page):
        page.wait(f"document.querySelector('{selector}')")
        x, y = page.centre(selector)
    return frame["x"] + x, frame["y"] + y


def x_of(page):
    return page.state()["state"]["x"]


def stored(page):
    return json.loads(page.js("return localStorage.getItem(arguments[0])", DRAFT))


def new_tab(page):
    page.driver.switch_to.new_window("tab")
    return page.driver.current_window_handle


def new_game(page, source):
    write(enter(page, "?lab=new"), source)
    return page


def share(page):
    click(page, "Share")
    link = page.wait("document.querySelector('#lab-link')?.value")
    click(page, "Close")
    return link


def pick(page, picker, *paths):
    """As choosing files does. The browser's own dialog cannot be driven."""
    page.find(f"#lab-{picker}-picker").send_keys("\n".join(map(str, paths)))


def downloads_go_to(page, folder):
    undo = "Browser.setDownloadBehavior", {"behavior": "default"}
    page.cdp(undo[0], undo, behavior="allow", downloadPath=str(folder))
