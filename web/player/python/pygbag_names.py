"""The modules and built-in names that pygbag gives a game."""

import builtins
import sys
from importlib import import_module

from .lazy import Module, lazy_function, lazy_module

FROM_WINDOW = ("window", "document", "navigator", "console")
HELPERS = "_pygbag"  # In the runtime's library.


def _from_fetch(name: str) -> object:
    if name != "RequestHandler":
        raise AttributeError(f"This player's aio.fetch has no {name!r}")
    return getattr(import_module(HELPERS), name)


def install() -> None:
    window = import_module("js")
    helpers = {name: lazy_function(HELPERS, name) for name in ("fopen", "jsiter", "jsprom")}
    lazy_module("platform", helpers | {name: getattr(window, name) for name in FROM_WINDOW})
    platform, asyncio = sys.modules["platform"], sys.modules["asyncio"]
    pygbag = Module("pygbag")
    vars(pygbag).update(aio=asyncio, __path__=[])
    sys.modules.update({"pygbag": pygbag, "pygbag.aio": asyncio, "aio": asyncio})
    fetch = Module("aio.fetch")
    vars(fetch).update(__getattr__=_from_fetch)
    vars(asyncio).update(fetch=fetch)
    sys.modules.update({"aio.fetch": fetch, "pygbag.aio.fetch": fetch})
    sys.modules["__EMSCRIPTEN__"] = platform
    vars(builtins).update(__EMSCRIPTEN__=platform, __WASM__=True)
