"""The page's address, both ways: what an address asks for, and the address of what is on screen."""

import json
from typing import TYPE_CHECKING

from game.engine.documents import SharedLevel
from game.engine.errors import BadInput
from game.engine.rng import SEEDS
from game.engine.rules import CUSTOM
from game.scene import Scene
from game.shell.progress import custom_level
from game.shell.requests import FromMenu, OpenFile, OpenMenu, OpenScene, Remix, Request, UseReplay
from game.shell.table import EDITOR, GAMES, MENU

if TYPE_CHECKING:  # not imported at the start, to keep that short
    from game.shell.play import Play


def request_for(address: str) -> Request | None:
    """None means that the main menu will do."""
    query, _, fragment = address.removeprefix("?").partition("#")
    fields = dict(field.partition("=")[::2] for field in query.split("&"))
    if "loopcade" in fragment.lower():
        if fields.get("scene") == EDITOR and "loopcade-level-1." in fragment:
            return Remix(custom_level(SharedLevel.from_text(fragment).text, shared=True))
        return OpenFile(f"#{fragment}")
    if "scene" in fields:
        return OpenScene(fields["scene"], read_seed(fields.get("seed")), fields.get("level"))
    if "menu" in fields:
        return OpenMenu(fields["menu"], fields.get("record"))
    if len(GAMES) == 1:  # a menu of one game would only be in the way
        return OpenScene(next(iter(GAMES)))
    return None


def entry_state(menu_address: str, play: "Play | None") -> str:
    """What a scene's address leaves out: the menu that started it, and the rival chosen for it."""
    rival = play and play.chosen_rival
    return (
        json.dumps([menu_address, rival.to_text() if rival else ""])
        if menu_address or rival
        else ""
    )


def request_for_entry(address: str, state: str, on_screen: str = "") -> Request | None:
    """For an entry of the browser's history. `on_screen` is the address that is open already."""
    menu_address, rival = json.loads(state) if state else ("", "")
    request, menu = request_for(address), request_for(menu_address)
    if rival:
        from game.engine.replay import Replay

        request = UseReplay("race", Replay.from_text(rival))
    if request and isinstance(menu, OpenMenu) and menu_address != on_screen:
        return FromMenu(menu, request)
    return request


def read_seed(text: str | None) -> int | None:
    if text is None:
        return None
    if not text.isdecimal() or len(text) > len(str(SEEDS)) or int(text) >= SEEDS:
        raise BadInput(f"The seed must be a whole number from 0 to {SEEDS - 1}, not {text[:40]!r}.")
    return int(text)


def link_address(token: str | None) -> str:
    """A level or replay that is too long for a link has no token, and so no address."""
    return f"#{token}" if token else ""


def address_of(scene: Scene, play: "Play | None") -> str:
    if play is None:
        return "" if scene.name == MENU and len(GAMES) > 1 else f"?scene={scene.name}"
    if play.watching and play.replay is not play.setup.proof:  # the level's link has that run too
        return link_address(play.replay.to_link())
    name, level, seed = play.name, play.setup.level, play.setup.seed
    if level.id == CUSTOM:
        return link_address(SharedLevel(level.text, play.setup.proof).to_link())
    address = f"?scene={name}" + (f"&level={level.id}" if len(play.game.levels) > 1 else "")
    return address if seed is None else f"{address}&seed={seed}"
