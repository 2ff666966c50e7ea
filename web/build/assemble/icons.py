"""Draws a site's icons and link preview, and lists them in its web app manifest."""

import io
import json
import os
import zlib
from pathlib import Path

from ...locations import SETTINGS
from ...runtime import BuildError
from ..analyse.identity import Identity
from ..reuse import recall, stamp

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pygame

ICONS = {"favicon.png": 32, "icon-192.png": 192, "icon-512.png": 512}
PREVIEW_SIZE = (1200, 630)  # The shape that chat and social sites show whole.
BACKGROUND, FOREGROUND = "#14111f", "#f7f4ec"
PNG, ICO = b"\x89PNG\r\n\x1a\n", b"\0\0\1\0"  # How each starts.
ADVICE = f"`icon` and `preview` in {SETTINGS} choose the site's pictures."


def identity_files(identity: Identity) -> tuple[dict[str, bytes], list[str]]:
    """Also the warnings: a picture that cannot be read gives way to one drawn here."""
    given = (path for path in (*identity.icons, identity.preview) if path and path.exists())
    return recall((repr(identity), *map(stamp, given)), lambda: _drawn(identity))


def _drawn(identity: Identity) -> tuple[dict[str, bytes], list[str]]:
    pictures, warnings = {}, []
    for path in filter(None, [*identity.icons, identity.preview]):
        try:
            pictures[path] = _load(path.read_bytes(), path.name)
        except pygame.error as error:
            warnings.append(f"Warning: {path.name} cannot be read as a picture: {error}. {ADVICE}")
        except OSError as error:
            raise BuildError(f"{path} cannot be read as a picture: {error}\n{ADVICE}") from error
    given = {path: pictures[path] for path in identity.icons if path in pictures}
    largest = max(given.values(), key=lambda icon: icon.width, default=None) or _initial(identity)
    files = {}
    for name, size in ICONS.items():
        fitting = (path for path, icon in given.items() if icon.size == (size, size))
        exact = next((path for path in fitting if _is_png(path)), None)
        files[name] = exact.read_bytes() if exact else _png(_square(largest, size))
    if (preview := identity.preview) in pictures:
        files["preview.png"] = preview.read_bytes() if _is_png(preview) else _png(pictures[preview])
    else:
        files["preview.png"] = _png(_card(identity.title, largest))
    return files | {"manifest.webmanifest": _manifest(identity)}, warnings


def _is_png(path: Path) -> bool:
    return path.read_bytes().startswith(PNG)


def _load(data: bytes, name: str) -> pygame.Surface:
    # Most .ico files hold their larger sizes as PNG, which pygame reads only one by one.
    inside = [PNG + rest for rest in data.split(PNG)[1:]] if data.startswith(ICO) else []
    sizes = (pygame.image.load(io.BytesIO(each), name) for each in inside or [data])
    picture = max(sizes, key=lambda each: each.width)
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
