"""Starts the arcade as its options ask, and ends it."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from game.engine.errors import BadInput
from game.graphics.canvas import Canvas
from game.host.base import Host
from game.host.options import Options
from game.scene import Scene
from game.shell import address, commands
from game.shell.arcade import Arcade
from game.shell.navigator import Navigator
from game.shell.renderer import compose
from game.shell.requests import Do, OpenFile, OpenScene, Request


@contextmanager
def running(host: Host) -> Iterator[Navigator]:
    """The arcade, from start to shut-down. On a command line, bad input ends it with status 2."""
    try:
        navigator = launch(host)
        yield navigator
        _shut_down(navigator.arcade)
    except BadInput as error:
        if host.has_page:
            raise
        print(f"error: {error}", file=sys.stderr)
        raise SystemExit(2) from None


def launch(host: Host) -> Navigator:
    arcade, options = Arcade(host), host.options
    navigator = Navigator(arcade)
    host.serve(lambda message: commands.answer(navigator, message))
    navigator.perform(Do.HOME)
    try:
        navigator.perform(_first_request(options))
        navigator.jobs.hurry()  # nothing has been drawn yet, so there are no frames to keep short
    except BadInput as error:
        if not host.has_page:
            raise
        navigator.show_error(error)
    from_file = options.level or options.replay or options.lesson
    if from_file and options.scene not in (None, arcade.scene.name):
        raise BadInput(f"That file is for the {arcade.scene.name} scene, not {options.scene}.")
    if options.record and options.headless and not arcade.play:
        raise BadInput("--record needs a game: lessons and the menu have no replays.")
    for code in options.hold:
        arcade.controls.keys.press(code)
    if options.headless:
        _run_headless(arcade, options.ticks)
        navigator.update()
    if options.headless or options.ticks == 0:
        arcade.loop.stop()
    return navigator


def _first_request(options: Options) -> Request | Scene | None:
    if options.address or options.entry_state:
        return address.request_for_entry(options.address, options.entry_state)
    seed = address.read_seed(options.seed)
    if options.lesson:
        from game.lab.scene import open_lesson_file

        return open_lesson_file(options.lesson, seed or 0)
    if options.replay:
        return OpenFile(options.replay, "replay")
    if options.level:
        return OpenFile(options.level, "level", seed)
    if options.scene is not None:
        return OpenScene(options.scene, seed)
    return address.request_for("")


def _run_headless(arcade: Arcade, ticks: int | None) -> None:
    if ticks is None and arcade.play and arcade.play.watching:
        ticks = arcade.play.replay.tape.ticks
    for _ in range(ticks or 0):
        if arcade.host.quitting:
            break
        arcade.tick()


def _shut_down(arcade: Arcade) -> None:
    options = arcade.host.options
    if not options.headless:  # which keeps no records, and reports the very tick it stopped on
        arcade.save_progress()
    try:
        if options.record and arcade.last_play:
            options.record.write_text(arcade.last_play.run.replay.to_text() + "\n")
        if options.screenshot:
            canvas = Canvas(pygame.Surface(arcade.size))
            compose(arcade, canvas)
            with options.screenshot.open("wb") as file:
                pygame.image.save(canvas.surface, file, "png")
    except OSError as error:
        raise BadInput(f"Cannot write {error.filename}: {error.strerror}.") from None
    if options.headless:
        print(json.dumps(commands.report(arcade)))
    pygame.quit()
