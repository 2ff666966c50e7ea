"""Starts the arcade as its options ask, and ends it."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module

import pygame

from game.engine.errors import BadInput
from game.engine.rng import SEEDS
from game.graphics.canvas import Canvas
from game.host.base import Host
from game.host.files import read_file
from game.host.options import Options
from game.shell import commands, flow, opening
from game.shell.arcade import Arcade, Job
from game.shell.painter import compose, picture_size
from game.shell.play import Watch


@contextmanager
def running(host: Host) -> Iterator[Arcade]:
    """The arcade, from start to shut-down. On a command line, bad input ends it with status 2."""
    try:
        arcade = launch(host)
        yield arcade
        _shut_down(arcade)
    except BadInput as error:
        if host.has_page:
            raise
        print(f"error: {error}", file=sys.stderr)
        raise SystemExit(2) from None


def launch(host: Host) -> Arcade:
    arcade, options = Arcade(host), host.options
    host.serve(lambda message: commands.answer(arcade, message))
    flow.go_home(arcade)
    try:
        for _ in _open(arcade, options):
            pass  # nothing has been drawn yet, so there are no frames to spread the work over
        if options.record and options.headless and not arcade.play:
            raise BadInput("--record needs a game: lessons and the menu have no replays.")
    except BadInput as error:
        if not host.has_page:
            raise
        flow.show(arcade, "message", "Cannot open that link", str(error))
    for code in options.hold:
        arcade.controls.keys.press(code)
    if options.headless:
        _run_headless(arcade, options.ticks)
    elif options.ticks == 0:
        arcade.loop.stop()
    return arcade


def _open(arcade: Arcade, options: Options) -> Job:
    seed = _read_seed(options.seed)
    if options.lesson:
        arcade.enter(import_module("game.lab.scene").open_lesson_file(options.lesson, seed or 0))
    elif options.link:
        yield from opening.open_text(arcade, options.link)
    elif options.replay:
        yield from opening.open_replay(arcade, read_file(options.replay))
    elif options.level:
        yield from opening.open_level(arcade, read_file(options.level), seed)
    elif options.scene is not None:
        yield from flow.open_scene(arcade, options.scene, seed)
    if not options.link and options.scene not in (None, arcade.scene.name):
        raise BadInput(f"That file is for the {arcade.scene.name} scene, not {options.scene}.")


def _read_seed(text: str | None) -> int | None:
    if text is None:
        return None
    if not text.isdecimal() or len(text) > len(str(SEEDS)) or int(text) >= SEEDS:
        raise BadInput(f"The seed must be a whole number from 0 to {SEEDS - 1}, not {text[:40]!r}.")
    return int(text)


def _run_headless(arcade: Arcade, ticks: int | None) -> None:
    if ticks is None and isinstance(arcade.scene, Watch):
        ticks = arcade.scene.source.tape.ticks
    for _ in range(ticks or 0):
        arcade.loop.tick += 1
        arcade.tick()
    arcade.loop.stop()
    flow.advance(arcade)


def _shut_down(arcade: Arcade) -> None:
    options = arcade.host.options
    arcade.keep_record()
    try:
        if options.record and arcade.last_play:
            options.record.write_text(arcade.last_play.run.replay.to_text() + "\n")
        if options.screenshot:
            canvas = Canvas(pygame.Surface(picture_size(arcade)))
            compose(arcade, canvas)
            with options.screenshot.open("wb") as file:
                pygame.image.save(canvas.surface, file, "png")
    except OSError as error:
        raise BadInput(f"Cannot write {error.filename}: {error.strerror}.") from None
    if options.headless:
        print(json.dumps(commands.report(arcade)))
    pygame.quit()
