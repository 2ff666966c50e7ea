"""Ticks as a time to show."""

from game.engine.rules import TICKS_PER_SECOND


def clock_text(ticks: int) -> str:
    """For example 1:07.25."""
    seconds, hundredths = divmod(ticks * 100 // TICKS_PER_SECOND, 100)
    return f"{seconds // 60}:{seconds % 60:02}.{hundredths:02}"
