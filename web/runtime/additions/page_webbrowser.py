"""webbrowser for a page: an address opens in a new tab."""

import sys
from importlib import import_module

__all__ = ["Error", "get", "open", "open_new", "open_new_tab"]

_window = import_module("js")
# A `javascript:` or `blob:` address would run as part of the game's own site.
_SCHEMES = ("http:", "https:", "mailto:")


class Error(Exception):
    pass


def open(url: str, new: int = 0, autoraise: bool = True) -> bool:
    """Returns False if it is no web address, or if no key or click has just allowed a new tab."""
    if url.startswith("www."):  # A desktop's browser would add this.
        url = f"https://{url}"
    try:
        address = _window.URL.new(url, _window.location.href)
    except sys.modules["_bridge"].JsError:
        return False
    if address.protocol not in _SCHEMES:
        return False
    is_allowed = bool(_window.navigator.userActivation.isActive)
    _window.open(address.href, "_blank", "noopener")
    return is_allowed


open_new = open_new_tab = open


def get(using: str | None = None) -> object:
    """There is one browser, and this module has its methods."""
    return sys.modules[__name__]
