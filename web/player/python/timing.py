"""pygame's clock and timers for a page, which has no threads and should not sleep."""

import time

import pygame

JITTER_MS = 3  # a frame this much early is on time
STALL_MS = 100  # a longer pause, as in a hidden tab, counts for no more than this

_SleepingClock = pygame.time.Clock
_frame_ms = 0.0
_frame_due_ms = 0.0  # when this frame should have begun
_next_frame_ms = 0.0
_capped = False  # whether a clock has asked for a wait after this frame
_ended_ms = 0.0
_waited_ms = 0.0  # all such waits together
_timers: dict[int, "_Timer"] = {}


class Clock:
    """pygame.time.Clock. Instead of sleeping, `tick(n)` skips frames of a faster display."""

    def __init__(self) -> None:
        self._clock = _SleepingClock()
        # Some games make a new clock for each tick, so it carries on from the last one.
        self._due_ms = _frame_due_ms
        self._ticked_in = _frame_ms if _capped else -1.0  # which frame
        self._waited_ms = _waited_ms
        self._new = True
        self._elapsed_ms = self._raw_ms = 0

    def tick(self, framerate: float = 0) -> int:
        global _capped, _next_frame_ms
        # A loop that ticks twice with no `await` between has only sleeping to slow it down.
        elapsed = self._clock.tick(framerate if self._ticked_in == _frame_ms else 0)
        self._ticked_in = _frame_ms
        waited, self._waited_ms = _waited_ms - self._waited_ms, _waited_ms
        period = 1000 / framerate if framerate > 0 else 0
        if period:
            due = max(self._due_ms + period, _frame_ms)
            self._due_ms = min(due, _frame_ms + period + JITTER_MS)
            _next_frame_ms = max(_next_frame_ms, self._due_ms - JITTER_MS)
            _capped = True
            # A new clock's wait is still to come. And games divide by the result.
            elapsed = max(elapsed, int(period) if self._new else 0, 1)
        self._new = False
        self._elapsed_ms = min(elapsed, int(period) + STALL_MS)
        self._raw_ms = min(max(round(self._clock.get_rawtime() - waited), 0), self._elapsed_ms)
        return self._elapsed_ms

    tick_busy_loop = tick

    def get_time(self) -> int:
        return self._elapsed_ms

    def get_rawtime(self) -> int:
        return self._raw_ms

    def get_fps(self) -> float:
        return self._clock.get_fps()


class _Timer:
    def __init__(self, event: pygame.event.Event, millis: int, loops: int) -> None:
        self.event, self.period_ms = event, millis
        self.left = loops if loops > 0 else float("inf")
        self.due_ms = _now_ms() + millis

    def post_due(self, now_ms: float) -> None:
        if now_ms - self.due_ms > STALL_MS:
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


def begin_frame(now_ms: float) -> bool:
    """Whether the game runs in this frame."""
    global _capped, _frame_due_ms, _frame_ms, _waited_ms
    if now_ms < _next_frame_ms:
        return False
    on_schedule = _capped and now_ms - _next_frame_ms < STALL_MS
    _frame_due_ms = _next_frame_ms + JITTER_MS if on_schedule else now_ms
    _waited_ms += _now_ms() - _ended_ms if _capped else 0
    _frame_ms, _capped = now_ms, False
    if _timers and pygame.display.get_init():
        for timer in _timers.values():
            timer.post_due(_now_ms())
    return True


def end_frame() -> None:
    global _ended_ms
    _ended_ms = _now_ms()


def _now_ms() -> float:
    return time.monotonic() * 1000


def install() -> None:
    vars(pygame.time).update(Clock=Clock, set_timer=set_timer)
    vars(pygame).update(Clock=Clock)
