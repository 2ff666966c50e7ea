"""The command line of main.py."""

import argparse
from pathlib import Path

from game.host.options import Options
from game.host.sdl.keycodes import CODES


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 0 or more")
    return int(text)


def _key_code(text: str) -> str:
    if text not in CODES.values():
        raise argparse.ArgumentTypeError(f"{text!r} is not a key code such as ArrowRight or KeyA")
    return text


def read_arguments() -> Options:
    parser = argparse.ArgumentParser(description="Play Loopcade in a window, or run it headless.")
    parser.add_argument("--scene", metavar="NAME", help="start in this game or lesson")
    parser.add_argument("--seed", metavar="N", help="the seed of its random numbers")
    one_file = parser.add_mutually_exclusive_group()
    for group, name, purpose in (
        (one_file, "--level", "play a platformer level"),
        (one_file, "--replay", "watch a replay"),
        (one_file, "--lesson", "run a lesson's Python file"),
        (parser, "--record", "at the end, write the last run as a replay"),
        (parser, "--screenshot", "at the end, write the picture as a PNG"),
    ):
        group.add_argument(name, type=Path, metavar="FILE", help=purpose)
    parser.add_argument(
        "--headless", action="store_true", help="no window and no waiting; print the state as JSON"
    )
    parser.add_argument("--ticks", type=_count, metavar="N", help="stop after this many ticks")
    parser.add_argument(
        "--hold",
        type=_key_code,
        action="append",
        default=[],
        metavar="CODE",
        help="keep a key down, such as ArrowRight; may be repeated",
    )
    options = Options(**vars(parser.parse_args()))
    if options.headless and options.ticks is None and not options.replay:
        parser.error("--headless needs --ticks N, or a --replay to play to its end")
    if options.replay and options.seed is not None:
        parser.error("--seed does not go with --replay: a replay has its own")
    return options
