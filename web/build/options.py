"""What a project with a page of its own can ask of the build. The defaults suit any game."""

from collections.abc import Callable, Mapping, Set
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..locations import ROOT
from ..runtime import Download, Runtime

FileTest = Callable[[str], object]  # Given a path within the project.
Files = Mapping[str, bytes]
Downloads = Mapping[str, Download]


@dataclass(frozen=True)
class Pack:
    """Some of the game's files, which the page downloads as one."""

    name: str
    files: Mapping[str, bytes]  # An empty folder's name ends in "/".
    at_start: bool = True


@dataclass(frozen=True)
class Options:
    checkout: Path = ROOT  # Whose `web/` has the page's source.
    loader: str = "web/player/loading/index.js"  # Stands inside index.html.
    script: str = "web/player/start.js"
    script_parts: Mapping[str, str] = field(default_factory=dict)  # Each is bundled whole.
    # Each of these two is given what the site has so far: its parts by name, its files by path.
    more_parts: Callable[[Runtime, Downloads], Downloads] = lambda runtime, parts: {}
    more_files: Callable[["Options", Runtime, Files], Files] = lambda options, runtime, files: {}
    more_notices: str = ""  # The licences of what those hold.
    # The top-level modules that `adapt` will add to a game with these files.
    provides: Callable[[Files], Set[str]] = lambda files: set()
    adapt: Callable[[Any], Any] = lambda game: game  # It changes the Game, once that is analysed.
    main: str = ""  # The entry file, as --main names it.
    is_async: bool = False  # Its script runs it without fibers, so it never blocks.
    keeps_own_saves: bool = False  # If so, it needs no id file.
    writes_id_file: bool = True
    needs_compatibility: bool = True  # The player's package of that name.
    offers_every_variant: bool = False  # See on_demand.py.
    is_for_development: bool = False
    is_for_page: FileTest = lambda path: True
    split: Callable[[Mapping[str, bytes]], list[Pack]] | None = None  # None: code, and late files.
    keeps_source: FileTest | None = None  # If given, code ships as bytecode.
    # If given, the site has the runtime's full variant too, and these files run only on that.
    needs_full_variant: FileTest | None = None
