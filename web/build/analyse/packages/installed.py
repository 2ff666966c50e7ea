"""The packages that are installed here: those that the game was tried with."""

import os
import sys
from importlib import metadata
from pathlib import Path

from packaging.utils import canonicalize_name

from ...reuse import recall, stamp
from .package import Package

SITE_PACKAGES = ("lib/*/site-packages", "Lib/site-packages")


def installed_packages(project: Path, entry: str) -> dict[str, Package]:
    """By canonical name. The project's virtual environment comes first, then the one that is
    active, then Loopcade's own."""
    folders = (project / entry).parent, project
    environments = [mark.parent for each in folders for mark in sorted(each.glob("*/pyvenv.cfg"))]
    environments += [project.parent / name for name in (".venv", "venv")]
    environments += map(Path, filter(None, map(os.environ.get, ("VIRTUAL_ENV", "CONDA_PREFIX"))))
    sites = (site for each in environments for name in SITE_PACKAGES for site in each.glob(name))
    search_path = [*map(str, sites), *sys.path]
    # Installing or removing a package changes its folder. The game's own changes at every save.
    stamps = [stamp(Path(each)) for each in search_path if any(Path(each).glob("*-info"))]
    return recall(("installed", *stamps), lambda: _found_in(search_path))


def _found_in(folders: list[str]) -> dict[str, Package]:
    found: dict[str, Package] = {}
    for about in metadata.distributions(path=folders):
        if about.read_text("METADATA") or about.read_text("PKG-INFO"):  # pip can leave empty ones.
            found.setdefault(canonicalize_name(about.name), Package(about))
    return found
