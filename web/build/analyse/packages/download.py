"""Fetches a package that the project names. None of its code is run, as `pip install` would."""

import ast
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Sequence
from importlib.metadata import Distribution
from pathlib import Path

from packaging.requirements import Requirement

from ....runtime import BuildError
from ....runtime.cache import cached, say, step_folder
from ...shell import quoted
from .package import Package

PIP = (sys.executable, "-m", "pip")
DOWNLOAD = ("download", "--only-binary=:all:", "--no-deps", "--retries=1")
PURE = ("--platform=any", "--implementation=py", "--python-version=3.13")
TO_COMPILE = (".c", ".cc", ".cpp", ".pyx", ".rs")

IndexOptions = Sequence[tuple[str, str]]  # pip's, each with its value.


class UnavailableError(BuildError):
    pass


def downloaded(wanted: Requirement, options: IndexOptions) -> Package:
    plain = str(wanted).partition(";")[0].strip()
    advice = f"Install it, and build again: pip install {quoted(plain)}"

    def fetch(out: Path) -> None:
        say(f"Downloading the package {wanted.name}")
        if not (_fetch_wheel(plain, options, out) or _fetch_source(plain, options, out)):
            raise UnavailableError(f"{plain} was not found. Check its name and the network.")

    if wanted.url and ".whl" not in wanted.url:
        raise UnavailableError(f"{wanted.url} is not a wheel. {advice}")
    folder = cached(step_folder("package", (plain, *options)), fetch)
    if wheel := next(folder.glob("*.dist-info"), None):
        return Package(Distribution.at(wheel))
    # setuptools leaves an .egg-info in the source, which says what setup.py would install.
    about = next((each for n in ("", "*/") for each in folder.glob(f"{n}*.egg-info")), None)
    if not about or any(path.suffix in TO_COMPILE for path in folder.rglob("*")):
        raise UnavailableError(f"{plain} has no wheel, and its source has to be built. {advice}")
    return Package(Distribution.at(about))


def _fetch_wheel(requirement: str, options: IndexOptions, out: Path) -> bool:
    words = [word for option in options for word in option if word]
    with tempfile.TemporaryDirectory() as scratch:
        for kind in PURE, ():  # One with compiled code may still work without that.
            command = [*PIP, *DOWNLOAD, *kind, *words, requirement]
            subprocess.run(command, cwd=scratch, capture_output=True)
            for wheel in Path(scratch).glob("*.whl"):
                with zipfile.ZipFile(wheel) as archive:
                    archive.extractall(out)
                return True
    return False


def _fetch_source(requirement: str, options: IndexOptions, out: Path) -> bool:
    """pip would run its setup.py, even only to download it."""
    import httpx2
    from unearth import PackageFinder
    from unearth.errors import HashMismatchError, UnpackError, URLError

    given: dict[str, list[str]] = {}
    for option, value in [*_pip_settings(out), *options]:
        given.setdefault(option, []).extend(value.split() or ["1"])
    finder = PackageFinder(
        index_urls=given.get("--index-url", [])[-1:],
        no_binary=[":all:"],
        ignore_compatibility=True,
    )
    for url in given.get("--extra-index-url", []):
        finder.add_index_url(url)
    if "--no-index" in given:
        finder.sources.clear()
    for link in given.get("--find-links", []):
        finder.add_find_links(link)
    try:
        best = finder.find_best_match(requirement).best if finder.sources else None
        return bool(best and finder.download_and_unpack(best.link, out))
    except (httpx2.HTTPError, HashMismatchError, UnpackError, URLError):
        return False


def _pip_settings(empty_folder: Path) -> IndexOptions:
    """From its files and the environment, so that source comes from where wheels do."""
    command = [*PIP, "config", "list"]
    listed = subprocess.run(command, cwd=empty_folder, capture_output=True, text=True).stdout
    lines = sorted(listed.splitlines(), key=lambda line: line.startswith(":env:"))
    pairs = (line.partition(".")[2].partition("=") for line in lines)
    return [(f"--{name}", ast.literal_eval(value)) for name, _, value in pairs if value]
