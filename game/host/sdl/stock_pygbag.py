"""pygbag's own page, as `./build.sh cdn` makes it: keys, mouse, touch, sound and saves."""

from importlib import import_module

from game.host.base import Host
from game.host.options import Options
from game.host.sdl.window import WindowHost
from game.host.storage import LocalStorage


class StockHost(WindowHost):
    def offer_file(self, name: str, text: str) -> str:
        return "This build of the page cannot download files."


def open_host() -> Host:
    host = StockHost(Options(), LocalStorage(import_module("js").localStorage))
    host.audio.start()
    return host
