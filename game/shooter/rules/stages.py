"""The three stages, wave by wave. Each brings in a creature alone before mixing it with others."""

from typing import NamedTuple

from game.shooter.rules.bosses import CRAB, LANTERN, QUEEN
from game.shooter.rules.creatures import (
    ANGLER,
    HUNTER,
    JELLY,
    NAUTILUS,
    RAY,
    SQUID,
    STINGER,
    URCHIN,
)
from game.shooter.rules.things import Kind
from game.shooter.rules.waves import (
    HOOK,
    LOOP,
    MIDDLE,
    SNAKE,
    SWEEP,
    Wave,
    both,
    gift,
    line,
    one,
    pair,
    shoal,
    vee,
)


class Stage(NamedTuple):
    waves: list[Wave]
    boss: Kind


SHALLOWS = [
    line(0, JELLY, MIDDLE, 160, 290, 200, gap=2) + gift(8, "power"),  # one every two seconds
    shoal(0, HOOK, 130) + shoal(2, HOOK, 320) + vee(4, JELLY, MIDDLE),
    line(0, RAY, 130, 130, 130, gap=0.6) + line(2.6, RAY, 320, 320, 320, gap=0.6),
    one(0, ANGLER, MIDDLE) + both(line(1.5, JELLY, 130, 90, 50, gap=0.5)),
    shoal(0, SNAKE, 200, 10) + gift(1.5, "shield", 300) + shoal(3, LOOP, 70, 9),
    line(0, SQUID, 120, 330, MIDDLE, gap=1.3) + vee(3.6, JELLY, MIDDLE, 3),
    one(0, URCHIN, MIDDLE, prize="power") + both(shoal(2, SWEEP, 50)),
    pair(0, ANGLER, 130) + line(2, RAY, MIDDLE, MIDDLE, MIDDLE, gap=0.6) + pair(4, SQUID, 60),
    both(shoal(0, HOOK, 70, 8)) + vee(2, JELLY, MIDDLE, 4),
]

KELP = [
    vee(0, STINGER, 140, 1) + vee(2, STINGER, 310, 1) + shoal(3.5, LOOP, 70, 9),
    both(line(0, RAY, 110, 110, 110, gap=0.7)) + gift(2, "bomb") + pair(3.5, SQUID, 170),
    pair(0, URCHIN, 120) + shoal(2, SNAKE, 200, 10) + vee(4.5, JELLY, MIDDLE),
    line(0, SQUID, 50, 120, 190, 260, 330, 400, gap=0.45) + one(3, HUNTER, MIDDLE),
    one(0, NAUTILUS, MIDDLE, 110, "power") + both(shoal(3, HOOK, 50)),
    shoal(0, SWEEP, 50, 9) + shoal(1.2, SWEEP, 400, 9) + gift(2, "shield") + shoal(3, LOOP, 70),
    line(0, ANGLER, 90, MIDDLE, 360, gap=0.8) + both(line(3, STINGER, 160, 60, gap=0.8)),
    one(0, URCHIN, 130) + line(1, RAY, 320, 320, 320, gap=0.6) + one(3.5, HUNTER, 330, 120),
    pair(0, HUNTER, 110) + vee(1.5, JELLY, MIDDLE, 3) + line(3.5, SQUID, 60, 390, 200, gap=0.6),
    both(shoal(0, SNAKE, 120, 9)) + vee(2.5, JELLY, MIDDLE, 4),
]

TRENCH = [
    both(line(0, SQUID, 60, 130, 200, gap=0.7)) + vee(2.5, STINGER, MIDDLE),
    pair(0, HUNTER, 140) + both(shoal(1.5, LOOP, 50)) + gift(3.5, "power"),
    line(0, URCHIN, 90, 360, MIDDLE, gap=1.2) + both(line(3.5, RAY, 100, 100, gap=0.7)),
    one(0, NAUTILUS, 150, 100, "bomb") + line(2, SQUID, 400, 340, 280, 400, gap=0.9),
    both(shoal(0, HOOK, 60, 9)) + shoal(1.5, SNAKE, 200, 12) + gift(3, "shield"),
    vee(0, STINGER, MIDDLE, 3) + pair(2, ANGLER, 70, 70) + pair(3.5, ANGLER, 170, 120),
    both(line(0, RAY, 90, 130, 170, 130, gap=0.6)) + one(2.5, URCHIN, MIDDLE),
    one(0, HUNTER, MIDDLE) + pair(1, URCHIN, 80) + line(3, SQUID, 150, 300, 60, 390, gap=0.6),
    one(0, NAUTILUS, 130, 100) + one(2.5, NAUTILUS, 320, 100, "power"),
    vee(0, JELLY, MIDDLE, 4) + both(shoal(1, SWEEP, 40, 9)) + gift(2.5, "bomb"),
]

STAGES = {1: Stage(SHALLOWS, QUEEN), 2: Stage(KELP, CRAB), 3: Stage(TRENCH, LANTERN)}
