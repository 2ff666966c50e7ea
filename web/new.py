"""Starts a project: the files of starter/, and settings of its own."""

import json
import secrets
from pathlib import Path

from .build.analyse.identity import slug, title_of_folder
from .locations import SETTINGS
from .runtime import BuildError

STARTER = Path(__file__).with_name("starter")
STARTER_SETTINGS = """\
title = {title}
id = "{id}" # Never change this: players' saves are kept under it.
leave-out = ["test_*.py"]
# description = "One sentence, for link previews."
# icon = "icon.png"
"""


def write_starter(folder: Path) -> None:
    title = title_of_folder(folder.resolve())
    unique = f"{slug(title)}-{secrets.token_hex(4)}"
    files = {path.name: path.read_text("utf-8") for path in STARTER.glob("*.py")}
    files[SETTINGS] = STARTER_SETTINGS.format(
        title=json.dumps(title, ensure_ascii=False), id=unique
    )
    if taken := sorted(name for name in files if (folder / name).exists()):
        raise BuildError(f"{folder} already has {', '.join(taken)}. Choose a new folder.")
    if not (folder / ".gitignore").exists():
        files[".gitignore"] = "build/\n__pycache__/\n"
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        with (folder / name).open("x", encoding="utf-8") as file:
            file.write(text)
