"""What a learner does in the Lab, for its tests."""

import json

from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from game.lab.lessons import source_of

WALK = source_of("walk")
SKY = "(181, 232, 255)"
DRAFT = "loopcade:/:lab:draft:walk/lesson"
VIEW = "document.querySelector('.cm-content').cmTile.view"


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
    page.js(f"{VIEW}.focus(); {VIEW}.dispatch(arguments[0])", {"selection": selection})
    page.frames()


def retype(page, old, new):
    select(page, old)
    type_keys(page, new)


def paste(page, old, new):
    select(page, old)
    page.js(f"{VIEW}.dispatch({VIEW}.state.replaceSelection(arguments[0]))", new)


def click(page, label):
    button = f"//*[@id='lab']//*[self::a or self::button][normalize-space()='{label}']"
    page.driver.find_element(By.XPATH, button).click()


def shows(page, selector, text):
    return page.wait(lambda: text in (page.text(selector) or ""), f"{text!r} in {selector}")


def sky_turns(page, colour):
    page.wait(lambda: page.pixel(400, 400) == colour, f"a sky of {colour}")


def x_of(page):
    return page.state()["state"]["x"]


def stored(page):
    return json.loads(page.js("return localStorage.getItem(arguments[0])", DRAFT))


def new_tab(page):
    page.driver.switch_to.new_window("tab")
    return page.driver.current_window_handle
