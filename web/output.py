"""Writes files and whole sites so that nobody ever finds them half-written."""

import hashlib
import io
import os
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path

from filelock import FileLock

from .runtime import BuildError
from .runtime.cache import cache_folder

FILES = "files"  # The site's folder of files that are named by their content.
CONTENT_NAMED = re.compile(r"[\w-]+-([0-9a-f]{16}|[0-9A-Z]{8})\.[a-z.]+")  # Ours, or esbuild's.
UNFINISHED = ".*.unfinished"
OUR_PAGE = b'<meta name="generator" content="Loopcade">'


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def write_file(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(UNFINISHED.replace("*", f"{path.name}.{os.getpid()}"))
    try:
        unfinished.write_bytes(data)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def zip_of(files: Mapping[str, bytes], compression: int = zipfile.ZIP_STORED) -> bytes:
    """The same files always give the same zip: ZipInfo's own date is a fixed one."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16  # A plain file that a web server may read.
            archive.writestr(entry, files[name], compression)
    return buffer.getvalue()


def write_site(out: Path, files: Mapping[str, bytes]) -> None:
    """index.html names every other file, so replacing it last switches releases in one step."""
    with FileLock(cache_folder() / "site.lock"):
        _refuse_strangers(out)
        for name in sorted(files, key=lambda name: name == "index.html"):
            path = out / name
            if not (path.exists() and path.read_bytes() == files[name]):
                write_file(path, files[name])
        old = [path for path in out.glob(f"{FILES}/*") if CONTENT_NAMED.fullmatch(path.name)]
        for path in [*old, *out.glob(UNFINISHED), *out.glob(f"{FILES}/{UNFINISHED}")]:
            if path.relative_to(out).as_posix() not in files:
                path.unlink()


def _refuse_strangers(out: Path) -> None:
    page = out / "index.html"
    if page.exists() and OUR_PAGE not in page.read_bytes():
        raise BuildError(f"{out} holds another site. Move that away, or choose another --out.")
