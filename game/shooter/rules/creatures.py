"""The creatures of the tide: width, height, health, points, how they move and what they fire."""

from game.shooter.rules.moves import dive, drift, follow_path, hover, sink, weave
from game.shooter.rules.things import Gun, Kind

JELLY = Kind("jelly", 30, 28, 6, 50, drift)
STINGER = JELLY._replace(
    name="stinger", health=10, points=80, guns=(Gun("pearl", 2.0, 130, fan=3, arc=50, y=-10),)
)
FISH = Kind("fish", 22, 22, 2, 30, follow_path, stars=0)
RAY = Kind("ray", 44, 24, 8, 80, weave, (Gun("pearl", 2.3, 120, first=50, aimed=True, y=-8),))
SQUID = Kind("squid", 26, 26, 14, 100, dive)
CLAM = Kind("clam", 36, 28, 12, 100, sink, stars=3)

_LURE = Gun("needle", 3.0, 100, first=70, aimed=True, burst=3, gap=7, y=-20)
ANGLER = Kind("angler", 40, 36, 44, 300, hover, (_LURE,), stars=3)
HUNTER = ANGLER._replace(
    name="hunter", health=64, points=400, guns=(_LURE._replace(fan=3, arc=40, burst=2, gap=10),)
)

_SPINES = Gun("pearl", 1.7, 90, first=70, fan=14, arc=360, spin=13)
URCHIN = Kind("urchin", 36, 36, 60, 300, sink, (_SPINES,), stars=4)

_WHORL = Gun("pearl", 1.8, 12, fan=4, arc=360, spin=13)
_HEAVY = Gun("orb", 2.2, 130, first=120, aimed=True)
NAUTILUS = Kind("nautilus", 60, 56, 260, 1000, hover, (_WHORL, _HEAVY), stars=10)
