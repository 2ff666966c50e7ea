"""Points, the streak that multiplies them, and the charge that they build toward a dash."""

from game.engine.body import Box
from game.engine.rules import Event
from game.runner.rules.pace import LEG
from game.runner.rules.state import STREAK_STEP, TOP_MULTIPLIER, State

# Points before the multiplier, and charge.
REWARDS = {"letter": (2, 1), "close": (10, 3), "smash": (10, 3), "gem": (30, 8)}
DELIVERY_POINTS = 5  # for each letter carried through a gate
FULL_CHARGE = 44
FIRST_CHARGE = 18  # so that a beginner's short run still reaches a dash


def reward(state: State, name: str, where: Box) -> Event:
    points, charge = REWARDS[name]
    points *= state.multiplier
    state.bonus += points
    if not state.dash_ticks:
        state.charge = min(FULL_CHARGE, state.charge + charge)
    return Event(name, where.x + where.width / 2, where.y + where.height / 2, points)


def collect(state: State) -> list[Event]:
    """Take what the hero touches. A dash sweeps up whatever it passes, however high."""
    hero, pickups, events = state.player, state.course.pickups, []
    for pickup in [p for p in pickups if p.x < hero.x + hero.width and not p.missed]:
        if state.dash_ticks or hero.overlaps(pickup):
            pickups.remove(pickup)
            events.append(reward(state, pickup.name, pickup))
            if pickup.name == "gem":
                state.gems += 1
            else:
                events += _count_letter(state)
        elif pickup.x + pickup.width < hero.x:
            pickup.missed = True
            if pickup.name == "letter":
                events += _set_streak(state, max(0, state.multiplier - 2) * STREAK_STEP)
    return events


def _count_letter(state: State) -> list[Event]:
    state.letters += 1
    state.satchel += 1
    return _set_streak(state, min(state.streak + 1, (TOP_MULTIPLIER - 1) * STREAK_STEP))


def _set_streak(state: State, streak: int) -> list[Event]:
    before, state.streak = state.multiplier, streak
    if state.multiplier == before:
        return []
    name = "streak" if state.multiplier > before else "miss"
    return [Event(name, state.player.x, state.player.y, state.multiplier)]


def deliver(state: State) -> list[Event]:
    """Empty the satchel on passing a post gate."""
    hero = state.player
    if hero.x // LEG == hero.was_x // LEG:
        return []
    points, state.satchel = state.satchel * DELIVERY_POINTS, 0
    state.bonus += points
    return [Event("gate", hero.x // LEG * LEG, 0, points)]
