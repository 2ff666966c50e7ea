"""What must change for a folder or a branch to hold a site, with no harm to others' files."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ...runtime import BuildError
from ..files import digest
from ..record import FILES

NAMES_IN_MESSAGE = 5


@dataclass(frozen=True)
class Changes:
    to_write: list[str]
    to_delete: list[str]
    record: dict[str, set[str]]  # Once they are made.


def changes_for(
    files: Mapping[str, bytes],
    record: Mapping[str, set[str]],
    digest_of: Callable[[str], str | None],
    place: str,
    advice: str,
) -> Changes:
    """`digest_of` tells what is there now under a name. The last two are for the refusal."""
    wanted = {name: digest(data) for name, data in files.items()}
    found = {name: digest_of(name) for name in wanted.keys() | record.keys()}
    changed = [name for name in files if found[name] != wanted[name]]
    if strangers := sorted(name for name in changed if not _may_write(name, found, record)):
        raise BuildError(
            f"{place} holds {', '.join(strangers[:NAMES_IN_MESSAGE])}, which no Loopcade build "
            f"wrote or which was edited since. Nothing was changed. {advice}"
        )
    old = [name for name in record.keys() - files.keys() if found[name] in record[name]]
    # A file that was there already, and happens to be right, does not become ours.
    ours = {name: {wanted[name]} for name in {*record, *changed} if name in files}
    return Changes(changed, old, ours)


def _may_write(name: str, found: Mapping[str, str | None], record: Mapping[str, set[str]]) -> bool:
    """One of our files that is named by its content, and has other content, is damaged."""
    damaged = name in record and name.startswith(f"{FILES}/")
    return found[name] is None or found[name] in record.get(name, ()) or damaged
