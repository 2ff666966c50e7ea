"""Writes a whole site: never half-written, and never over someone else's file."""

from collections.abc import Mapping
from pathlib import Path

from filelock import FileLock

from ...runtime.cache import cache_folder
from ..files import write_file
from ..record import RECORD, digest_at, read_record, record_text
from .changes import changes_for


def write_site(out: Path, files: Mapping[str, bytes]) -> None:
    """index.html names every other file, so replacing it last switches releases in one step."""
    with FileLock(cache_folder() / "site.lock"):
        record = read_record(out)
        advice = "Move that away, or choose another --out."
        changes = changes_for(files, record, lambda name: digest_at(out / name), str(out), advice)
        ours = changes.record
        # Recorded before they are written, so that an interrupted build's files are known too.
        both = {name: record.get(name, set()) | ours.get(name, set()) for name in record | ours}
        write_file(out / RECORD, record_text(both))
        for name in sorted(changes.to_write, key=lambda name: name == "index.html"):
            write_file(out / name, files[name])
        for name in changes.to_delete:
            (out / name).unlink()
        for folder in {(out / name).parent for name in [*both, RECORD]}:
            for unfinished in folder.glob(".*.[0-9]*.unfinished"):
                meant = unfinished.with_name(unfinished.name[1:].rsplit(".", 2)[0])
                if meant.relative_to(out).as_posix() in {*both, RECORD}:
                    unfinished.unlink()
        write_file(out / RECORD, record_text(ours))
