"""Working the arcade's menus, which are drawn on the canvas, from a browser test."""

from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.rig import SHORT_LEVEL


def command(page, kind, **fields):
    return page.js("return loopcade.command(arguments[0])", {"type": kind, **fields})


def held(page):
    return sorted(code for code, down in command(page, "keys").items() if down)


def menu(page):
    """The top menu's title, or None during play."""
    screen = command(page, "screen")
    return screen and screen["title"]


def wait_for_menu(page, title):
    page.wait(lambda: menu(page) == title, f"the menu {title!r}")
    return command(page, "screen")


def place_of(page, label):
    """Where in the window a button is drawn."""
    page.frames(3)
    box = next(b["box"] for b in command(page, "screen")["buttons"] if b["label"] == label)
    canvas = page.box("#canvas")
    scale = canvas["width"] / page.js("return canvas.width")
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] - 12
    return canvas["left"] + x * scale, canvas["bottom"] - y * scale


def click(page, label):
    x, y = place_of(page, label)
    for kind in ("mouseMoved", "mousePressed", "mouseReleased"):
        button = "none" if kind == "mouseMoved" else "left"
        page.cdp("Input.dispatchMouseEvent", type=kind, x=x, y=y, button=button, clickCount=1)
    page.frames(3)


def real_click(page, label):
    """In any browser."""
    actions = ActionBuilder(page.driver)
    actions.pointer_action.move_to_location(*map(round, place_of(page, label))).click()
    actions.perform()


def choose(page, label):
    """Click it once it is there, and late enough not to be the second half of a double click."""
    page.wait(lambda: label in str(command(page, "screen")), f"the button {label!r}")
    page.js("await new Promise((resolve) => setTimeout(resolve, 500))")
    real_click(page, label)


def drop(page, text):
    page.js(
        """const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([arguments[0]], "dropped.txt"));
        const details = {dataTransfer, bubbles: true, cancelable: true};
        canvas.dispatchEvent(new DragEvent("drop", details))""",
        text,
    )


def visit_another_tab(page, while_away=lambda: None):
    home = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    while_away()
    page.driver.close()
    page.driver.switch_to.window(home)


def win_short_level(page, text=SHORT_LEVEL):
    drop(page, text)
    page.until(lambda state: state["scene"] == "platformer" and not state["paused"])
    with page.holding("ArrowRight"):
        screen = wait_for_menu(page, "You did it!")
    tick = page.state()["tick"]
    page.until(lambda state: state["tick"] > tick + 30)  # the lockout
    return screen
