"""Each game's busiest 300 frames: the work in them, and how they fare on a slow CPU."""

from importlib import import_module
from itertools import pairwise
from statistics import median

from game.shell.table import GAMES
from tests.bench.figures import alternate, at_least, at_most, heading, pick, ratio, row, speed_up
from tests.bench.native import in_window
from tests.bench.probed import Probed
from tests.bench.tabs import side_by_side

FRAMES, WARM_UP_FRAMES = 300, 120
FRAME_MS = 1000 / 60
SLOWDOWN = 4


def busiest_scenes():
    return {game: import_module(f"tests.bench.scenes.{game}").busiest() for game in GAMES}


def frame_ms(page, replay, tick):
    page.seek(replay, tick, WARM_UP_FRAMES)
    mean = page.run(FRAMES)
    page.check_playing()
    return mean


def paused_ms(page, replay, tick):
    page.seek(replay, tick, WARM_UP_FRAMES)
    page.tap("Escape")
    page.run(WARM_UP_FRAMES)
    if not page.command("state")["paused"]:
        raise RuntimeError("Escape did not pause the game")
    return page.run(FRAMES)


def menu_ms(page):
    page.command("open", scene="menu")
    page.run(WARM_UP_FRAMES)
    return page.run(FRAMES)


def scenes(sites, browser, rounds):
    heading(f"Work in a frame, {browser}")
    with side_by_side(browser, sites.probed, Probed) as ways:
        playing = []
        for game, scene in busiest_scenes().items():
            alternate(1, **ways(frame_ms, *scene))  # Browsers optimise what has run for a while.
            native = {"native": lambda scene=scene: in_window(*scene, WARM_UP_FRAMES, FRAMES)}
            times = alternate(rounds, **ways(frame_ms, *scene), **native)
            near = at_most(ratio(times, "ours", "native"), 2.5, "{}× native")
            row(f"{game}, busiest", times, "ms", speed_up(times, 1), near)
            playing.append(median(times["ours"]))
            _still(f"{game}, paused", ways(paused_ms, *scene), rounds, playing[-1])
        _still("main menu", ways(menu_ms), rounds, median(playing))


def _still(label, ways, rounds, playing_ms):
    times = alternate(rounds, ours=ways["ours"])
    row(label, times, "ms", at_most(median(times["ours"]) / playing_ms, 0.1, "{} of play"))


def slowed(page, replay, tick):
    page.seek(replay, tick, WARM_UP_FRAMES)
    page.browser.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    log = page.js(
        """await probe.play(0.2);
        probe.take();
        await probe.play(arguments[0]);
        return probe.take();""",
        FRAMES / 60 - 0.2,
    )
    page.browser.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": 1})
    page.check_playing()
    if not log["buffers"]:
        raise RuntimeError("No sound was played, so gaps in it cannot be counted")
    periods = [round((after - before) / FRAME_MS) for before, after in pairwise(log["times"])]
    return {"on time": 100 * sum(p <= 1 for p in periods) / len(periods), "gaps": log["gaps"]}


def slow_cpu(sites, browser, rounds):
    heading(f"The busiest scenes with the CPU slowed {SLOWDOWN}×, {browser}")
    with side_by_side(browser, sites.probed, Probed) as ways:
        for game, scene in busiest_scenes().items():
            alternate(1, **ways(frame_ms, *scene))
            results = alternate(rounds, **ways(slowed, *scene))
            on_time, gaps = pick(results, "on time"), pick(results, "gaps")
            row(
                f"{game}, frames on time",
                on_time,
                "%",
                at_least(median(on_time["ours"]), 99, "{}%"),
            )
            row(f"{game}, sound", gaps, "gaps", at_most(median(gaps["ours"]), 0, "{} gaps"))
