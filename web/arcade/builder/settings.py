"""The loopcade.toml that a project keeps in the Lab: one setting to a line, for
../lab/projects/settings.js to read. Comments and `leave-out` may name private things, and go."""

import json
import os
import tomllib
from collections.abc import Container
from dataclasses import asdict

from ...build.read.project import Project, read_utf8
from ...locations import ID_FILE, SETTINGS
from ...runtime import BuildError


def kept_settings(project: Project, files: Container[str]) -> tuple[bytes, list[str]]:
    """`files` are those that the project keeps. Also returns notes on what had to be dropped."""
    settings = project.settings
    pictures = {name: os.path.normpath(name) for name in (*settings.icon, settings.preview) if name}
    kept = {name: path for name, path in pictures.items() if path in files}
    values: dict[str, object] = {
        "title": settings.title,
        "description": settings.description,
        "id": settings.id or _made_id(project),
        "url": settings.url,
        "icon": [kept[name] for name in settings.icon if name in kept],
        "preview": kept.get(settings.preview),
        "publish-secrets": [
            os.path.normpath(name.replace("\\", "/")) for name in settings.publish_secrets
        ],
    }
    lines = [f"{name} = {_toml(value)}\n" for name, value in values.items() if value]
    if settings.pads is not None:
        lines.append(f"pads = {_toml([asdict(pad) for pad in settings.pads])}\n")
    notes = [
        f"{SETTINGS} names {name}, which is not among the game's files, so it is not used."
        for name in pictures
        if name not in kept
    ]
    return "".join(lines).encode(), notes


def _made_id(project: Project) -> str:
    """The one that an earlier build made, which its players' saves are kept under."""
    file = project.folder / ID_FILE
    try:
        return str(tomllib.loads(read_utf8(file)).get("id", "")) if file.exists() else ""
    except tomllib.TOMLDecodeError as error:
        raise BuildError(f"{ID_FILE}: {error}") from None


def _toml(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key} = {_toml(each)}' for key, each in value.items() if each)}}}"
    return json.dumps(value, ensure_ascii=False)
