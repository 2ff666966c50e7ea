"""A game with 24 MB of assets, which starts before they arrive, against waiting for them all."""

import random
import zlib
from functools import partial

from tests.bench.figures import alternate, at_most, heading, pick, ratio, row
from tests.bench.start import visit
from web.build.options import Options, Pack
from web.build.pipeline import build
from web.build.write.folder import write_site

# The names are scrambled, so that the build cannot tell which files will be opened.
GAME = """
import pygame

pygame.init()
screen, clock = pygame.display.set_mode((800, 600)), pygame.time.Clock()
for name in {names}:
    with open(bytes.fromhex(name).decode(), "rb") as file:
        assert file.read()
while True:
    pygame.event.get()
    pygame.display.flip()
    clock.tick(60)
"""
SMALL = {f"assets/{n // 50}/{n % 50:02}.ogg": 48_000 for n in range(500)}
MEDIUM = {f"assets/{n:02}.ogg": 800_000 for n in range(30)}
LARGE = {f"assets/{n}.ogg": 4_800_000 for n in range(5)}
SHUFFLED = random.Random(1).sample(list(SMALL), len(SMALL))
LINKS = {
    "10 Mbit/s": {"megabits": 10},
    "10 Mbit/s and 50 ms": {"megabits": 10, "latency_ms": 50},
    "loopback": {},
}
PACKS = 16  # of a site that waits for all


def all_at_start(files):
    packs = {"code": {}}
    for name, data in files.items():
        pack = "code" if name.endswith(".py") else f"assets{zlib.crc32(name.encode()) % PACKS}"
        packs.setdefault(pack, {})[name] = data
    return [Pack(name, contents) for name, contents in packs.items()]


def site_of(scratch, name, sizes, opened, split=None):
    source, site = scratch / f"late {name}", scratch / f"late {name} site"
    source.mkdir()
    for path, size in sizes.items():
        (source / path).parent.mkdir(parents=True, exist_ok=True)
        (source / path).write_bytes(random.Random(path).randbytes(size))
    (source / "main.py").write_text(GAME.format(names=[path.encode().hex() for path in opened]))
    build(source, Options(split=split), partial(write_site, site))
    return site


def starts(browser, rounds, folders, link):
    ways = {name: partial(visit, browser, site, **LINKS[link]) for name, site in folders.items()}
    return pick(alternate(rounds, **ways), "cold")


def first_screen(sites, browser, rounds):
    heading(f"24 MB of assets, of which the first screen opens 0.8, {browser}")
    games = {
        "none": ({}, []),
        "one file": (MEDIUM, ["assets/17.ogg"]),
        "17 of one folder": (SMALL, list(SMALL)[260:277]),
        "17 from anywhere": (SMALL, SHUFFLED[:17]),
    }
    folders = {name: site_of(sites.scratch, name, *game) for name, game in games.items()}
    for link in list(LINKS)[:2]:
        cold = starts(browser, rounds, folders, link)
        for name in list(games)[1:]:
            slower = at_most(ratio(cold, name, "none"), 2, "{}× the time")
            row(link, {name: cold[name], "none": cold["none"]}, "ms", slower)


def everything(sites, browser, rounds):
    heading(f"24 MB of assets, all opened before the first frame, {browser}")
    games = {"500 files, shuffled": (SMALL, SHUFFLED), "5 files": (LARGE, list(LARGE)[::-1])}
    for name, game in games.items():
        folders = {
            "late": site_of(sites.scratch, name, *game),
            "waiting for all": site_of(sites.scratch, f"{name}, waiting", *game, all_at_start),
        }
        for link in LINKS:
            cold = starts(browser, rounds, folders, link)
            slower = at_most(ratio(cold, "late", "waiting for all"), 1, "{}× the time")
            row(f"{name}, {link}", cold, "ms", slower)
