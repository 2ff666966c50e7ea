"""The only code that knows whether it runs in a browser: window, events, sound and storage."""

import sys
from importlib import import_module

from game.host.base import Host


def open_host() -> Host:
    if sys.platform != "emscripten":
        module = "sdl.desktop"
    elif hasattr(import_module("js"), "loopcade"):
        module = "page"
    else:
        module = "sdl.stock_pygbag"
    host: Host = import_module(f"game.host.{module}").open_host()
    return host
