"""Tries an edit on a copy of the state, to find most mistakes before the player does."""

import pygame

from game.graphics.canvas import Canvas
from game.lab.assets import heard_through
from game.lab.console import Console
from game.lab.half_typed import Change
from game.lab.keys import Keys
from game.lab.mistakes import Mistake
from game.lab.program import Program
from game.lab.snapshots import mended, restore, spoilt_fields, take_snapshot


def tried(program: Program, start: bytes, snapshot: bytes, change: Change | None) -> bytes:
    """The state to go on from: `snapshot`, less any fields that earlier code has spoilt."""
    spoilt = {*spoilt_fields(program, snapshot, start)}
    try:
        after = _tick(program, snapshot)
    except Mistake:
        snapshot = mended(program, snapshot, start, spoilt)
        if not (spoilt and _works(program, snapshot)):
            raise
        after, spoilt = _tick(program, snapshot), set()
    if newly_spoilt := {*spoilt_fields(program, after, start)} - spoilt:
        try:
            _tick(program, after)
        except Mistake as mistake:
            is_innocent = _works(program, mended(program, after, start, newly_spoilt))
            if not (is_innocent and change and len(change.new) == 1):
                raise
            cause = f"This puts the wrong kind of thing in `{min(newly_spoilt)}`. {mistake.cause}"
            raise Mistake(change.file, change.new[0], cause) from None
    return snapshot


def _works(program: Program, snapshot: bytes) -> bool:
    try:
        _tick(program, snapshot)
    except Mistake:
        return False
    return True


def _tick(program: Program, snapshot: bytes) -> bytes:
    """Draw and step, unseen and unheard."""
    state = restore(program, snapshot)
    with Console().capturing(), heard_through(None):
        program.draw(Canvas(pygame.Surface(program.size)), state, state, 1.0)
        return take_snapshot(program, program.step(state, Keys()))
