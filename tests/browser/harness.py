"""The browser harness, for fixtures and for scripts:

with browse(Path("build/web")) as page:
    page.open("?scene=walk").screenshot("walk.png")
"""

import re
import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread

from tests.browser.browsers import started
from tests.browser.hosts import hosting
from tests.browser.page import Page
from tests.sites import build_site
from web.locations import ROOT

SOURCES = (
    *("main.py", "game", "loopcade.toml", "docs/images/menu.png"),
    *("web", "pyproject.toml", "package.json", "package-lock.json"),
)


@contextmanager
def browse(site, browser="chromium", *flags):
    with started(browser, *flags) as driver, hosting(Path(site)) as host:
        yield Page(driver, host)


@contextmanager
def development_server(*command, cwd, options=(), printed=None):
    """Run `COMMAND serve` and give the address that it prints. Later lines go to `printed`."""
    command = [*command, "serve", *options, "--port", "0"]
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.PIPE, text=True) as server:
        try:
            found = (re.search(r"http://127\.0\.0\.1:\d+/", line) for line in server.stdout)
            url = next(filter(None, found))[0]
            if printed is not None:
                Thread(target=keep_lines, args=(server.stdout, printed), daemon=True).start()
            yield url
        finally:
            server.terminate()


def keep_lines(stream, lines):
    with suppress(ValueError):  # It is closed when the server stops.
        for line in stream:
            lines.append(line.rstrip())


def copy_project(folder, names=SOURCES):
    """A copy of the project, to change."""
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if (ROOT / name).is_dir():
            unwanted = shutil.ignore_patterns("__pycache__", "studio")
            shutil.copytree(ROOT / name, folder / name, ignore=unwanted)
        else:
            shutil.copy(ROOT / name, folder / name)
    return folder


def build_variant(folder, changes):
    """Build the project with some files replaced ({path: text}), and return the site."""
    source = copy_project(folder / "source")
    for name, text in changes.items():
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_text(text, "utf-8")
    build_site(folder / "site", source)
    return folder / "site"
