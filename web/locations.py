"""Where Loopcade is: a checkout, or the same layout inside the installed package."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SETTINGS = "loopcade.toml"
ID_FILE = "loopcade-id.toml"


def version() -> str:
    import importlib.metadata
    import tomllib

    if (settings := ROOT / "pyproject.toml").exists():
        return str(tomllib.loads(settings.read_text("utf-8"))["project"]["version"])
    return importlib.metadata.version("loopcade")
