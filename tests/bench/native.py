"""Outside the browser, at the usual size and ten times that, on seeds and levels made just now."""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

from game.engine.rules import CUSTOM, Level
from game.engine.run import Run
from game.shell.table import GAMES, load_game
from tests.bench.bare import ROOT
from tests.bench.figures import alternate, at_most, heading, number, ratio, row
from tests.bench.players import restless_inputs
from tests.bench.sites import copy_project

MINUTE_TICKS = 3600
LEVEL_COLUMNS, LEVEL_ROWS = 300, 14
SIZES = {"usual": 1, "ten times": 10}


def python(*arguments, cwd=ROOT):
    """The player's own saves are left alone. What a run prints is returned."""
    with tempfile.TemporaryDirectory() as saves:
        env = os.environ | {"LOOPCADE_DATA": saves}
        return subprocess.check_output([sys.executable, *map(str, arguments)], cwd=cwd, env=env)


def timed(job, *arguments, **options):
    began = time.perf_counter()
    job(*arguments, **options)
    return (time.perf_counter() - began) * 1000


def in_window(replay, tick, warm_up, frames):
    with tempfile.NamedTemporaryFile("w", suffix=".replay") as file:
        print(replay.to_text(), file=file, flush=True)
        return float(python("-m", "tests.bench.window", file.name, tick, warm_up, frames))


def ticks_ms(game, ticks):
    """Rules and recording, as under --headless. A run that ends is started again, off the clock."""
    loaded, run, seconds = load_game(game), None, 0.0
    for held in restless_inputs(ticks):
        if run is None or run.over:
            run = Run(game, loaded.rules, random.choice(loaded.levels), random.randrange(10**6))
        began = time.perf_counter()
        run.step(held)
        seconds += time.perf_counter() - began
    return seconds * 1000


def random_level(columns):
    air = [
        "".join(random.choices("-oS?X", (90, 4, 2, 1, 3), k=columns)) for _ in range(LEVEL_ROWS - 3)
    ]
    walkers = "".join(random.choices("-E", (95, 5), k=columns - 10))
    return "\n".join([*air, f"-M------{walkers}F-", "X" * columns, "X" * columns])


def level_ms(columns):
    level = Level(CUSTOM, text=random_level(columns))
    return timed(load_game("platformer").rules.start, 0, level)


def window_ms(columns):
    """From starting Python to leaving after the first tick, on a new level."""
    with tempfile.NamedTemporaryFile("w", suffix=".txt") as file:
        print(random_level(columns), file=file, flush=True)
        return timed(python, "main.py", "--level", file.name, "--ticks", 1)


def by_size(label, rounds, ways, *judge):
    times = alternate(rounds, **ways)
    growth = f"{number(ratio(times, 'ten times', 'usual'))}× as long"
    row(label, times, "ms", growth, *(each(median(times["usual"])) for each in judge))


def sized(measure, usual):
    return {name: partial(measure, usual * times) for name, times in SIZES.items()}


def native(_sites, rounds):
    heading(f"Native, with SDL's {os.environ.get('SDL_VIDEODRIVER', 'own')} video driver")
    menu = alternate(rounds, usual=partial(timed, python, "main.py", "--ticks", 1))
    row("window: start, menu, quit", menu, "ms")
    by_size("window: start, a level, quit", rounds, sized(window_ms, LEVEL_COLUMNS))
    for game in GAMES:
        by_size(f"{game}: a minute of ticks", rounds, sized(partial(ticks_ms, game), MINUTE_TICKS))
    by_size(f"reading a level of {LEVEL_COLUMNS} columns", rounds, sized(level_ms, LEVEL_COLUMNS))


def project_of_size(folder, times):
    copy_project(folder)
    for game in GAMES:
        for copy in range(1, times):
            shutil.copytree(folder / "game" / game, folder / "game" / f"{game}{copy}")
    python("-m", "web", cwd=folder)
    return folder


def rebuild_ms(folder):
    with (folder / "game/shell/table.py").open("a") as file:
        print(f"EDITED = {time.time()}", file=file)
    return timed(python, "-m", "web", cwd=folder)


def build(sites, rounds):
    heading("Building with a warm cache, after editing one file")
    folders = {name: Path(sites.scratch, f"games-{times}") for name, times in SIZES.items()}
    ways = {}
    for name, folder in folders.items():
        project_of_size(folder, SIZES[name])
        ways[name] = partial(rebuild_ms, folder)
    by_size("3 and 30 games", rounds, ways, lambda ms: at_most(ms / 1000, 3, "{} s"))
