"""What makes a site the project's own: its title, description, id and pictures."""

import ast
import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path

from ..files import digest
from ..read.project import Project
from .program import Program

ICON_NAMES = ("icon.png", "favicon.png", "favicon.ico", "icon.ico")
PREVIEW_NAMES = ("preview.png", "screenshot.png", "cover.png")
VERSION_NUMBER = re.compile(r"\bv?\d+(\.\d+)+\w*|\bv\d+\b", re.IGNORECASE)


@dataclass(frozen=True)
class Identity:
    title: str
    description: str
    id: str  # The setting, or made from today's title. game_id.py makes one that lasts.
    icons: list[Path]
    preview: Path | None


def identity_of(project: Project, program: Program) -> Identity:
    settings, folder = project.settings, project.folder
    title = settings.title or _caption(program) or title_of_folder(folder)
    summary = program.outlines[program.entry].docstring.partition("\n")[0]
    return Identity(
        title,
        settings.description or summary or f"Play {title} in your browser.",
        slug(settings.id or VERSION_NUMBER.sub("", title)),
        *pictures_of(project, program.files),
    )


def pictures_of(project: Project, files: Collection[str]) -> tuple[list[Path], Path | None]:
    """Its icons and its preview."""
    settings, folder = project.settings, project.folder
    icons = settings.icon or _first_named(ICON_NAMES, files)
    previews = [settings.preview] if settings.preview else _first_named(PREVIEW_NAMES, files)
    return [folder / name for name in icons], folder / previews[0] if previews else None


def title_of_folder(folder: Path) -> str:
    words = re.sub("[-_]+", " ", folder.name).split() or ["Game"]
    return " ".join(word[0].upper() + word[1:] for word in words)


def slug(text: str) -> str:
    """Other alphabets have no plain letters, so there a digest tells titles apart."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    words = re.findall("[a-z0-9]+", plain.lower())
    return "-".join(words if words and plain.isascii() else [*words, digest(text.encode())[:8]])


def _caption(program: Program) -> str:
    """What the game passes to `pygame.display.set_caption`, if that is text or a constant."""
    outlines = [program.outlines[name] for name in program.reached]
    for outline in outlines:
        for source in outline.captions:
            match ast.parse(source, mode="eval").body:
                case ast.Constant(value=str(text)) if text.strip():
                    return text.strip()
                case ast.Name(id=name) | ast.Attribute(attr=name):
                    for each in (outline, *outlines):
                        if each.constants.get(name, "").strip():
                            return each.constants[name].strip()
    return ""


def _first_named(wanted: Iterable[str], files: Iterable[str]) -> list[str]:
    """At the top of the project if it is there, or else one folder down."""
    near = sorted((name for name in files if name.count("/") < 2), key=lambda n: ("/" in n, n))
    return [name for name in near if name.rpartition("/")[2].lower() in wanted][:1]
