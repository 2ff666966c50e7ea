"""Directions in whole degrees: 0 is right, 90 is up.

`math.sin` may differ in its last bit between platforms, so the table comes from plain arithmetic.
"""

from bisect import bisect
from math import pi, sqrt

UP, DOWN = 90, 270


def _cosine(degrees: float) -> float:
    """The Taylor series. Twelve terms are exact to the last digits, up to half a turn."""
    angle = degrees * pi / 180
    total = term = 1.0
    for n in range(2, 26, 2):
        term *= -angle * angle / (n * (n - 1))
        total += term
    return total


_QUARTER = [*map(_cosine, range(90))]
_HALF = [*_QUARTER, 0.0, *(-cosine for cosine in _QUARTER[:0:-1])]
_COSINES = [*_HALF, *(-cosine for cosine in _HALF)]
_BORDERS = [-(_COSINES[degrees] + _COSINES[degrees + 1]) / 2 for degrees in range(180)]


def sine(degrees: int) -> float:
    return _COSINES[(degrees - 90) % 360]


def heading(degrees: int, speed: float) -> tuple[float, float]:
    """The x and y of a step in that direction."""
    return _COSINES[degrees % 360] * speed, sine(degrees) * speed


def bearing(dx: float, dy: float) -> int:
    """The direction of a step, to the nearest degree. No step at all counts as down."""
    length = sqrt(dx * dx + dy * dy)
    if length == 0:
        return DOWN
    degrees = bisect(_BORDERS, -dx / length)
    return degrees if dy >= 0 else -degrees % 360


def limited(dx: float, dy: float, most: float) -> tuple[float, float]:
    """The same step, shortened if it is longer than `most`."""
    length = sqrt(dx * dx + dy * dy)
    return (dx, dy) if length <= most else (dx / length * most, dy / length * most)
