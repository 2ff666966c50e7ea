"""What loopcade.toml says. Our own page gets that from the build, and so needs no TOML reader."""

import tomllib
from pathlib import Path


def title() -> str:
    settings = (Path(__file__).parents[3] / "loopcade.toml").read_text("utf-8-sig")
    return str(tomllib.loads(settings)["title"])
