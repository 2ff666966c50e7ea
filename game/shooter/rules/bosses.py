"""The three bosses. Each phase has a bar of health, a way of moving and its own patterns."""

from game.shooter.rules.creatures import JELLY, SQUID, STINGER
from game.shooter.rules.moves import patrol, stalk
from game.shooter.rules.things import Gun, Kind


def _phases(*kinds: Kind) -> Kind:
    """Number the phases and link each to the next."""
    linked = kinds[-1]._replace(phase=len(kinds), points=kinds[-1].points * 3, stars=20)
    for phase in range(len(kinds) - 1, 0, -1):
        linked = kinds[phase - 1]._replace(phase=phase, then=linked)
    return linked


def _both(gun: Gun, later: int = 0) -> tuple[Gun, Gun]:
    """A gun and its mirror image, which may start `later` ticks after it."""
    mirrored = gun._replace(x=-gun.x, turn=-gun.turn, spin=-gun.spin, sway=-gun.sway)
    return gun, mirrored._replace(first=gun.first + later)


def _queen(health: int, across: int, *guns: Gun, escort: Kind | None = None) -> Kind:
    return Kind("queen", 124, 70, health, 1000, patrol(across, 12, 1), guns, 6, escort=escort)


QUEEN = _phases(
    _queen(  # she tolls like a bell: slow, wide rings
        520,
        70,
        Gun("pearl", 1.7, 70, fan=20, arc=360, spin=9),
        Gun("needle", 2.8, 210, first=165, aimed=True, burst=3, y=-30),
    ),
    _queen(  # two swinging tentacles
        560,
        40,
        *_both(Gun("pearl", 2.2, 150, burst=12, gap=7, sway=34, turn=8, x=48, y=-30)),
        Gun("orb", 1.9, 150, first=170, aimed=True, fan=3, arc=60, y=-30),
        escort=JELLY,
    ),
    _queen(  # a whirlpool
        600,
        90,
        Gun("pearl", 1.9, 11, fan=5, arc=360, spin=11),
        Gun("needle", 2.8, 140, first=130, aimed=True, fan=3, arc=30, y=-30),
    ),
)

_CLAW = Gun("needle", 2.7, 130, aimed=True, fan=5, arc=64, burst=2, gap=10, x=74, y=-44)
_CRAB = Kind("crab", 170, 66, 850, 2000, patrol(100, 0, 1), stars=6)
CRAB = _phases(
    _CRAB._replace(  # left claw, right claw
        guns=(*_both(_CLAW, later=65), Gun("orb", 1.5, 260, first=150, fan=12, arc=360))
    ),
    _CRAB._replace(  # pinned between two beams
        move=patrol(50, 0, 1),
        guns=(
            *_both(Gun("beam", 11, 220, first=80, burst=90, gap=1, x=74, y=-44)),
            Gun("pearl", 1.9, 44, fan=9, arc=130, sway=12, y=-24),
        ),
    ),
    _CRAB._replace(  # foaming: crossed spirals
        move=patrol(70, 16, 1),
        guns=_both(Gun("pearl", 1.8, 15, fan=5, arc=360, spin=10, x=74, y=-44)),
        escort=SQUID,
    ),
)

_LAMP = Gun("beam", 11, 200, first=90, burst=60, gap=1, y=-66)
_LANTERN = Kind("lantern", 150, 92, 950, 3000, patrol(80, 10, 1), stars=6)
LANTERN = _phases(
    _LANTERN._replace(  # rows of teeth
        guns=(
            Gun("needle", 2.0, 110, aimed=True, fan=9, arc=110, burst=3, quicken=0.4, y=-30),
            Gun("orb", 1.5, 110, first=115, fan=10, arc=360, spin=18, y=-66),
        )
    ),
    _LANTERN._replace(  # the lamp hunts the ship
        move=stalk,
        guns=(_LAMP, *_both(Gun("pearl", 1.7, 80, fan=14, arc=360, spin=7, x=60), later=40)),
        escort=STINGER,
    ),
    _LANTERN._replace(  # a flower opens
        move=patrol(20, 6, 1),
        guns=(
            *_both(Gun("pearl", 1.7, 18, fan=7, arc=360, spin=7)),
            Gun("orb", 2.3, 150, first=140, aimed=True, y=-66),
        ),
    ),
    _LANTERN._replace(  # the last of its light
        move=patrol(90, 14, 1),
        guns=(
            Gun("pearl", 2.1, 9, fan=5, arc=360, spin=-14),
            Gun("orb", 1.3, 120, first=100, fan=12, arc=360, spin=15),
            *_both(Gun("needle", 3.2, 170, first=120, aimed=True, burst=4, x=44), later=85),
        ),
    ),
)
