"""Drawing on the runtimes alone, against native."""

from tests.bench import bullets, sprites
from tests.bench.bare import evaluate, open_bare_page
from tests.bench.figures import alternate, heading, pick, row, speed_up
from tests.bench.tabs import side_by_side


def alpha(sites, browser, rounds):
    heading(f"1,000 alpha-blended sprites, {browser}")
    with side_by_side(browser, sites.bare, open_bare_page) as ways:
        in_pages = ways(evaluate, "from tests.bench import sprites; sprites.measure()")
        alternate(1, **in_pages)  # Browsers optimise code only once it has run for a while.
        results = alternate(rounds, **in_pages, native=sprites.measure)
    times, pixels = pick(results, "ms"), pick(results, "pixels")
    same = "same pixels as native" if pixels["ours"] == pixels["native"] else "PIXELS DIFFER"
    row("32×32", times, "ms", speed_up(times, 12), same)


def storm(sites, browser, rounds):
    heading(f"A frame of the shooter, by bullets in the air, {browser}")
    with side_by_side(browser, sites.bare, open_bare_page) as ways:
        in_pages = ways(evaluate, "from tests.bench import bullets; bullets.measure()")
        results = alternate(rounds, **in_pages, native=bullets.measure)
    for count in bullets.COUNTS:
        frames = pick(results, str(count))
        times = {n: [f["update_ms"] + f["render_ms"] for f in each] for n, each in frames.items()}
        row(f"{count:,}", times, "ms", speed_up(times, 1))
