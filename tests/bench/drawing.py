"""Drawing on the runtimes alone, against native."""

from functools import partial
from statistics import geometric_mean, median

from tests.bench import bullets, calls, sprites
from tests.bench.bare import evaluate, open_bare_page
from tests.bench.figures import alternate, at_most, heading, pick, ratio, row, speed_up
from tests.bench.samples import samples
from tests.bench.tabs import side_by_side

# The most times native that a call may take, where that is not 2.5.
CALL_TARGETS = {"background, no convert()": 1.5, "update 500 sprites": 1.3}
LISTED_WHOLE, WORST_LISTED = ("everyday", "python", "decoding"), 4


def single_calls(sites, browser, rounds):
    files = samples()
    with side_by_side(browser, sites.bare, open_bare_page) as ways:
        for group in calls.GROUPS:
            arguments = group, files if group == "decoding" else {}
            in_pages = ways(evaluate, f"from tests.bench import calls; calls.measure{arguments}")
            alternate(1, **in_pages)  # Browsers optimise code only once it has run for a while.
            results = alternate(rounds, **in_pages, native=partial(calls.measure, *arguments))
            report(f"Single calls: {group}, {browser}", results, group in LISTED_WHOLE)


def report(title, results, is_whole):
    times = {name: pick(results, name) for name in results["native"][0]}
    gaps = {name: ratio(each, "ours", "native") for name, each in times.items()}
    baseline = geometric_mean(ratio(each, "baseline", "native") for each in times.values())
    mean = at_most(geometric_mean(gaps.values()), 1.3, "{}× native")
    heading(f"{title}\n  geometric mean of {len(gaps)}: {mean}; the baseline {baseline:.2f}×")
    for name in sorted(gaps, key=gaps.get, reverse=True)[: None if is_whole else WORST_LISTED]:
        medians = {way: [median(values)] for way, values in times[name].items()}
        row(name, medians, "µs", at_most(gaps[name], CALL_TARGETS.get(name, 2.5), "{}× native"))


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
