"""A run as its seed and inputs, with its result. docs/formats.md describes the token."""

import json
import zlib
from dataclasses import dataclass, field
from typing import Any, get_args

from game.engine import packing
from game.engine.errors import BadInput
from game.engine.ghost import Ghost
from game.engine.rng import SEEDS
from game.engine.rules import CUSTOM, TICKS_PER_SECOND, Level, Outcome
from game.engine.tape import Tape

FORMAT_VERSION = 1
MAX_HOURS = 12
MAX_TICKS = MAX_HOURS * 3600 * TICKS_PER_SECOND
_HEADER = (str, int, str, int, int, int, int, str, int, bool, int, int)


@dataclass
class Replay:
    game: str
    rules_version: int
    level: Level
    layout_sum: int  # tells whether the level has been edited since
    seed: int
    tape: Tape = field(default_factory=Tape)
    ghost: Ghost = field(default_factory=Ghost)
    score: int = 0
    outcome: Outcome = "playing"
    speed_percent: int = 100  # the slowest game speed used
    debugged: bool = False

    def to_text(self, *, with_ghost: bool = True) -> str:
        """A link leaves the ghost out: the inputs can make it again while the rules last."""
        layout = self.level.text.encode() if self.level.id == CUSTOM else b""
        run = [self.game, self.rules_version, self.level.id, self.layout_sum, self.seed]
        result = [self.tape.ticks, self.score, self.outcome, self.speed_percent, self.debugged]
        sizes = [len(layout), len(self.tape.changes)]
        header = json.dumps([*run, *result, *sizes], separators=(",", ":"))
        ghost = self.ghost.to_bytes() if with_ghost else b""
        body = b"".join((header.encode(), b"\n", layout, self.tape.changes, ghost))
        return packing.pack("replay", FORMAT_VERSION, body)

    @classmethod
    def from_text(cls, text: str) -> "Replay":
        header, _, body = packing.unpack("replay", FORMAT_VERSION, text).partition(b"\n")
        values = _read_header(header)
        game, rules, level_id, summed, seed = values[:5]
        ticks, score, outcome, speed, debugged, layout_end, tape_size = values[5:]
        tape_end = layout_end + tape_size
        if seed >= SEEDS or outcome not in get_args(Outcome) or tape_end > len(body):
            raise packing.damaged("replay")
        if ticks > MAX_TICKS:
            raise BadInput(f"This replay is too large: the limit is {MAX_HOURS} hours of play.")
        layout = body[:layout_end].decode(errors="replace")
        tape = Tape(bytearray(body[layout_end:tape_end]), ticks)
        ghost = Ghost.from_bytes(body[tape_end:])
        level = Level(level_id, text=layout)
        return cls(game, rules, level, summed, seed, tape, ghost, score, outcome, speed, debugged)


def layout_sum(level: Level) -> int:
    return zlib.crc32(level.text.lstrip("\n").encode())


def _read_header(line: bytes) -> list[Any]:
    try:
        values = list(json.loads(line[:400]))
    except (ValueError, TypeError, RecursionError):
        raise packing.damaged("replay") from None
    if tuple(map(type, values)) != _HEADER or any(type(v) is int and v < 0 for v in values):
        raise packing.damaged("replay")
    return values
