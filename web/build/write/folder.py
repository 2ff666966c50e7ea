"""Writes a whole site: never half-written, and never over someone else's file."""

import glob
from collections.abc import Mapping
from pathlib import Path

from filelock import FileLock

from ...runtime import BuildError
from ...runtime.cache import cache_folder
from ..files import digest, write_file
from ..record import FILES, RECORD, digest_at, read_record, record_text

NAMES_IN_MESSAGE = 5


def write_site(out: Path, files: Mapping[str, bytes]) -> None:
    """index.html names every other file, so replacing it last switches releases in one step."""
    with FileLock(cache_folder() / "site.lock"):
        record = read_record(out)
        wanted = {name: digest(data) for name, data in files.items()}
        found = {name: digest_at(out / name) for name in wanted.keys() | record.keys()}
        changed = [name for name in files if found[name] != wanted[name]]
        _refuse_strangers(out, [name for name in changed if not _may_write(name, found, record)])
        # A file that was there already, and happens to be right, does not become ours.
        ours = {name: {wanted[name]} for name in files if name in record or name in changed}
        # Recorded before they are written, so that an interrupted build's files are known too.
        both = {name: record.get(name, set()) | ours.get(name, set()) for name in record | ours}
        write_file(out / RECORD, record_text(both))
        for name in sorted(changed, key=lambda name: name == "index.html"):
            write_file(out / name, files[name])
        for name in record.keys() - files.keys():
            if found[name] in record[name]:
                (out / name).unlink()
        for path in (out / name for name in [*both, RECORD]):
            for unfinished in path.parent.glob(f".{glob.escape(path.name)}.[0-9]*.unfinished"):
                unfinished.unlink()
        write_file(out / RECORD, record_text(ours))


def _may_write(name: str, found: Mapping[str, str | None], record: Mapping[str, set[str]]) -> bool:
    """One of our files that is named by its content, and has other content, is damaged."""
    damaged = name in record and name.startswith(f"{FILES}/")
    return found[name] is None or found[name] in record.get(name, ()) or damaged


def _refuse_strangers(out: Path, names: list[str]) -> None:
    if names:
        listed = ", ".join(sorted(names)[:NAMES_IN_MESSAGE])
        raise BuildError(
            f"{out} holds {listed}, which no Loopcade build wrote or which was edited since. "
            "Nothing was changed. Move that away, or choose another --out."
        )
