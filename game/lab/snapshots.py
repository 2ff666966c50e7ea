"""States put away as bytes, and taken out again to fit whichever version of the code runs now.

Bytes are safe from a `step` that changes its state in place, and keep no old version's classes
alive. They never leave this process.
"""

import pickle
from collections.abc import Container
from dataclasses import fields, is_dataclass
from math import isfinite

from game.lab.lesson import State, with_fields
from game.lab.mistakes import Mistake
from game.lab.program import Program

LARGEST_BYTES = 1_000_000


def take_snapshot(program: Program, state: State) -> bytes:
    try:
        with program.running():
            snapshot = pickle.dumps(state)
    except Mistake as error:
        if error.line:  # in a method of the learner's, such as __getattr__
            raise
        advice = "must hold plain data, such as numbers and lists, to be rewound"
        raise program.mistake("State", f"{advice} ({error.cause})") from None
    if len(snapshot) > LARGEST_BYTES:
        raise program.mistake("State", f"has grown past {LARGEST_BYTES:,} bytes")
    return snapshot


def restore(program: Program, snapshot: bytes) -> State:
    with program.running("State"):
        return pickle.loads(snapshot)


def carry(program: Program, snapshot: bytes, old_start: bytes, start: bytes) -> State:
    """Bring a state over to an edited program, given how it used to start and how it starts now.

    A field keeps its value, unless it is new or its starting value was edited.
    """
    try:
        old, old_fresh = restore(program, snapshot), restore(program, old_start)
    except Mistake:  # one of its classes is gone, or has another shape
        return restore(program, start)
    with program.running("State"):
        return _fit(old, old_fresh, pickle.loads(start))


def _fit(old: State, old_fresh: State, fresh: State) -> State:
    if is_dataclass(fresh) and type(old) is type(old_fresh) is type(fresh):
        kept = {
            name: _fit(getattr(old, name), getattr(old_fresh, name), getattr(fresh, name))
            for name in (field.name for field in fields(fresh))
            if hasattr(old, name) and hasattr(old_fresh, name)
        }
        return with_fields(fresh, kept)
    return old if fresh == old_fresh or pickle.dumps(fresh) == pickle.dumps(old_fresh) else fresh


def spoilt_fields(program: Program, snapshot: bytes, start: bytes) -> list[str]:
    """Those that hold another kind of thing than they started with, as text for a number."""
    state, fresh = restore(program, snapshot), restore(program, start)
    with program.running("State"):
        names = (field.name for field in fields(fresh))
        return [n for n in names if _is_spoilt(getattr(state, n, None), getattr(fresh, n, None))]


def mended(program: Program, snapshot: bytes, start: bytes, names: Container[str]) -> bytes:
    """With those fields as they started."""
    state, fresh = restore(program, snapshot), restore(program, start)
    with program.running("State"):
        chosen = (field.name for field in fields(fresh) if field.name in names)
        state = with_fields(state, {name: getattr(fresh, name) for name in chosen})
    return take_snapshot(program, state)


def _is_spoilt(value: object, fresh: object) -> bool:
    if fresh is None:  # A field that starts as None may come to hold anything.
        return False
    if _kind(value) != _kind(fresh):
        return True
    if is_dataclass(fresh):
        names = (field.name for field in fields(fresh))
        return any(_is_spoilt(getattr(value, n, None), getattr(fresh, n, None)) for n in names)
    return isinstance(value, list) and len({_kind(item) for item in value}) > 1


def _kind(value: object) -> type:
    if isinstance(value, int) or (isinstance(value, float) and isfinite(value)):
        return int
    return list if isinstance(value, tuple) else type(value)
