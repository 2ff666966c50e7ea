"""Time to the first frame, and the bytes fetched before it."""

import time
from functools import partial
from statistics import median

from selenium.webdriver.support.wait import WebDriverWait

from game.shell.table import GAMES
from tests.bench.figures import alternate, at_most, heading, pick, ratio, row, speed_up
from tests.bench.host import hosted
from tests.browser.browsers import started

SETTLE_SECONDS = 2.0  # For a new browser's own start, and for a page's background downloads.
IS_KEPT = 'return performance.getEntriesByName("offline-ready").length'
FIRST_FRAME = """
const done = arguments[0];
const marked = (list) => list.getEntriesByName("first-frame").forEach((m) => done(m.startTime));
new PerformanceObserver(marked).observe({ type: "mark", buffered: true });
setInterval(() => document.querySelector("#message[role]") && done(document.body.innerText), 2000);
"""


def first_frame_ms(browser, url):
    browser.get(url)
    answer = browser.execute_async_script(FIRST_FRAME)
    if isinstance(answer, str):
        raise RuntimeError(f"{url} did not start: {answer}")
    return answer


def visit(browser_name, folder, page="", again=False, compress=True, slowdown=1, **link):
    """Each visit has a new browser, with an empty profile. `link` is for `hosted`."""
    with hosted(folder, compress, **link) as host, started(browser_name) as browser:
        if slowdown > 1:
            browser.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        time.sleep(SETTLE_SECONDS)
        figures = {"cold": first_frame_ms(browser, host.url + page)}
        shown = (browser.execute_script("return performance.timeOrigin") + figures["cold"]) / 1000
        figures["MB"] = sum(size for asked, _, size in host.requests if asked < shown) / 1e6
        if again:
            if (folder / "worker.js").exists():
                WebDriverWait(browser, 60).until(lambda _: browser.execute_script(IS_KEPT))
            time.sleep(SETTLE_SECONDS * slowdown)
            browser.get("about:blank")
            figures["again"] = first_frame_ms(browser, host.url + page)
        return figures


def visits(sites, browser, **how):
    return {name: partial(visit, browser, folder, **how) for name, folder in sites.plain.items()}


def start(sites, browser, rounds):
    heading(f"First frame on loopback, {browser}")
    empty = partial(visit, browser, sites.plain["baseline"], "empty.html")
    results = alternate(rounds, **visits(sites, browser, again=True), empty=empty)
    cold = pick(results, "cold")
    share = at_most(ratio(cold, "ours", "empty"), 0.5, "our menu takes {} of that")
    del results["empty"]
    row("cold cache", pick(results, "cold"), "ms", speed_up(cold, 4.5))
    again = pick(results, "again")
    row("second visit", again, "ms", speed_up(again, 8))
    row("Pyodide as published", {"running nothing": cold["empty"]}, "ms", share)


def link(sites, browser, rounds):
    heading(f"First frame on a 10 Mbit/s link, {browser}")
    cold = pick(alternate(rounds, **visits(sites, browser, megabits=10)), "cold")
    row("cold cache", cold, "ms", speed_up(cold, 4.2))


def game_link(sites, browser, rounds):
    heading(f"A link straight into one game at 10 Mbit/s, {browser}")
    pages = {"menu": ""} | {game: f"?scene={game}" for game in GAMES}
    ways = {
        n: partial(visit, browser, sites.plain["ours"], page, megabits=10)
        for n, page in pages.items()
    }
    cold = pick(alternate(rounds, **ways), "cold")
    for game in GAMES:
        later = (median(cold[game]) - median(cold["menu"])) / 1000
        row(game, {game: cold[game], "menu": cold["menu"]}, "ms", at_most(later, 0.3, "{} s later"))


def slow_start(sites, browser, rounds):
    heading(f"First frame with the CPU slowed 4×, {browser}")
    results = alternate(rounds, **visits(sites, browser, again=True, slowdown=4))
    for label, key in ("cold cache", "cold"), ("second visit", "again"):
        times = pick(results, key)
        row(label, times, "ms", f"{ratio(times, 'baseline', 'ours'):.2f}× as fast")


def size(sites, browser, _rounds):
    heading("Bytes before the menu")
    for label, compress in ("compressing host", True), ("plain host", False):
        sizes = pick(alternate(1, **visits(sites, browser, compress=compress)), "MB")
        row(label, sizes, "MB", at_most(median(sizes["ours"]), 1.75, "{} MB"))
