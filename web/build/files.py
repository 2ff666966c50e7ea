"""Digests, zips and writes that every stage uses."""

import hashlib
import io
import os
import zipfile
from collections.abc import Mapping
from pathlib import Path

from .reuse import reused


@reused
def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def write_file(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f".{path.name}.{os.getpid()}.unfinished")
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
            entry.create_system = 3  # Unix, on Windows too, so that the next line counts.
            entry.external_attr = 0o100644 << 16  # A plain file that a web server may read.
            method = zipfile.ZIP_STORED if name.endswith((".gz", ".lzma")) else compression
            archive.writestr(entry, files[name], method)
    return buffer.getvalue()
