"""The route with no compiler: pygbag's stock page, which fetches its runtime from pygbag's CDN."""

import tempfile
import urllib.request
from pathlib import Path

from .output import write_file
from .packer import game_files, run_pygbag
from .project import ROOT
from .runtime import BuildError

TEMPLATE_URL = "https://pygame-web.github.io/cdn/0.9.3/default.tmpl"
TIMEOUT_SECONDS = 15


def build_cdn(out: Path, source: Path = ROOT, template_url: str = TEMPLATE_URL) -> None:
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder, "default.tmpl")
        template.write_bytes(_fetch(template_url))
        made = run_pygbag(source, game_files(source), template, Path(folder))
        for path in sorted(made.iterdir(), key=lambda path: path.name == "index.html"):
            write_file(out / path.name, path.read_bytes())


def _fetch(url: str) -> bytes:
    """pygbag would fetch this itself, but when offline it tries again for ever."""
    try:
        with urllib.request.urlopen(url, timeout=TIMEOUT_SECONDS) as response:
            return bytes(response.read())
    except OSError as error:
        raise BuildError(
            f"Could not fetch pygbag's page from {url}: {error}\n"
            "This route needs pygbag's CDN, to build and to play. The usual build does not."
        ) from error
