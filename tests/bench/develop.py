"""From saving a file to the first frame of the changed game, under `serve`."""

import sys
import time
from functools import partial
from statistics import median

from tests.bench.figures import at_most, heading, row
from tests.bench.projects import ASSETS, write_game
from tests.browser.browsers import started
from tests.browser.harness import development_server
from tests.browser.page import Page
from web.locations import ROOT

MODULES, FUNCTIONS = 100, 40
SETTLE_SECONDS = 2  # Someone tries the game before the next edit.
# In milliseconds since 1970: when the page began to load, and its first frame.
TIMES = """
const [mark] = performance.getEntriesByName("first-frame");
return !window.old && mark && [performance.timeOrigin, performance.timeOrigin + mark.startTime];
"""


def write_large_game(folder):
    """12,000 lines in 100 modules, of which it imports a fifth as it starts."""
    write_game(folder, ASSETS)
    body = "".join(f"def f{n}(x):\n    return x * {n} + len(str(x))\n\n" for n in range(FUNCTIONS))
    for number in range(MODULES):
        (folder / f"part{number}.py").write_text(body)
    imports = "".join(f"import part{number}\n" for number in range(MODULES // 5))
    (folder / "main.py").write_text(imports + (folder / "main.py").read_text())
    return folder


def save_and_wait(page, folder):
    time.sleep(SETTLE_SECONDS)
    page.js("window.old = true")
    with (folder / "main.py").open("a") as file:
        print(f"EDITED = {time.time()}", file=file)
    saved = time.time() * 1000
    time.sleep(1)  # Asking the browser meanwhile would slow it.
    reloaded, running = page.wait(partial(page.js, TIMES))
    return reloaded - saved, running - saved


def saving(sites, browser, rounds):
    heading(f"From saving a file to running, {browser}")
    small = write_game(sites.scratch / "saving-small", 0)
    large = write_large_game(sites.scratch / "saving-large")
    for name, folder in {"the starter": small, "50 MB and 100 modules": large}.items():
        server = development_server(sys.executable, "-m", "web", cwd=ROOT, options=[folder])
        with server as url, started(browser) as driver:
            page = Page(driver, None).open(url)
            reloads, runs = zip(*(save_and_wait(page, folder) for _ in range(rounds)), strict=True)
        judged = at_most(median(runs) / 1000, 1, "{} s")
        row(name, {"page reloads after": reloads, "first frame after": runs}, "ms", judged)
