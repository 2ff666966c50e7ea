"""The words that waves are written in. Times are seconds into the wave, x is px from the left."""

from game.engine.rules import TICKS_PER_SECOND
from game.shooter.rules.creatures import CLAM, FISH
from game.shooter.rules.things import WIDTH, Kind, Path, Prize, Spawn

Wave = list[Spawn]

MIDDLE = WIDTH // 2

HOOK: Path = ((60, 0), (90, 2))  # down, round and back up
SWEEP: Path = ((25, 0), (35, 2))  # down and away across the field
LOOP: Path = ((45, 0), (20, 3), (30, 0), (90, 4))
SNAKE: Path = ((10, 0), (30, 2), (40, -3), (40, 3), (40, -3), (30, 2))


def one(at: float, kind: Kind, x: float, depth: float = 90, prize: Prize | None = None) -> Wave:
    """It sets off toward the middle."""
    return [Spawn(round(at * TICKS_PER_SECOND), kind, x, 1 if x <= MIDDLE else -1, depth, prize)]


def mirrored(wave: Wave) -> Wave:
    return [spawn._replace(x=WIDTH - spawn.x, side=-spawn.side) for spawn in wave]


def pair(at: float, kind: Kind, x: float, depth: float = 90) -> Wave:
    return both(one(at, kind, x, depth))


def both(wave: Wave) -> Wave:
    return wave + mirrored(wave)


def line(at: float, kind: Kind, *xs: float, gap: float = 0.0) -> Wave:
    """One at each x in turn, `gap` seconds apart."""
    return [spawn for index, x in enumerate(xs) for spawn in one(at + index * gap, kind, x)]


def vee(at: float, kind: Kind, x: float, ranks: int = 2) -> Wave:
    wave = one(at, kind, x)
    for rank in range(1, ranks + 1):
        wave += line(at + rank * 0.4, kind, x - 44 * rank, x + 44 * rank)
    return wave


def shoal(at: float, path: Path, x: float, count: int = 7) -> Wave:
    return [one(at, FISH, x)[0]._replace(path=path, number=count)]


def gift(at: float, prize: Prize, x: float = MIDDLE) -> Wave:
    """A clam with an upgrade inside."""
    return one(at, CLAM, x, prize=prize)
