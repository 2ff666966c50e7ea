"""Window, events, sound and storage, so that the rest need not know whether it is in a browser."""

import sys
from functools import cache
from importlib import import_module

from game.host.base import Host


def open_host() -> Host:
    if sys.platform != "emscripten":
        module = "sdl.desktop"
    else:
        module = "page" if _in_our_page() else "sdl.stock_pygbag"
    host: Host = import_module(f"game.host.{module}").open_host()
    return host


@cache
def title() -> str:
    """The arcade's name. It stands in loopcade.toml, and the build gives it to our page."""
    if _in_our_page():
        return str(import_module("js").document.title)
    return str(import_module("game.host.sdl.settings").title())


def _in_our_page() -> bool:
    """Under pygbag, `js` has every attribute: one that the window lacks is None."""
    in_browser = sys.platform == "emscripten"
    return in_browser and getattr(import_module("js"), "loopcade", None) is not None
