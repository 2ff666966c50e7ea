"""The ways from one scene or menu to the next.

Menus are imported when they are first shown, to keep the start short.
"""

import os
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

from game.cabinet import Game
from game.engine.errors import BadInput
from game.engine.ghost import Ghost
from game.engine.replay import Replay
from game.engine.rules import CUSTOM, Level
from game.shell.arcade import Arcade, Job
from game.shell.debug import SLOW_MOTION
from game.shell.lobby import Lobby
from game.shell.play import Play, Ticket
from game.shell.records import Record, has_won
from game.shell.table import GAMES, LESSONS, MENU, load_game

DAILY_SEED_FORMAT = "%Y%m%d"  # of the date in UTC, so the course is the same everywhere


def show(arcade: Arcade, name: str, *details: object) -> None:
    """Show the menu that `build` in screens/NAME.py makes."""
    arcade.show(import_module(f"game.shell.screens.{name}").build(arcade, *details))


def advance(arcade: Arcade) -> None:
    """Once a frame: the next part of slow work, a finished run's results, speed and sound."""
    work(arcade)
    loop, play = arcade.loop, arcade.play
    if arcade.debug.on:
        arcade.disqualify()
    if play and play.idle and not arcade.screens and not arcade.job:
        arcade.keep_record()
        show(arcade, "results", play)
    loop.tick_seconds = arcade.scene.tick_seconds
    loop.speed = (play.speed_percent / 100 if play else 1) * (
        SLOW_MOTION if arcade.debug.slow else 1
    )
    arcade.notice_seconds -= min(loop.delta, 0.1)
    arcade.host.audio.loop(arcade.scene.tune, paused=loop.paused)


def pause(arcade: Arcade) -> None:
    if arcade.can_pause:
        show(arcade, "pause")


def lose_focus(arcade: Arcade) -> None:
    """Let go of every key, and pause the game in play or the one on its way."""

    def pause_games() -> None:
        if arcade.scene.pauses_itself:
            pause(arcade)

    def then_pause(job: Job) -> Job:
        yield from job
        pause_games()

    if arcade.host.options.hold:
        return  # a script is playing
    arcade.controls.release_all()
    arcade.keep_record()
    pause_games()
    if arcade.job:
        arcade.job = then_pause(arcade.job)


def begin(arcade: Arcade, job: Job) -> None:
    """Start slow work. Whatever is in play waits for it."""
    pause(arcade)
    arcade.job = job


def work(arcade: Arcade) -> None:
    if arcade.job is None or not arcade.host.has_games():
        return
    try:
        next(arcade.job)
    except StopIteration:
        arcade.job = None
    except BadInput as error:
        arcade.job = None
        show(arcade, "message", "Cannot open that", str(error))


def go_home(arcade: Arcade) -> None:
    came_from = arcade.scene.name
    if arcade.play:
        arcade.host.forget_link()
    arcade.enter(Lobby())
    show(arcade, "home", came_from)


def toggle_debug(arcade: Arcade) -> None:
    debug = arcade.debug
    debug.on, debug.slow = not debug.on, False
    if debug.on:
        arcade.disqualify()
    elif not arcade.screens or arcade.scene.idle:
        arcade.loop.resume()


def seed_for(level: Level) -> int:
    if level.seed == "daily":
        return int(time.strftime(DAILY_SEED_FORMAT, time.gmtime()))
    return 0 if level.seed == "fixed" else int.from_bytes(os.urandom(4))


def is_open(arcade: Arcade, name: str, level: Level) -> bool:
    return not level.after or has_won(arcade.saves.records, name, level.after)


def usual_level(arcade: Arcade, name: str, game: Game[Any]) -> Level:
    """Where the menu starts a game: its first level not yet won, or the one last played."""
    levels = [level for level in game.levels if is_open(arcade, name, level)]
    new = [v for v in levels if game.in_order and not has_won(arcade.saves.records, name, v.id)]
    last = [v for v in levels if v.id == arcade.saves.settings.get(f"last {name}")]
    return (new or last or levels)[0]


def open_scene(arcade: Arcade, name: str, seed: int | None = None) -> Job:
    """By its public name. With a seed, a game starts on its first level whatever is saved."""
    if name == MENU:
        go_home(arcade)
    elif name in LESSONS:
        yield from start_lesson(arcade, name, seed)
    elif name in GAMES:
        game = load_game(name)
        yield
        level = usual_level(arcade, name, game) if seed is None else game.levels[0]
        yield from start_run(arcade, Ticket(name, level, seed))
    else:
        names = ", ".join((MENU, *GAMES, *LESSONS))
        raise BadInput(f"There is no scene called {name[:40]!r}. Choose from: {names}.")


def start_run(arcade: Arcade, ticket: Ticket) -> Job:
    game, level = load_game(ticket.game), ticket.level
    play = Play(
        ticket, game, seed_for(level) if ticket.seed is None else ticket.seed, arcade.controls
    )
    play.run.replay.speed_percent = arcade.settings.speed
    yield
    arcade.keep_record()  # of the run being left, which may be the one to beat
    play.records_before = arcade.saves.records
    play.best = play.records_before.get(play.record_key, Record())
    if ticket.rival is None and level.seed != "random":
        play.ghost = _best_ghost(play)
    if level.id != CUSTOM and ticket.seed is None:
        arcade.change(**{f"last {ticket.game}": level.id})
    yield from enter_play(arcade, play)


def _best_ghost(play: Play) -> Ghost | None:
    if not play.best.replay or (play.game.best_by == "time" and not play.best.ticks):
        return None
    try:
        return Replay.from_text(play.best.replay).ghost
    except BadInput:
        return None  # the Replays menu says what is wrong with it


def enter_play(arcade: Arcade, play: Play) -> Job:
    play.obey(arcade.settings)
    if not arcade.host.options.headless or arcade.host.options.screenshot:
        yield
        play.open_view()
        yield
    arcade.enter(play)


def start_lesson(arcade: Arcade, name: str, seed: int | None = None) -> Job:
    lessons = import_module("game.lab.scene")
    yield
    arcade.enter(lessons.open_lesson(name, seed_for(Level(name)) if seed is None else seed))


def choose_level(arcade: Arcade, name: str) -> Job:
    game = load_game(name)
    yield
    show(arcade, "levels", name, game)


def action(arcade: Arcade, job: Callable[..., Job], *details: object) -> Callable[[], None]:
    """A button's action that begins `job(arcade, *details)`."""
    return lambda: begin(arcade, job(arcade, *details))
