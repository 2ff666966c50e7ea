"""A plain desktop game: what JSPI and Asyncify each cost, and whether it keeps its clock's rate."""

import json
import shutil
import time
from functools import partial

from tests.bench.figures import alternate, heading, pick, ratio, row
from tests.bench.host import hosted
from tests.bench.native import python
from tests.bench.start import SETTLE_SECONDS, first_frame_ms, visit
from tests.browser.browsers import started
from tests.sites import build_site

GAME = """
import json, sys, time, pygame

class Mover(pygame.sprite.Sprite):
    x = 0
    def update(self):
        self.x = (self.x + 3) % 800

pygame.init()
screen, clock = pygame.display.set_mode((800, 600)), pygame.time.Clock()
movers = pygame.sprite.Group(Mover() for _ in range(500))
figures = {}
for cap in 60, 30, 120, 60:
    began, work = time.perf_counter(), []
    for _ in range(2 * cap):
        pygame.event.get()
        before = time.perf_counter()
        for _ in range(10):
            movers.update()
        work.append(time.perf_counter() - before)
        screen.fill("navy")
        pygame.display.flip()
        clock.tick(cap)
    figures |= {cap: 2 * cap / (time.perf_counter() - began), "ms": sum(work) / len(work) * 1000}
if sys.platform == "emscripten":
    import js
    js.figures = json.dumps(figures)
print(json.dumps(figures))
"""
WITHOUT_JSPI = "<script>delete WebAssembly.Suspending</script><title>"


def played(browser_name, site):
    with hosted(site, True, None) as host, started(browser_name) as browser:
        time.sleep(SETTLE_SECONDS)
        first_frame_ms(browser, host.url)
        while not (figures := browser.execute_script("return window.figures")):
            time.sleep(1)
        return json.loads(figures)


def blocking(sites, browser, rounds):
    heading(f"A blocking game, {browser}")
    source = sites.scratch / f"blocking-{browser}"
    source.mkdir()
    (source / "main.py").write_text(GAME)
    build_site(source / "build/jspi", source)
    page = shutil.copytree(source / "build/jspi", source / "build/asyncify") / "index.html"
    page.write_text(page.read_text("utf-8").replace("<title>", WITHOUT_JSPI, 1), "utf-8")
    folders = {"JSPI": source / "build/jspi", "Asyncify": page.parent}

    starts = alternate(rounds, **{n: partial(visit, browser, at) for n, at in folders.items()})
    row("bytes before the first frame", pick(starts, "MB"), "MB")
    row("first frame, cold, loopback", pick(starts, "cold"), "ms")
    ways = {name: partial(played, browser, folder) for name, folder in folders.items()}
    results = alternate(rounds, **ways, native=lambda: json.loads(python(source / "main.py")))
    work = pick(results, "ms")
    row("5,000 sprite updates", work, "ms", f"Asyncify {ratio(work, 'Asyncify', 'JSPI'):.2f}× JSPI")
    for cap in "30", "60", "120":
        row(f"tick({cap})", pick(results, cap), "a second")
