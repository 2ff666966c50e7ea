"""The state of one run of one level, and the events that a tick can report."""

from dataclasses import dataclass, field
from typing import Literal

from game.engine.body import Box
from game.engine.rules import Event, Outcome
from game.platformer.rules.layout import Layout
from game.platformer.rules.things import Boss, Cannon, Enemy, Item, Move, Platform, Player, Regrowth
from game.platformer.rules.tiles import Cell, Grid

LIVES = 5
PULSE_TICKS = 96  # how long the turn of each of the two sets of pulse ledges is
LINGER_TICKS = 15  # a set stays this far into the other's turn, which forgives a late jump
CRUMBLE_TICKS = 32  # from the first step until it gives way
REGROW_TICKS = 200  # from the first step until it is back
DYING_TICKS = 48
WINNING_TICKS = 80

# An event's x, y is the middle of what it happened to. Its value is the points won, if any.
EventName = Literal[
    "jump", "whirl", "land", "skid", "run", "spring",  # moving
    "cling", "wall_jump", "dash", "refill", "orb",  # the moves that a level grants
    "bump", "break", "prize", "crumble", "collapse", "pulse",  # tiles
    "coin", "gem", "battery", "life", "checkpoint", "magnet", "rocket",  # things gained
    "stomp", "kick", "knock", "ricochet", "fire",  # enemies
    "hurt", "die", "respawn", "win",
    "roar", "spit", "aim", "slam", "swoop", "clang", "boss_hurt", "boss_down",
]  # fmt: skip


@dataclass(slots=True)
class State:
    player: Player
    layout: Layout = field(repr=False)
    grid: Grid = field(repr=False)
    checkpoint: Cell
    practice: bool = False  # no life is ever lost
    score: int = 0
    outcome: Outcome = "playing"
    phase: Literal["alive", "dying", "winning"] = "alive"
    phase_ticks: int = 0
    ticks: int = 0
    clock: int = 0  # ticks since the last respawn: it drives platforms and the pulse
    lives: int = LIVES
    deaths: int = 0
    coins: int = 0
    gems: int = 0
    moves: tuple[Move, ...] = ()  # granted so far, and kept when a life is lost
    sign: str = ""  # the text of the sign that the player is near
    boss: Boss | None = None
    # These lists hold only what is near the player.
    enemies: list[Enemy] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    platforms: list[Platform] = field(default_factory=list)
    cannons: list[Cannon] = field(default_factory=list)
    crumbles: list[Regrowth] = field(default_factory=list)
    used_orbs: list[Regrowth] = field(default_factory=list)
    awake: tuple[range, range] = field(default=(range(0), range(0)), repr=False)  # columns, rows
    woken: set[Cell] = field(default_factory=set, repr=False)  # homes of enemies awake or dead
    opened: list[Cell] = field(default_factory=list, repr=False)  # battery blocks, in this life
    payouts: dict[Cell, int] = field(default_factory=dict, repr=False)  # see rewards.award_limited
    events: list[Event] = field(default_factory=list, repr=False)

    @property
    def fighting(self) -> bool:
        """While this holds, the arena's gates are shut."""
        return self.boss is not None and self.boss.mode not in ("asleep", "gone")

    def emit(self, name: EventName, where: Box, points: int = 0) -> None:
        """Report an event of this tick. `rewards.award` is what adds points to the score."""
        x, y = where.x + where.width / 2, where.y + where.height / 2
        self.events.append(Event(name, x, y, points))
