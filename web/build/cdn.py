"""The route through pygbag's stock page, which fetches its runtime from pygbag's CDN."""

import html
import subprocess
import sys
import tempfile
import urllib.request
from pathlib import Path

from ..locations import ROOT
from ..runtime import BuildError
from ..runtime.cache import say
from .analyse.identity import identity_of
from .analyse.program import Program
from .analyse.selection import select_files
from .assemble.icons import identity_files
from .files import write_file
from .read.project import read_project
from .write.folder import write_site

TEMPLATE_URL = "https://pygame-web.github.io/cdn/0.9.3/default.tmpl"
TIMEOUT_SECONDS = 15
# pygbag reformats the game with black if it can import that, so the bytes would vary by machine.
PYGBAG = (
    "import runpy, sys; sys.modules['black'] = None; "
    "runpy.run_module('pygbag', run_name='__main__')"
)


def build_cdn(
    out: Path, folder: Path = ROOT, template_url: str = TEMPLATE_URL, main: str = ""
) -> None:
    project = read_project(folder, main)
    selection = select_files(project)
    if selection.entry != "main.py":
        raise BuildError(f"pygbag starts only main.py. `loopcade build` takes {selection.entry}.")
    files = selection.files
    identity = identity_of(project, Program(files, selection.entry))
    with tempfile.TemporaryDirectory() as scratch:
        # pygbag packs all that it finds, so it gets copies. Their folder names its archive.
        stage = Path(scratch, identity.id)
        for name, data in files.items():
            write_file(stage / name, data)
        write_file(Path(scratch, "default.tmpl"), _fetch(template_url))
        write_file(Path(scratch, "favicon.png"), identity_files(identity)[0]["favicon.png"])
        write_site(out, _run_pygbag(stage, identity.title))
    say("\n".join([*selection.notes(), selection.account()]))


def _run_pygbag(stage: Path, title: str) -> dict[str, bytes]:
    options = "--build", "--no_opt", f"--title={html.escape(title)}"
    command = [sys.executable, "-Xutf8", "-c", PYGBAG, *options, str(stage)]
    done = subprocess.run(command, cwd=stage.parent, capture_output=True, encoding="utf-8")
    made = stage / "build/web"
    if done.returncode or not (made / "index.html").exists():
        cause = (done.stderr or done.stdout).strip().rpartition("\n")[2]
        cause = cause.partition(" Suppress this error")[0]  # By a flag that is pygbag's, not ours.
        raise BuildError(f"pygbag could not pack the game: {cause}")
    paths = (path for path in made.rglob("*") if path.is_file())
    return {path.relative_to(made).as_posix(): path.read_bytes() for path in paths}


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
