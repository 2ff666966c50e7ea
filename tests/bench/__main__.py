"""Runs our site and the baseline side by side. docs/performance.md has the method."""

import argparse
import os
import sys
import tempfile
import time
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

from tests.bench import (
    blocking,
    develop,
    drawing,
    editor,
    hitches,
    lab,
    late,
    memory,
    native,
    play,
    projects,
    start,
)
from tests.bench.sites import Sites
from tests.browser.browsers import find

BROWSERS = ("chromium", "firefox")
CHROMIUM = ("chromium",)
# Each section, and the browsers that it can use.
SECTIONS = {
    "start": (start.start, BROWSERS),
    "link": (start.link, BROWSERS),
    "game-link": (start.game_link, CHROMIUM),
    "slow-start": (start.slow_start, CHROMIUM),
    "size": (start.size, CHROMIUM),
    "alpha": (drawing.alpha, BROWSERS),
    "calls": (drawing.single_calls, BROWSERS),
    "scenes": (play.scenes, BROWSERS),
    "slow-cpu": (play.slow_cpu, CHROMIUM),
    "hitches": (hitches.hitches, BROWSERS),
    "editor": (editor.editing, CHROMIUM),
    "projects": (projects.projects, CHROMIUM),
    "late": (late.first_screen, CHROMIUM),
    "blocking": (blocking.blocking, CHROMIUM),
    "saving": (develop.saving, CHROMIUM),
    "lab": (lab.lab, CHROMIUM),
    "native": (native.native, None),
    "build": (native.build, None),
    "late-all": (late.everything, CHROMIUM),
    "bullets": (drawing.storm, BROWSERS),
    "memory": (memory.memory, CHROMIUM),
}
ON_REQUEST = ("late-all", "bullets", "memory")
FIREFOX_ON_REQUEST = ("link", "hitches")  # To keep the default run short.


def read_arguments():
    parser = argparse.ArgumentParser(prog="./build.sh bench", description=__doc__)
    names = ", ".join(SECTIONS)
    parser.add_argument("sections", nargs="*", help=f"of {names}; default: all but the last three")
    parser.add_argument("--browser", choices=BROWSERS, help="default: each that is installed")
    parser.add_argument("--rounds", type=int, default=3, help="of each measurement; default: 3")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - SECTIONS.keys():
        parser.error(f"no section is called {min(unknown)!r}: choose from {names}")
    if arguments.rounds < 1:
        parser.error("--rounds must be 1 or more")
    return arguments


def main():
    arguments = read_arguments()
    browsers = [arguments.browser] if arguments.browser else list(filter(find, BROWSERS))
    print(f"{os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}, Python {sys.version.split()[0]}")
    print(f"Medians of {arguments.rounds}, with the least and the most in brackets")
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as scratch:
        sites = Sites(Path(scratch))
        for name in arguments.sections or [name for name in SECTIONS if name not in ON_REQUEST]:
            section, usable = SECTIONS[name]
            if usable is None:
                section(sites, arguments.rounds)
                continue
            for browser in usable:
                if browser == "firefox" and name in FIREFOX_ON_REQUEST and not arguments.sections:
                    continue
                if browser in browsers:
                    section(sites, browser, arguments.rounds)
                elif not arguments.browser:
                    print(f"\n{name} was not run in {browser}, which is not installed")
    print(f"\nTook {time.monotonic() - began:.0f} s")


main()
