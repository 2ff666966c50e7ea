"""The moments that the finder can go back to, and which of them looks best."""

from collections import Counter
from dataclasses import dataclass
from heapq import heappush, heapreplace

from game.engine.inputs import Input
from game.engine.rng import Rng
from game.platformer.rules import State, tiles
from game.platformer.rules.boss import PHASES
from game.platformer.rules.things import BOSS_HEALTH, middle
from game.platformer.rules.tiles import TILE, Cell

# Costs are in tiles still to go.
RETRY_COST = 0.4  # for each try from a place
TICK_COST = 0.05  # for each tick taken to get there
FAR = 10_000
KEPT = 6  # moments for each place, since what is there changes with time

Place = tuple[int, ...]


@dataclass
class Moment:
    state: State
    beats: tuple[Input, ...]


class Archive:
    def __init__(self, field: dict[Cell, int]) -> None:
        self.field = field
        self.moments: dict[Place, list[Moment]] = {}  # the earliest arrival, then the latest few
        self.queue: list[tuple[float, Place]] = []
        self.arrivals: Counter[Place] = Counter()

    def keep(self, moment: Moment) -> None:
        state, place = moment.state, _place(moment.state)
        self.arrivals[place] += 1
        kept = self.moments.setdefault(place, [])
        if not kept:
            heappush(
                self.queue, (distance_left(state, self.field) + TICK_COST * state.ticks, place)
            )
        if kept and state.ticks < kept[0].state.ticks:
            kept[0] = moment
        elif len(kept) < KEPT:
            kept.append(moment)
        else:
            kept[1 + self.arrivals[place] % (KEPT - 1)] = moment

    def pick(self, rng: Rng) -> Moment:
        cost, place = self.queue[0]
        heapreplace(self.queue, (cost + RETRY_COST, place))
        kept = self.moments[place]
        return kept[0] if rng.chance(0.5) else rng.pick(kept)

    def nearest(self) -> Cell:
        cells = [(place[0], place[1]) for place in self.moments]
        return min(cells, key=lambda cell: self.field.get(cell, FAR))


def _place(state: State) -> Place:
    place: Place = (
        *tiles.cell_of(state.player),
        state.player.on_ground,
        state.player.powered,
        state.gems,
    )
    if state.boss and state.fighting:
        return (*place, state.boss.health, state.boss.move, state.boss.age // 30)
    shells = sum(enemy.mode in ("shell", "sliding") for enemy in state.enemies)
    place += (state.player.can_dash, state.player.wall_coyote > 0, len(state.moves))
    return (*place, shells, state.boss is not None and state.boss.mode == "gone")


def distance_left(state: State, field: dict[Cell, int]) -> float:
    """A move that ends in the air may be a fall, so it counts for less than one that lands."""
    boss, player = state.boss, state.player
    distance = field.get(tiles.cell_of(player), FAR) + (0 if player.on_ground else 2)
    if boss is None or boss.mode == "asleep":
        return distance
    if not boss.health:
        return distance - FAR - (100 if boss.mode == "gone" else boss.age / 2)
    if boss.move > len(PHASES[BOSS_HEALTH - boss.health]):
        return FAR  # the chance to stomp the stunned boss was missed
    chase = abs(middle(player) - middle(boss)) / TILE if boss.mode == "stunned" else boss.age / -30
    return chase - 20 * boss.move - 1000 * (BOSS_HEALTH - boss.health)
