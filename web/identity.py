"""What makes a site the project's own: its title, description, icons, preview and manifest."""

import ast
import io
import json
import os
import re
import unicodedata
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from .ownership import digest
from .program import Program
from .project import SETTINGS
from .runtime import BuildError
from .settings import Project

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pygame

ICONS = {"favicon.png": 32, "icon-192.png": 192, "icon-512.png": 512}
ICON_NAMES = ("icon.png", "favicon.png", "favicon.ico", "icon.ico")
PREVIEW_NAMES = ("preview.png", "screenshot.png", "cover.png")
PREVIEW_SIZE = (1200, 630)  # The shape that chat and social sites show whole.
BACKGROUND, FOREGROUND = "#14111f", "#f7f4ec"
VERSION_NUMBER = re.compile(r"\bv?\d+(\.\d+)+\w*|\bv\d+\b", re.IGNORECASE)


@dataclass(frozen=True)
class Identity:
    title: str
    description: str
    id: str  # The setting, or made from today's title. game_id.py makes that last.
    icons: list[Path]
    preview: Path | None


def identity_of(project: Project, program: Program) -> Identity:
    settings, folder = project.settings, project.folder
    title = settings.title or _caption(program) or title_of_folder(folder)
    summary = program.outlines["main.py"].docstring.partition("\n")[0]
    icons = settings.icon or _first_named(ICON_NAMES, program.files)
    previews = (
        [settings.preview] if settings.preview else _first_named(PREVIEW_NAMES, program.files)
    )
    return Identity(
        title,
        settings.description or summary or f"Play {title} in your browser.",
        slug(settings.id or VERSION_NUMBER.sub("", title)),
        [folder / name for name in icons],
        folder / previews[0] if previews else None,
    )


def title_of_folder(folder: Path) -> str:
    words = re.sub("[-_]+", " ", folder.name).split() or ["Game"]
    return " ".join(word[0].upper() + word[1:] for word in words)


def slug(text: str) -> str:
    """Other alphabets have no plain letters, so there a digest tells titles apart."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    words = re.findall("[a-z0-9]+", plain.lower())
    return "-".join(words if words and plain.isascii() else [*words, digest(text.encode())[:8]])


def identity_files(identity: Identity) -> dict[str, bytes]:
    given = {path: _load(path) for path in identity.icons}
    largest = max(given.values(), key=lambda icon: icon.width, default=None) or _initial(identity)
    files = {}
    for name, size in ICONS.items():
        fitting = (path for path, icon in given.items() if icon.size == (size, size))
        exact = next((path for path in fitting if path.suffix == ".png"), None)
        files[name] = exact.read_bytes() if exact else _png(_square(largest, size))
    if preview := identity.preview:
        picture = _load(preview)
        files["preview.png"] = preview.read_bytes() if preview.suffix == ".png" else _png(picture)
    else:
        files["preview.png"] = _png(_card(identity.title, largest))
    return files | {"manifest.webmanifest": _manifest(identity)}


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


def _load(path: Path) -> pygame.Surface:
    try:
        picture = pygame.image.load(path)
    except (pygame.error, OSError) as error:
        raise BuildError(
            f"{path} cannot be read as a picture: {error}\n"
            f"`icon` and `preview` in {SETTINGS} choose the site's pictures."
        ) from error
    with_alpha = pygame.Surface(picture.size, pygame.SRCALPHA)
    with_alpha.blit(picture)
    return with_alpha


def _square(icon: pygame.Surface, size: int) -> pygame.Surface:
    square = pygame.Surface((size, size), pygame.SRCALPHA)
    area = icon.get_rect().fit(square.get_rect())
    # A small icon is likely to be pixel art, which should stay crisp.
    scale = pygame.transform.scale if area.width > icon.width else pygame.transform.smoothscale
    square.blit(scale(icon, area.size), area)
    return square


def _initial(identity: Identity) -> pygame.Surface:
    icon = pygame.Surface((512, 512), pygame.SRCALPHA)
    hue = zlib.crc32(identity.title.encode()) % 360
    pygame.draw.rect(
        icon, pygame.Color.from_hsva(hue, 65, 65, 100), icon.get_rect(), border_radius=96
    )
    if letter := _lettering(identity.title[:1].upper(), 480):
        icon.blit(letter, letter.get_rect(center=icon.get_rect().center))
    else:
        pygame.draw.polygon(icon, FOREGROUND, [(180, 130), (180, 382), (390, 256)])
    return icon


def _card(title: str, icon: pygame.Surface) -> pygame.Surface:
    card = pygame.Surface(PREVIEW_SIZE)
    card.fill(BACKGROUND)
    middle, text = card.width // 2, _lettering(title, 140)
    square = _square(icon, 256)
    card.blit(square, square.get_rect(center=(middle, 230 if text else card.height // 2)))
    if text:
        text = pygame.transform.smoothscale_by(text, min(1, 1080 / text.width))
        card.blit(text, text.get_rect(center=(middle, 480)))
    return card


def _lettering(text: str, size: int) -> pygame.Surface | None:
    """None if pygame's font lacks one of the characters."""
    pygame.font.init()
    font = pygame.font.Font(None, size)
    if not text.strip() or None in font.metrics(text):
        return None
    drawn = font.render(text, True, FOREGROUND)
    return drawn.subsurface(drawn.get_bounding_rect())


def _png(picture: pygame.Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(picture, file, "png")
    return file.getvalue()


def _manifest(identity: Identity) -> bytes:
    manifest = {
        "name": identity.title,
        "short_name": identity.title,
        "description": identity.description,
        "start_url": "index.html",
        "scope": "./",
        "display": "fullscreen",
        "background_color": BACKGROUND,
        "theme_color": BACKGROUND,
        "icons": [
            {"src": "icon-192.png", "sizes": "192x192", "type": "image/png"},
            {
                "src": "icon-512.png",
                "sizes": "512x512",
                "type": "image/png",
                "purpose": "any maskable",
            },
        ],
    }
    return json.dumps(manifest, indent=2).encode()
