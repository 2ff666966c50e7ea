"""Everything that can be on the field. Lengths are in px, speeds in px a tick, times in ticks."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.engine.body import Body
from game.shooter.rules.compass import DOWN

WIDTH = HEIGHT = 450  # the field, whatever the shape of the canvas

Shape = Literal["pearl", "needle", "orb", "beam"]
Ammo = Literal["bolt", "spark", "lance", "seeker"]
Prize = Literal["star", "power", "shield", "bomb", "life"]
Path = tuple[tuple[int, int], ...]  # stretches of (ticks, degrees turned each tick)


@dataclass(slots=True)
class Craft(Body):
    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


@dataclass(slots=True)
class Ship(Craft):
    """The box is the small hitbox at the ship's heart, not the whole hull."""

    power: int = 1
    shield: bool = False
    focused: bool = False
    cooldown: int = 0  # ticks until it can fire again
    volleys: int = 0
    invulnerable: int = 0
    respawn_ticks: int = 0  # until a wrecked ship is back
    drag_lag_x: float = 0.0  # how far the finger is ahead of the ship
    drag_lag_y: float = 0.0
    bomb_held: bool = False


class Gun(NamedTuple):
    """A bullet pattern: `burst` fans, `gap` ticks apart, every `every` ticks from `first` on."""

    shape: Shape
    speed: float
    every: int
    first: int = 60
    fan: int = 1  # bullets fired at once
    arc: int = 0  # degrees it covers; 360 makes a ring
    aimed: bool = False  # centred on the ship; otherwise on straight down
    turn: int = 0  # degrees added to that
    spin: int = 0  # and added again for each fan so far
    sway: int = 0  # degrees that it swings from side to side
    burst: int = 1
    gap: int = 6
    quicken: float = 0.0  # speed added for each fan of a burst
    x: float = 0.0  # the muzzle, from the creature's centre
    y: float = 0.0


class Kind(NamedTuple):
    """A creature, or one phase of a boss."""

    name: str
    width: int
    height: int
    health: int
    points: int
    move: Callable[["Enemy", Ship], None]  # sets vx and vy
    guns: tuple[Gun, ...] = ()
    stars: int = 1  # dropped when it is destroyed
    phase: int = 0  # from 1 for a boss
    then: "Kind | None" = None  # the next phase
    escort: "Kind | None" = None  # called in from time to time


@dataclass(slots=True)
class Shoal:
    left: int


@dataclass(slots=True, kw_only=True)
class Enemy(Craft):
    kind: Kind = field(repr=False)
    name: str
    health: int
    full_health: int
    age: int = 0  # below 0 while it waits its turn
    side: int = 1  # -1 mirrors its moves and patterns
    degrees: int = DOWN
    depth: float = 0.0  # how far below the top it stops, if it is the stopping kind
    path: Path = field(default=(), repr=False)
    shoal: Shoal | None = None
    prize: Prize | None = None


@dataclass(slots=True)
class Bullet:
    """An enemy's bullet. Unlike a body's, its x, y is its centre, as for shots and pickups."""

    x: float
    y: float
    vx: float
    vy: float
    shape: Shape
    degrees: int
    grazed: bool = False


@dataclass(slots=True)
class Shot:
    """A bullet that the ship fired."""

    x: float
    y: float
    vx: float
    vy: float
    ammo: Ammo


@dataclass(slots=True)
class Pickup:
    x: float
    y: float
    vx: float
    vy: float
    prize: Prize
    pulled: bool = False


class Spawn(NamedTuple):
    """One line of a wave."""

    tick: int
    kind: Kind
    x: float  # centre
    side: int = 1
    depth: float = 90
    prize: Prize | None = None
    path: Path = ()
    number: int = 1  # more than one make a shoal, nose to tail
