"""When a game gives the page its turn, to paint and to take input.

An async game does so at its `await`. A blocking one runs in a fiber, which is suspended wherever a
desktop would sleep: in its clock, or in a wait. With neither, it is suspended once in each pass of
its loop, which is known by the same line's reading events again after a picture was shown.
"""

import sys
import time
from importlib import import_module

import pygame

from . import files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

NEXT_FRAME, AT_ONCE = -1, 0.5  # in place of a wait's milliseconds: see scheduler.js
JITTER_MS = 3  # a frame this much early is on time
SLOW_TURN_MS = 1000 / 60  # After one so long, waiting for a frame would only slow the game more.
UNPACED_MS = 250  # With no clock, wait or event for so long, each `flip` is a frame.

fibers = import_module("_fibers")
page = import_module("loopcade_stage")

frame_ms = 0.0  # when this turn began
waited_ms = slept_ms = 0.0  # in all: for frames, and on purpose
step = 0  # the number of the async step that is running, or 0 between them

_sleep = time.sleep
_steps = 0
_hold_ms = 0.0  # The next async step comes no sooner.
_ended_ms = 0.0
_paced_ms = -float(UNPACED_MS)
_pictures = 0  # how many had been shown when this turn began
_reads: dict[object, int] = {}  # each line that has read events in this turn, and that count then
_read_first = False  # whether one did so before this turn's first picture
_has_shown = _is_hurried = _is_last_turn = False
_closing_fiber = 0


class Closed(BaseException):
    """Unwinds a game that has not ended after QUIT, so that its `finally` blocks run."""


def now_ms() -> float:
    return time.monotonic() * 1000


def begin_turn(at_ms: float) -> None:
    global frame_ms, waited_ms, _pictures, _read_first
    frame_ms, _pictures, _read_first = at_ms, fibers.pictures_shown(), False
    waited_ms += now_ms() - _ended_ms
    _reads.clear()
    files.begin_turn()


def end_turn() -> None:
    global _ended_ms
    _ended_ms = now_ms()
    if fibers.pictures_shown():  # by a Window or a Renderer, perhaps
        _mark_first_frame()


def _mark_first_frame() -> None:
    global _has_shown
    if not _has_shown:
        _has_shown = True
        page.markFirstFrame()


def wait(ms: float) -> None:
    global _is_hurried
    _is_hurried = False
    end_turn()
    begin_turn(fibers.wait(ms))
    if _is_last_turn and fibers.current() == _closing_fiber:
        raise Closed


def wait_for_frame() -> None:
    wait(AT_ONCE if now_ms() - frame_ms > SLOW_TURN_MS else NEXT_FRAME)


def wait_until(done: "Callable[[], object]") -> None:
    while not done():
        wait(NEXT_FRAME)
    _paced()


def wait_for_clock(due_ms: float, is_fast: bool) -> None:
    """A clock that is faster than the display lets several passes of the loop share a frame."""
    # A loop that reads events just before its clock shows a key sooner if it waits there instead.
    reads = {} if _read_first or is_fast else dict(_reads)
    has_new_picture = fibers.pictures_shown() > _pictures
    if (has_new_picture and not is_fast) or frame_ms < due_ms - JITTER_MS:
        wait_for_frame()
        _keep_waiting(due_ms)
    if is_fast:
        _reads.clear()
    _reads.update(reads)
    _paced()


def _keep_waiting(due_ms: float) -> None:
    while frame_ms < due_ms - JITTER_MS and not _is_hurried:
        wait_for_frame()


def sleep(seconds: float) -> None:
    global slept_ms
    end_ms = now_ms() + seconds * 1000
    if seconds <= 0 or not fibers.can_wait():
        _sleep(seconds)
    else:
        while (left_ms := end_ms - now_ms()) > 0:
            wait(max(left_ms, AT_ONCE))
            if fibers.current() == _closing_fiber:
                break
        _paced()
    slept_ms += seconds * 1000


def begin_step() -> None:
    global step, _steps
    step = _steps = _steps + 1
    _paced()


def end_step() -> None:
    global step
    step = 0


def hold_next_step(until_ms: float) -> None:
    global _hold_ms
    _hold_ms = max(_hold_ms, until_ms)


def is_step_due(at_ms: float) -> bool:
    return at_ms >= _hold_ms - JITTER_MS


def wait_for_step() -> None:
    wait(NEXT_FRAME)
    _keep_waiting(_hold_ms)


def hurry(closing_fiber: int, is_last_turn: bool) -> None:
    """End the clock's wait. As the tab closes, the browser will not wait for a sleep either."""
    global _is_hurried, _closing_fiber, _is_last_turn
    _is_hurried, _closing_fiber, _is_last_turn = True, closing_fiber, is_last_turn


def before_reading_events() -> None:
    """Called by a wrapper that the game has called."""
    global _read_first
    if fibers.can_wait():
        caller, pictures = sys._getframe(2), fibers.pictures_shown()
        line = caller.f_code, caller.f_lasti
        if _reads.get(line, pictures) < pictures:
            wait_for_frame()
        _reads[line] = pictures
        _read_first |= pictures == _pictures
        _paced()


def _paced() -> None:
    global _paced_ms
    _paced_ms = now_ms()


def _pacing(show: "Callable[..., None]") -> "Callable[..., None]":
    def wrapper(*areas: "Any", **named: "Any") -> None:
        show(*areas, **named)
        _mark_first_frame()
        if not areas and now_ms() - _paced_ms >= UNPACED_MS and fibers.can_wait():
            wait_for_frame()

    return wrapper


def install() -> None:
    display = pygame.display
    vars(display).update(flip=_pacing(display.flip), update=_pacing(display.update))
    vars(time).update(sleep=staticmethod(sleep))  # As a class's attribute, it is no method.
