"""The dash: a full charge buys a few seconds of speed in which nothing can hurt."""

from game.engine.rules import Event
from game.runner.rules.pace import SIGHT, speed_at
from game.runner.rules.rewards import FULL_CHARGE, reward
from game.runner.rules.state import State

DASH_TICKS = 200
EASE_TICKS = 30  # to speed up, and to slow down again
EXTRA_SPEED = 0.7  # as a share of the usual
# The closing gust reaches past the picture's edge, so a jump made in the dash has time to land.
GUST_REACH = 2 * SIGHT


def running_speed(state: State) -> float:
    eased = min(state.dash_ticks, DASH_TICKS - state.dash_ticks, EASE_TICKS) / EASE_TICKS
    return speed_at(state.player.x) * (1 + EXTRA_SPEED * eased)


def update_dash(state: State) -> list[Event]:
    hero = state.player
    if state.charge == FULL_CHARGE:
        state.charge, state.dash_ticks = 0, DASH_TICKS
        return [Event("dash", hero.x, hero.y)]
    if not state.dash_ticks:
        return []
    events = _gust(state) if state.dash_ticks == 1 else []
    state.dash_ticks -= 1
    return events


def _gust(state: State) -> list[Event]:
    """Blow the road clear, so that a dash never ends with an obstacle too near to answer."""
    hero, course = state.player, state.course
    ahead = [o for o in course.obstacles if hero.x < o.x + o.width and o.x < hero.x + GUST_REACH]
    course.obstacles = [o for o in course.obstacles if o not in ahead]
    seen = [reward(state, "smash", o) for o in ahead if o.x < hero.x + SIGHT]
    return [Event("gust", hero.x, hero.y), *seen]
