"""The jobs that open a scene or a menu by its name."""

import sys
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, Any

from game.engine.errors import BadInput
from game.shell import progress
from game.shell.arcade import Arcade
from game.shell.jobs import Job, Work
from game.shell.requests import Do, FromMenu, OpenMenu, OpenScene, Remix, RunSetup
from game.shell.saves import Saves
from game.shell.table import EDITOR, GAMES, MENU, OPENS_LEVELS, load_game

if TYPE_CHECKING:  # not imported at the start, to keep that short
    from game.cabinet import Game


def game_named(name: str) -> Work["Game[Any]"]:
    if name not in GAMES:
        raise BadInput(f"That is for a game which this arcade does not have: {name[:40]!r}.")
    yield name
    if f"game.{name}.game" not in sys.modules:  # importing it all at once would be one long frame
        for part in ("rules", "view"):
            with suppress(ModuleNotFoundError):  # a small game need not have these apart
                import_module(f"game.{name}.{part}")
            yield None
    return load_game(name)


def open_scene(request: OpenScene, saves: Saves) -> Job:
    """With a seed, a game starts on its first level whatever is saved."""
    name, seed, level_id = request
    if name == MENU:
        return Do.HOME
    if name not in GAMES:
        return (yield from _open_lesson(name, seed))
    game = yield from game_named(name)
    if level_id is None:
        usual = progress.usual_level(saves.records, name, game, saves.settings.get(f"last {name}"))
        return RunSetup(name, usual if seed is None else game.levels[0], seed)
    level = next((level for level in game.levels if level.id == level_id), None)
    if level is None:
        raise BadInput(f"{GAMES[name].title} has no level called {level_id[:40]!r}.")
    if not progress.is_unlocked(saves.records, name, level):
        raise BadInput(f"That level is locked. Win {level.after} first.")
    return RunSetup(name, level, seed)


def _open_lesson(name: str, seed: int | None) -> Job:
    yield "lab"
    from game.lab.lessons import NAMES
    from game.lab.scene import open_lesson

    if name not in NAMES:
        names = ", ".join((MENU, *GAMES, EDITOR, *NAMES))
        raise BadInput(f"There is no scene called {name[:40]!r}. Choose from: {names}.")
    return open_lesson(name, progress.random_seed() if seed is None else seed)


def open_editor(request: OpenMenu | OpenScene | Remix, arcade: Arcade) -> Job:
    arcade.host.has_pack(EDITOR)  # so that both packs come at once
    yield from game_named(OPENS_LEVELS)
    yield EDITOR
    from game.editor import opening

    return opening.open_editor(request, arcade)


def open_from_menu(request: FromMenu, arcade: Arcade) -> Job:
    try:
        menus = yield from open_menu(request.menu, arcade)
    except BadInput:  # such as a record that has been deleted since
        return request.request
    return [menus, request.request]


def open_menu(request: OpenMenu, arcade: Arcade) -> Job:
    match name := request.name:
        case _ if name == EDITOR:
            return (yield from open_editor(request, arcade))
        case "settings":
            from game.shell.screens.settings import SettingsMenu

            return SettingsMenu()
        case "keys" | "gamepad":
            from game.shell.screens.remap import RemapMenu
            from game.shell.screens.settings import SettingsMenu

            remap = RemapMenu(gamepad=name == "gamepad")
            # Opened by its address, it needs Settings under it to go back to.
            return remap if isinstance(arcade.screen, SettingsMenu) else [SettingsMenu(), remap]
        case "replays":
            from game.shell.screens.best_runs import BestRuns, RecordMenu

            games = {}
            for each in GAMES:  # for the titles of their levels
                games[each] = yield from game_named(each)
            if request.record is None:
                return BestRuns(games)
            if request.record not in arcade.saves.records:
                raise BadInput("That record is not saved here. To send a run, use Share this run.")
            record = RecordMenu(request.record, games)
            return record if isinstance(arcade.screen, BestRuns) else [BestRuns(games), record]
        case "lessons":
            yield "lab"
            from game.lab.lessons import NAMES
            from game.shell.screens.lessons import LessonList

            return LessonList(NAMES)
        case _ if name in GAMES:
            from game.shell.screens.levels import LevelList

            return LevelList(name, (yield from game_named(name)))
    raise BadInput(f"There is no menu called {name[:40]!r}.")
