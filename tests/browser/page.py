"""A page in a real browser, used as a player would use it."""

import base64
import io
from contextlib import contextmanager

from PIL import Image
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 30
KEYS = {
    **{f"Arrow{side}": getattr(Keys, side.upper()) for side in ("Left", "Right", "Up", "Down")},
    **{f"F{number}": getattr(Keys, f"F{number}") for number in range(1, 13)},
    **{name: getattr(Keys, name.upper()) for name in ("Escape", "Tab", "Backspace", "Home", "End")},
    **{f"{name}Left": getattr(Keys, name.upper()) for name in ("Shift", "Control", "Alt")},
    "Enter": Keys.RETURN,
    "Space": " ",
}
# The page keeps Python to itself. This catches its emscripten module as it starts.
CATCH_PYTHON = """
let create;
Object.defineProperty(window, "createPython", {
  set(original) { create = async (settings) => (window.emscripten = await original(settings)); },
  get: () => create,
});
"""


def key(code):
    """Selenium's name for a KeyboardEvent.code."""
    return KEYS.get(code) or code.removeprefix("Key").removeprefix("Digit").lower()


def load(driver, url):
    """WebKit's driver sometimes returns from `get` before the page's modules have run."""
    driver.get(url)
    waiting = WebDriverWait(driver, PATIENCE_SECONDS, poll_frequency=0.03)
    waiting.until(lambda _: driver.execute_script("return document.readyState") == "complete")


class Page:
    def __init__(self, driver, host):
        self.driver, self.host = driver, host
        self._undo = []

    def visit(self, path=""):
        """Go to "?scene=walk", "folder/" or a whole address, and wait for nothing more."""
        self.driver.get("about:blank")  # A new fragment alone would not load the page again.
        load(self.driver, path if "://" in path else self.host.url + path)
        return self

    def open(self, path=""):
        return self.visit(path).ready()

    def reload(self):
        self.driver.refresh()
        return self.ready()

    def ready(self):
        """Wait for the first frame. If the page reports a failure instead, raise that."""
        marked = "return performance.getEntriesByName('first-frame').length"
        self.wait(lambda: self.js(marked) or self.failure(), "the first frame")
        assert not self.failure(), f"{self.failure()}\n{self.text('#trace')}"
        return self

    def failure(self):
        """The message and advice on the cover, if the page has failed."""
        return self.js("""
            const alert = document.querySelector("#cover:not([hidden]) [role=alert]");
            return alert ? `${alert.textContent} ${alert.nextElementSibling.textContent}` : "";
        """)

    def wait(self, condition, what="a condition", seconds=PATIENCE_SECONDS):
        """Return the first true result of a function, or of a JavaScript expression."""
        if isinstance(condition, str):
            return self.wait(lambda: self.js(f"return {condition}"), condition, seconds)
        waiting = WebDriverWait(self.driver, seconds, poll_frequency=0.03)
        return waiting.until(lambda _: condition(), f"Gave up waiting for {what}")

    def downloaded(self, path):
        """Chromium may make the file empty at first, and only later move the whole one over it."""

        def is_whole():
            return path.exists() and path.stat().st_size and not [*path.parent.glob("*.crdownload")]

        self.wait(is_whole, f"the download of {path.name}")
        return path

    def until(self, condition):
        """Return the first `state()` that the condition accepts."""
        return self.wait(lambda: condition(state := self.state()) and state, "a state")

    def frames(self, count=2):
        self.js(
            "for (let n = 0; n < arguments[0]; n++) await new Promise(requestAnimationFrame)", count
        )

    def js(self, script, *arguments):
        """Run the body of an async function."""
        wrapped = f"return (async function () {{ {script}\n}}).apply(null, arguments)"
        return self.driver.execute_script(wrapped, *arguments)

    def state(self):
        return self.js("return window.loopcade.state()")

    def with_python(self):
        """Call before `open` to be able to use `python`."""
        self.host.before_load(CATCH_PYTHON)
        return self

    def python(self, source):
        """Run Python in the page and return its last expression: a number, text or None."""
        return self.js("return emscripten.ask('run', arguments[0], true)", source)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def text(self, selector):
        return self.js("return document.querySelector(arguments[0])?.textContent", selector)

    def box(self, selector):
        """Where an element is in the window."""
        script = "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()"
        return self.js(script, selector)

    def down(self, code):
        ActionChains(self.driver).key_down(key(code)).perform()

    def up(self, code):
        ActionChains(self.driver).key_up(key(code)).perform()

    def press(self, *codes):
        """Press and release each key in turn, with frames between them."""
        for code in codes:
            with self.holding(code):
                self.frames()
            self.frames()

    @contextmanager
    def holding(self, code):
        self.down(code)
        try:
            yield
        finally:
            self.up(code)

    def canvas(self):
        """The canvas's own pixels, as a Pillow image: y counts down."""
        address = self.js("return document.getElementById('canvas').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")

    def pixel(self, x, y):
        """The colour at a point of the canvas, with y counting up as in the game."""
        picture = self.canvas()
        return picture.getpixel((int(x), picture.height - 1 - int(y)))

    def screenshot(self, path=None):
        picture = Image.open(io.BytesIO(self.driver.get_screenshot_as_png())).convert("RGB")
        if path:
            picture.save(path)
        return picture

    # The rest is for Chromium only.

    def cdp(self, command, undo=None, **parameters):
        """Send a DevTools command. `undo` is a (command, parameters) to send after the test."""
        if undo:
            self._undo.append(undo)
        return self.driver.execute_cdp_cmd(command, parameters)

    def init_script(self, source):
        """Run JavaScript at the start of every document, in frames too."""
        added = self.cdp("Page.addScriptToEvaluateOnNewDocument", source=source)
        self._undo.append(("Page.removeScriptToEvaluateOnNewDocument", added))

    def resize(self, width, height, ratio=1, mobile=False):
        undo = "Emulation.clearDeviceMetricsOverride", {}
        metrics = {"width": width, "height": height, "deviceScaleFactor": ratio, "mobile": mobile}
        self.cdp("Emulation.setDeviceMetricsOverride", undo, **metrics)
        return self

    def phone(self, width=390, height=844, ratio=3):
        touch = "Emulation.setTouchEmulationEnabled"
        self.cdp(touch, (touch, {"enabled": False}), enabled=True, maxTouchPoints=5)
        return self.resize(width, height, ratio, mobile=True)

    def touch(self, kind, *points):
        """`kind` is Start, Move, End or Cancel. `points` are (x, y) or (x, y, id) in the window."""
        fingers = [
            dict(zip(("x", "y", "id"), (*point, index), strict=False))
            for index, point in enumerate(points)
        ]
        self.cdp("Input.dispatchTouchEvent", type=f"touch{kind}", touchPoints=fingers)

    def tap(self, x, y):
        self.touch("Start", (x, y))
        self.frames()
        self.touch("End")
        self.frames()

    def centre(self, selector):
        box = self.box(selector)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def console(self):
        """What has been logged since the last call."""
        return [f"{entry['level']} {entry['message']}" for entry in self.driver.get_log("browser")]

    def close(self):
        """Leave the browser as it was found, for the next test."""
        first, *others = self.driver.window_handles
        for handle in others:
            self.driver.switch_to.window(handle)
            self.driver.close()
        self.driver.switch_to.window(first)
        ActionChains(self.driver).reset_actions()
        self.driver.get("about:blank")
        while self._undo:
            self.driver.execute_cdp_cmd(*self._undo.pop())
