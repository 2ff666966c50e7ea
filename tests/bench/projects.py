"""Other people's games: the starter, and the starter with 50 MB of assets."""

import random
import shutil
import time
from functools import partial

from tests.bench.baseline import write_baseline_site
from tests.bench.figures import alternate, at_most, heading, pick, row, speed_up
from tests.bench.native import python, timed
from tests.bench.start import visit
from tests.browser.harness import copy_project
from web.build.options import Options
from web.build.pack.packs import split_code_from_assets
from web.new import STARTER, write_starter

ASSETS, ASSET_BYTES = 200, 250_000
BASELINE_SETTINGS = """
title = "Starter"
leave-out = ["/*", "!/main.py"]
"""


def write_game(folder, assets):
    """Real pictures and sounds are compressed already, as random bytes seem to be."""
    write_starter(folder)
    (folder / "assets").mkdir()
    for number in range(assets):
        (folder / f"assets/{number}.ogg").write_bytes(random.Random(number).randbytes(ASSET_BYTES))
    python("-m", "web", "build", folder)
    return folder


def write_baseline_starter(folder):
    source = copy_project(folder / "source")
    shutil.copy(STARTER / "main.py", source)
    (source / "loopcade.toml").write_text(BASELINE_SETTINGS)
    write_baseline_site(folder / "site", source, Options(source, split=split_code_from_assets))
    return folder / "site"


def rebuild_ms(folder):
    with (folder / "main.py").open("a") as file:
        print(f"EDITED = {time.time()}", file=file)
    return timed(python, "-m", "web", "build", folder)


def update_mb(folder):
    """What a returning player fetches after one asset has changed."""
    before = set(folder.glob("build/web/files/*"))
    (folder / "assets/0.ogg").write_bytes(random.randbytes(ASSET_BYTES))
    python("-m", "web", "build", folder)
    return sum(p.stat().st_size for p in set(folder.glob("build/web/files/*")) - before) / 1e6


def projects(sites, browser, rounds):
    heading(f"The starter, and the same with 50 MB of assets, {browser}")
    sizes = {"starter": 0, "50 MB": ASSETS}
    folders = {name: write_game(sites.scratch / name, count) for name, count in sizes.items()}
    builds = alternate(
        rounds, **{name: partial(rebuild_ms, each) for name, each in folders.items()}
    )
    row("build", builds, "ms", at_most(max(builds["starter"]) / 1000, 3, "the starter {} s"))
    row("update of one asset", {"50 MB": [update_mb(folders["50 MB"])]}, "MB")

    sites_of = {"ours": folders["starter"] / "build/web", "50 MB": folders["50 MB"] / "build/web"}
    sites_of["baseline"] = write_baseline_starter(sites.scratch / "baseline-starter")
    ways = {
        n: partial(visit, browser, site, compress=n == "baseline") for n, site in sites_of.items()
    }
    results = alternate(rounds, **ways)
    sent, cold = pick(results, "MB"), pick(results, "cold")
    row("bytes before the first frame", sent, "MB", at_most(max(sent["ours"]), 2.2, "{} MB"))
    row("first frame, cold, loopback", cold, "ms", speed_up(cold, 4))
