"""Turns the display's uneven frames into fixed ticks. main.py drives it."""

from collections.abc import Callable, Iterator
from time import perf_counter

from game.engine.maths import clamp, lerp
from game.engine.metrics import Metrics, Stopwatch
from game.engine.rules import TICKS_PER_SECOND

LONGEST_FRAME_SECONDS = 0.1  # a longer stall is forgotten, so the loop never spirals
EARLY_SECONDS = 0.004  # a frame this early for the target rate is still taken
IN_STEP_TICKS = 0.06  # frames this close, on average, to a whole number of ticks are in step


class Loop:
    def __init__(self, target_fps: int = 0) -> None:
        self.target_fps = target_fps  # 0 takes every frame that the host offers
        self.tick_seconds = 1 / TICKS_PER_SECOND
        self.speed = 1.0
        self.running = False
        self.paused = False
        self.blend = 1.0  # for interpolation: 0 draws the tick before last, 1 the last
        self.now = 0.0  # seconds, at the start of this frame
        self.delta = 0.0  # delta time: seconds since the frame before
        self.next_frame_at = 0.0
        self.metrics = Metrics()
        self.listeners: list[Callable[[Metrics], None]] = []
        self.updating = Stopwatch()
        self.rendering = Stopwatch()
        self._timed = False  # whether `now` is a real frame's time yet
        self._accumulator = 0.0  # ticks whose time has passed, but that have not run
        self._drift = 0.0  # how far frames are, on average, from a whole number of ticks
        self._average_delta = 0.0

    def start(self) -> None:
        """Begin afresh. The loop owns no timer, so starting twice cannot double its speed."""
        self.running, self.paused, self.blend = True, False, 1.0
        self.delta = self._accumulator = 0.0
        self._timed = False

    def pause(self) -> None:
        self.paused, self.blend = True, 1.0

    def resume(self) -> None:
        if self.paused:
            self.paused, self.delta = False, 0.0

    def stop(self) -> None:
        self.running = False

    def begin_frame(self, now: float) -> bool:
        """Measure delta time. False means: too soon for the target rate, so skip this frame."""
        if now < self.next_frame_at - EARLY_SECONDS:
            return False
        period = 1 / self.target_fps if self.target_fps else 0.0
        self.next_frame_at = max(self.next_frame_at + period, now + period / 2)
        self.delta = max(0.0, now - self.now) if self._timed else 0.0
        self.now, self._timed = now, True
        return True

    def due_ticks(self) -> Iterator[None]:
        """Yield once for each fixed step that this frame must run."""
        give_up_at = perf_counter() + LONGEST_FRAME_SECONDS
        for _ in range(self._count_due()):
            if self.paused or not self.running or not self.delta:
                return  # the last tick paused, stopped or restarted the loop
            yield
            if perf_counter() > give_up_at:
                return  # ticks this slow can never catch up, so the game slows down instead

    def end_frame(self) -> None:
        if self.delta:
            self._average_delta = lerp(self._average_delta or self.delta, self.delta, 0.06)
        fps = 1 / self._average_delta if self._average_delta else 0.0
        self.metrics = Metrics(fps, self.delta * 1000, self.updating.ms, self.rendering.ms)
        for listener in self.listeners:
            listener(self.metrics)

    def _count_due(self) -> int:
        if self.paused or not self.delta:
            return 0
        passed = min(self.delta, LONGEST_FRAME_SECONDS) * self.speed / self.tick_seconds
        whole = max(1, round(passed))
        self._drift = lerp(self._drift, passed - whole, 0.1)
        self._accumulator += passed
        if abs(self._drift) < IN_STEP_TICKS:
            # The display keeps step with the ticks, so timestamp jitter is ignored until it
            # adds up to a whole tick, and the newest tick is drawn with no delay.
            due = max(0, whole + int(self._accumulator - whole))
            self.blend = 1.0
        else:
            due = max(0, int(self._accumulator))
            self.blend = clamp(self._accumulator - due, 0.0, 1.0)
        self._accumulator -= due
        return due
