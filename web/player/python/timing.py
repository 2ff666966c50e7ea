"""pygame's clock, waits and timers, in a page that has no threads and must not sleep."""

import pygame

from . import pacing
from .pacing import fibers

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

STALL_MS = 100  # a longer pause, as in a hidden tab, counts for no more than this
RECENT_MS = 35  # two frames of an ordinary display
FAST = 0.9  # A period this much of the display's, or less, does not fit once in each frame.

_CountingClock = pygame.time.Clock
_poll, _wait_for_event = pygame.event.poll, pygame.event.wait
_last_due_ms = -float(RECENT_MS)
_capped_step = 0
_timers: dict[int, "_Timer"] = {}


class Clock:
    """pygame.time.Clock. In an async game it does not wait, but puts off the next step."""

    def __init__(self) -> None:
        self._counter = _CountingClock()
        self._ticked_ms = now_ms = pacing.now_ms()
        # Some games make a new clock for each tick, so it carries on from the last one.
        self._due_ms = _last_due_ms if now_ms - _last_due_ms < RECENT_MS else _turn_ms()
        self._step = _capped_step
        self._waited_ms, self._slept_ms = pacing.waited_ms, pacing.slept_ms
        self._is_new = True
        self._elapsed_ms = self._raw_ms = 0

    def tick(self, framerate: float = 0) -> int:
        period_ms = 1000 / framerate if framerate > 0 else 0
        slept_ms = pacing.slept_ms - self._slept_ms
        worked_ms = pacing.now_ms() - self._ticked_ms - (pacing.waited_ms - self._waited_ms)
        planned_ms = self._keep_pace(period_ms)
        self._counter.tick()
        last_ms, self._ticked_ms = self._ticked_ms, pacing.now_ms()
        self._waited_ms, self._slept_ms = pacing.waited_ms, pacing.slept_ms
        elapsed = planned_ms or round(self._ticked_ms) - round(last_ms)
        if period_ms:  # Games divide by the result.
            elapsed = max(elapsed, int(period_ms) if self._is_new else 0, 1)
        self._is_new = False
        self._elapsed_ms = min(elapsed, int(period_ms + slept_ms) + STALL_MS)
        raw = max(round(worked_ms + slept_ms), 0) if period_ms else elapsed
        self._raw_ms = min(raw, self._elapsed_ms)
        return self._elapsed_ms

    tick_busy_loop = tick

    def _keep_pace(self, period_ms: float) -> int:
        """Returns the time to report, if passes that share a frame should seem evenly spaced."""
        global _capped_step, _last_due_ms
        # A second tick in one step comes from a loop that does not await.
        blocks = not pacing.step or self._step == pacing.step
        can_wait = blocks and fibers.can_wait()
        interval_ms = pacing.page.frameInterval() if can_wait and period_ms else 0
        is_fast = period_ms < interval_ms * FAST
        before_ms, self._step = self._due_ms, pacing.step
        if period_ms:
            due_ms = max(before_ms + period_ms, _turn_ms() - interval_ms)
            latest_ms = pacing.now_ms() + period_ms + pacing.JITTER_MS
            self._due_ms = _last_due_ms = min(due_ms, latest_ms)
            _capped_step = pacing.step
        if can_wait:
            pacing.wait_for_clock(self._due_ms if period_ms else 0, is_fast)
        elif period_ms and blocks:
            pacing.sleep(max(self._ticked_ms + period_ms - pacing.now_ms(), 0) / 1000)
        elif period_ms:
            pacing.hold_next_step(self._due_ms)
        return round(self._due_ms) - round(before_ms) if is_fast else 0

    def get_time(self) -> int:
        return self._elapsed_ms

    def get_rawtime(self) -> int:
        return self._raw_ms

    def get_fps(self) -> float:
        return self._counter.get_fps()


def _turn_ms() -> float:
    now_ms = pacing.now_ms()
    return pacing.frame_ms if now_ms - pacing.frame_ms < RECENT_MS else now_ms


def wait(milliseconds: int) -> int:
    began_ms = pacing.now_ms()
    pacing.sleep(max(milliseconds, 0) / 1000)
    return round(pacing.now_ms() - began_ms)


def wait_for_event(timeout: int = 0) -> pygame.event.Event:
    if not fibers.can_wait():
        return _wait_for_event(timeout)
    end_ms = pacing.now_ms() + (timeout if timeout > 0 else float("inf"))
    event = pygame.event.Event(pygame.NOEVENT)

    def has_come() -> bool:
        nonlocal event
        _post_due()
        event = _poll()
        return bool(event) or pacing.now_ms() >= end_ms

    pacing.wait_until(has_come)
    return event


class _Timer:
    def __init__(self, event: pygame.event.Event, millis: int, loops: int) -> None:
        self.event, self.period_ms = event, millis
        self.left = loops if loops > 0 else float("inf")
        self.due_ms = pacing.now_ms() + millis
        self.slept_ms = pacing.slept_ms

    def post_due(self, now_ms: float) -> None:
        slept_ms, self.slept_ms = pacing.slept_ms - self.slept_ms, pacing.slept_ms
        if now_ms - self.due_ms > STALL_MS + slept_ms:
            self.due_ms = now_ms
        while self.left and self.due_ms <= now_ms:
            pygame.event.post(self.event)
            self.due_ms += self.period_ms
            self.left -= 1


def set_timer(event: int | pygame.event.Event, millis: int, loops: int = 0) -> None:
    if isinstance(event, int):
        event = pygame.event.Event(event)
    _timers.pop(event.type, None)
    if millis > 0:
        _timers[event.type] = _Timer(event, millis, loops)


def stop_timers() -> None:
    _timers.clear()


def _post_due() -> None:
    if _timers and pygame.display.get_init():
        for timer in [*_timers.values()]:
            timer.post_due(pacing.now_ms())


def _reading(read: "Callable[..., Any]") -> "Callable[..., Any]":
    def wrapper(*arguments: "Any", **options: "Any") -> "Any":
        pacing.before_reading_events()
        _post_due()
        return read(*arguments, **options)

    return wrapper


def install() -> None:
    global _poll
    event = vars(pygame.event)
    _poll = event["poll"]
    event.update({name: _reading(event[name]) for name in ("get", "poll", "pump", "peek", "clear")})
    event.update(wait=wait_for_event)
    vars(pygame.time).update(Clock=Clock, set_timer=set_timer, wait=wait, delay=wait)
    vars(pygame).update(Clock=Clock)
