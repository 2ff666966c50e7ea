"""The Lab: from an edit to its picture, and a shared link's start against the arcade's own."""

import random
import time
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.lab.starters import starters
from tests.bench.figures import alternate, at_most, heading, pick, ratio, row
from tests.bench.start import visit
from tests.browser.harness import browse
from tests.browser.lab import VIEW, enter, game, inside, new_game, program, share, shows, sky_turns
from tests.browser.lab import pick as choose_file
from tests.lab.driver import zip_of

EDITS = 10
# Both documents read the same clock, so one notes the keystroke and the other the new colour.
WATCH = """
const context = document.getElementById("canvas").getContext("2d");
window.shown = {};
(function look() {
  shown[context.getImageData(0, 0, 1, 1).data[0]] ??= Date.now();
  requestAnimationFrame(look);
})();
"""
TYPE = f"""
const typed = {{}};
for (let red = 10; red < 10 + arguments[0]; red++) {{
  await new Promise((resolve) => setTimeout(resolve, 500));
  const from = {VIEW}.state.doc.toString().lastIndexOf("clear((") + "clear((".length;
  typed[red] = Date.now();
  {VIEW}.dispatch({{ changes: {{ from, to: from + 2, insert: `${{red}}` }} }});
}}
return typed;
"""
RESTART = f"""
const shown = () => document.querySelector("#lab iframe.run:not(.coming)");
const wait = () => new Promise((resolve) => setTimeout(resolve, 5));
while (!shown()) await wait();
const [before, began] = [shown(), performance.now()];
{VIEW}.dispatch({{ changes: {{ from: 0, insert: "\\n" }} }});
while (shown() === before) await wait();
return performance.now() - began;
"""


def source_of(lines):
    helper = (
        "\ndef helper_{0}(x):\n    for step in range(3):\n        x += step * {0}\n    return x\n"
    )
    helpers = "".join(helper.format(number) for number in range((lines - 15) // 5))
    return game(top=helpers, colour="(99, 0, 0)")


def open_large(page):
    """Returns the seconds from choosing a zip of 500 files and 49 MB to its picture."""
    noise = random.Random(1)
    files = {f"art/{number}.png": noise.randbytes(98_000) for number in range(500)}
    with TemporaryDirectory() as folder:
        (file := Path(folder, "large.zip")).write_bytes(zip_of(files | {"main.py": source_of(100)}))
        enter(page)
        began = time.perf_counter()
        choose_file(page, "project", file)
        sky_turns(page, (99, 0, 0))
        return time.perf_counter() - began


def edit_ms(page):
    sky_turns(page, (99, 0, 0))
    with inside(page):
        page.js(WATCH)
    typed = page.js(TYPE, EDITS)
    sky_turns(page, (9 + EDITS, 0, 0))
    with inside(page):
        page.frames()
        shown = page.js("return shown")
    return median(shown[red] - typed[red] for red in typed)


def restart_ms(page):
    """It includes the pause that the Lab leaves for the next keystroke."""
    sky_turns(new_game(page, program()), (1, 2, 3))
    return page.js(RESTART)


def lab(sites, browser, rounds):
    site = sites.plain["ours"]
    with browse(site, browser) as page:
        heading(f"From the last keystroke to the picture in the Lab, {browser}")
        for lines in 100, 1000:
            times = [edit_ms(new_game(page, source_of(lines))) for _ in range(rounds)]
            row(f"{lines:,} lines", {"ours": times}, "ms", at_most(median(times), 100, "{} ms"))
        times = [restart_ms(page) for _ in range(rounds)]
        row("a `while True:` game, started over", {"ours": times}, "ms")
        large = [(open_large(page), edit_ms(page)) for _ in range(rounds)]
        opening, times = zip(*large, strict=True)
        row("100 lines in 49 MB", {"ours": times}, "ms", at_most(median(times), 100, "{} ms"))
        row("opening those 49 MB", {"ours": opening}, "s")
        shows(new_game(page, starters()[1].source), "#lab-status", "Running")
        link = share(page).removeprefix(page.host.url)

    heading(f"First frame of a shared game and of the arcade's menu, {browser}")
    for label, megabits in ("loopback", None), ("10 Mbit/s", 10):
        open_ = partial(visit, browser, site, megabits=megabits)
        results = alternate(rounds, link=partial(open_, page=link), arcade=open_)
        cold = pick(results, "cold")
        row(label, cold, "ms", at_most(ratio(cold, "link", "arcade"), 1.5, "{}× the arcade's"))
    row("bytes before it", pick(results, "MB"), "MB")
