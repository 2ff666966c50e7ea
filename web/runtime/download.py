"""Fetch a pinned source from the first of its addresses that gives the right bytes."""

import hashlib
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .cache import cached, say, step_folder
from .errors import BuildError
from .pins import Address, Source
from .progress import progress_bar
from .toolchain import ensure_toolchain

TIMEOUT_SECONDS = 30
RETRY_DELAYS_SECONDS = (2, 8)
TOO_MANY_REQUESTS = 429


class Outage(BuildError):
    """A failure that may pass, unlike a missing file or a wrong checksum."""


def archive_folder(source: Source) -> Path:
    return step_folder(f"source-{source.name}", [address.sha256 for address in source.addresses])


def archive_of(source: Source) -> Path:
    return cached(archive_folder(source), lambda out: _fetch(source, out / "archive")) / "archive"


@contextmanager
def unpacked(source: Source, only: tuple[str, ...] = ("",)) -> Iterator[Path]:
    """A fresh copy of the source's tree, which the caller may edit: the paths that start so."""
    import tarfile

    with tempfile.TemporaryDirectory(prefix="loopcade-") as scratch:
        if source.addresses[0].kind == "folder":
            shutil.copytree(source.addresses[0].where, Path(scratch, source.folder))
        else:
            with tarfile.open(archive_of(source)) as archive:
                # The bytes are pinned, and Python before 3.11.4 has no extraction filters.
                archive.extraction_filter = lambda member, _: member
                wanted = (each for each in archive if each.name.partition("/")[2].startswith(only))
                archive.extractall(scratch, wanted)
        (tree,) = Path(scratch).resolve().iterdir()
        yield tree


def _fetch(source: Source, file: Path) -> None:
    import httpx2

    say(f"Downloading {source}")
    failures: dict[Address, Exception] = {}
    addresses = source.addresses
    for delay in (0, *RETRY_DELAYS_SECONDS):
        time.sleep(delay)
        for address in addresses:
            try:
                _fetch_from(address, file)
                _verify(file, address.sha256)
                return
            except (BuildError, httpx2.HTTPError) as error:
                file.unlink(missing_ok=True)
                failures[address] = error
        addresses = tuple(
            a for a in addresses if isinstance(failures[a], Outage | httpx2.HTTPError)
        )
        if not addresses:
            break
    causes = [f"  {address.where}: {error}" for address, error in failures.items()]
    advice = "Check the network, then build again."
    raise BuildError("\n".join([f"Could not download {source}:", *causes, advice]))


def _verify(file: Path, expected: str) -> None:
    found = hashlib.sha256(file.read_bytes()).hexdigest()
    if found != expected:
        raise BuildError(f"wrong checksum (expected {expected}, got {found})")


def _fetch_from(address: Address, file: Path) -> None:
    match address.kind:
        case "pypi":
            _stream(_sdist_url(address.where), file)
        case "npm":
            _npm_pack(address.where, file)
        case "debian":
            _stream(f"{debian_mirror()}/pool/main/{address.where}", file)
        case _:
            _stream(address.where, file)


def debian_mirror() -> str:
    """The mirror that this machine's apt uses for Debian's main archive."""
    if shutil.which("apt-get"):
        command = ["apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)"]
        for uri in subprocess.run(command, capture_output=True, text=True).stdout.split():
            if uri.startswith("http") and uri.rstrip("/").endswith("/debian"):
                return uri.rstrip("/")
    raise BuildError("this machine has no Debian mirror")


def _sdist_url(requirement: str) -> str:
    from unearth import PackageFinder

    index = os.environ.get("PIP_INDEX_URL")
    finder = PackageFinder(index_urls=[index] if index else [], no_binary=[":all:"])
    best = finder.find_best_match(requirement).best
    if best is None:
        raise Outage("the package index did not offer its source")
    return best.link.url_without_fragment


def _npm_pack(package: str, file: Path) -> None:
    toolchain = ensure_toolchain()
    name = toolchain.run(toolchain.npm, "pack", "--loglevel=error", package, cwd=file.parent)
    (file.parent / name.strip()).replace(file)


def _stream(url: str, file: Path) -> None:
    import httpx2

    with httpx2.stream("GET", url, follow_redirects=True, timeout=TIMEOUT_SECONDS) as response:
        if response.is_error:
            passing = response.is_server_error or response.status_code == TOO_MANY_REQUESTS
            raise (Outage if passing else BuildError)(f"the server answered {response.status_code}")
        size = int(response.headers.get("content-length", 0)) or None
        with file.open("wb") as out, progress_bar(size) as advance:
            for chunk in response.iter_bytes():
                advance(out.write(chunk))
