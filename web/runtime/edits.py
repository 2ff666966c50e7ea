"""Our changes to third-party source, as exact replacements that fail if the source has moved on."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from .errors import BuildError


@dataclass(frozen=True)
class Edit:
    """Replace every `old` in `file` with `new`. With no `old`, `new` is the whole file."""

    file: str
    old: str
    new: str


def own_file(name: str) -> str:
    """The text of one of our files that joins a third party's tree."""
    return (Path(__file__).parent / "additions" / name).read_text("utf-8")


def apply_edits(tree: Path, edits: Iterable[Edit]) -> str:
    """Make the edits in place, and return them as a unified diff."""
    import difflib

    before: dict[str, str] = {}
    for edit in edits:
        path = tree / edit.file
        text = path.read_text("utf-8") if path.exists() else ""
        before.setdefault(edit.file, text)
        if edit.old not in text:
            raise BuildError(f"Our patch no longer fits {edit.file}: it has no {edit.old!r}.")
        path.write_text(text.replace(edit.old, edit.new) if edit.old else edit.new, "utf-8")
    return "".join(
        line
        for file, text in before.items()
        for line in difflib.unified_diff(
            text.splitlines(keepends=True),
            (tree / file).read_text("utf-8").splitlines(keepends=True),
            f"a/{file}",
            f"b/{file}",
        )
    )
