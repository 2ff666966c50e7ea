"""The sites under test, each built once when first wanted."""

import shutil
from functools import cached_property

from tests.bench.bare import PAGES, ROOT, tree, write_bare_page
from tests.bench.baseline import write_baseline_site
from tests.browser.harness import copy_project
from tests.sites import build_site

VARIANTS = ("ours", "baseline")


class Sites:
    def __init__(self, scratch):
        self.scratch = scratch

    @cached_property
    def plain(self):
        """As a player gets them."""
        folders = {variant: self.scratch / variant for variant in VARIANTS}
        build_site(folders["ours"])
        write_baseline_site(folders["baseline"], copy_project(self.scratch / "source"))
        return folders

    @cached_property
    def probed(self):
        """With pages/probe.js first in the page."""
        probe = f"<script>{(PAGES / 'probe.js').read_text('utf-8')}</script>"
        folders = {variant: self.scratch / f"probed-{variant}" for variant in VARIANTS}
        for variant, folder in folders.items():
            page = shutil.copytree(self.plain[variant], folder) / "index.html"
            page.write_text(
                page.read_text("utf-8").replace("<title>", f"{probe}<title>", 1), "utf-8"
            )
        return folders

    @cached_property
    def bare(self):
        """The runtimes alone, with the game and this folder there to import."""
        files = tree(ROOT / "game", "/bench/game")
        files |= tree(ROOT / "tests/bench", "/bench/tests/bench")
        return {v: write_bare_page(self.scratch / f"bare-{v}", v, files) for v in VARIANTS}
