"""Fills in index.html."""

import html
import json
import re
from collections.abc import Mapping
from pathlib import Path

from ..record import FILES
from .manifest import Manifest
from .scripts import Scripts

TEMPLATE = "web/player/index.tmpl"


def page_of(checkout: Path, scripts: Scripts, manifest: Manifest, description: str) -> bytes:
    listed = json.dumps(manifest, separators=(",", ":"), ensure_ascii=False)
    slots = {
        "title": html.escape(manifest["project"]["title"]),
        "description": html.escape(description),
        "url": html.escape(_folder_of(manifest["project"]["url"])),
        "release": listed.replace("<", r"\u003c"),  # A `<` could end its script element.
    }
    return fill_template(checkout, scripts, slots)


def fill_template(checkout: Path, scripts: Scripts, slots: Mapping[str, str]) -> bytes:
    """A slot that has no value stays as it is."""
    preloads = (f'<link rel="modulepreload" href="{FILES}/{name}">' for name in scripts.first)
    slots = {
        "preloads": "".join(preloads),
        "styles": scripts.styles.strip(),
        "loader": scripts.loader.strip(),
        **slots,
    }
    template = (checkout / TEMPLATE).read_text("utf-8")
    return re.sub(r"\{\{loopcade\.(\w+)\}\}", lambda s: slots.get(s[1], s[0]), template).encode()


def _folder_of(url: str) -> str:
    """The folder that the page at this address is in."""
    address = re.split("[?#]", url)[0]
    return address and re.sub(r"/[^/]*\.html$", "", address).rstrip("/") + "/"
