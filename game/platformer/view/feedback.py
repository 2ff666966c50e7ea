"""Turns what happens into dust, sparks, floating scores and screen shake."""

from collections.abc import Sequence
from functools import cache

from game.engine.rng import Rng
from game.engine.rules import Event
from game.graphics import palette as p
from game.graphics.effects import Effects
from game.graphics.particles import Burst, Particles
from game.graphics.sprites import Sprite, faded, flipped, silhouette
from game.platformer.art import sheet
from game.platformer.rules.state import State
from game.platformer.rules.things import middle
from game.platformer.view.hero import BURST_TICKS, RUNNING
from game.platformer.view.things import LANTERN_HEIGHT

LIGHT = (p.WHITE, p.LEMON, p.GOLD)
FIRE = (p.LEMON, p.ORANGE, p.CORAL)
CHARGE = (p.WHITE, p.MINT, p.GOLD)
CONFETTI = (p.WHITE, p.GOLD, p.PINK, p.MINT, p.CORAL)
BURSTS = {
    "coin": Burst(LIGHT, 4, 2.2),
    "gem": Burst((p.WHITE, p.BLUSH, p.PINK), 20, 4),
    "prize": Burst(LIGHT, 8, 2.5),
    "battery": Burst(CHARGE, 18, 4),
    "life": Burst((p.WHITE, p.CORAL, p.RED), 14, 3),
    "checkpoint": Burst(CONFETTI, 22, 5, 0.15),
    "stomp": Burst(LIGHT, 6, 3, 0.1),
    "collapse": Burst((p.SAND, p.TAN, p.CLAY), 8, 1.2, 0.3),
    "ricochet": Burst(LIGHT, 4, 3),
    "clang": Burst((p.WHITE, p.MIST), 8, 4, 0.2),
    "whirl": Burst((p.WHITE, p.MINT), 8, 3),
    "magnet": Burst((p.WHITE, p.CORAL, p.ICE), 26, 5),
    "rocket": Burst(FIRE, 26, 5),
    "wall_jump": Burst((p.WHITE, p.ICE), 7, 2.6, 0.12),
    "dash": Burst(FIRE, 10, 3),
    "orb": Burst((p.WHITE, p.LIME, p.LEAF), 14, 4),
    "hurt": Burst(CHARGE, 14, 4.5, 0.2),
    "spit": Burst(FIRE, 8, 3),
    "boss_hurt": Burst(FIRE, 26, 6, 0.15),
    "boss_down": Burst(FIRE, 30, 7, 0.1),
}
POPS = {
    "gem",
    "battery",
    "stomp",
    "kick",
    "knock",
    "clang",
    "die",
    "respawn",
    "boss_hurt",
    "magnet",
    "rocket",
    "orb",
}
DUST = {"jump": 0.7, "land": 1.3, "run": 1.0, "slam": 4.0}  # px a tick, to each side of the feet
SHAKES = {
    "break": 3, "stomp": 2, "hurt": 5, "die": 7, "roar": 9, "slam": 10, "boss_hurt": 8,
    "boss_down": 12, "dash": 2,
}  # fmt: skip
WORDS = {"life": "Extra life!", "battery": "Double jump!", "checkpoint": "Checkpoint"}
LEAST_POINTS_SHOWN = 50  # a row of coins would bury Pip in numbers

SCRAPE = Burst(LIGHT, 1, 1.5, degrees=(45, 135), size=4)


@cache
def _afterimage(facing: int) -> list[Sprite]:
    shape = flipped(sheet("pip/dash")[0], facing < 0)
    return [faded(silhouette(shape, colour), 170 - 55 * i) for i, colour in enumerate(FIRE)]


class Feedback:
    def __init__(self, effects: Effects) -> None:
        self.particles = Particles()
        self._effects = effects
        self._rng = Rng(0)
        self._tick = 0
        self._burst_tick = -1

    def update(self, state: State, events: Sequence[Event]) -> None:
        self._tick += 1
        self.particles.update()
        for event in events:
            self._show(state, event)
        if any(event.name == "bump" for event in events):
            self._toss_coins(events)
        self._trail(state)
        self._finale(state)

    def _show(self, state: State, event: Event) -> None:
        (name, x, y, points), particles = event, self.particles
        if name in BURSTS:
            BURSTS[name].throw(particles, x, y)
        if name in POPS:
            particles.add(sheet("pop"), x, y, 14)
        if name in DUST:
            feet = state.boss.y if state.boss and name == "slam" else state.player.y
            for speed in (-1, -0.5, 0.5, 1) if name == "slam" else (-1, 1):
                self._puff(x + 16 * speed, feet + 4, speed * DUST[name])
        if name in SHAKES:
            self._effects.shake(SHAKES[name])
        if name in WORDS:
            particles.say(WORDS[name], x, y + 44, p.LEMON)
        elif points >= LEAST_POINTS_SHOWN:
            particles.say(str(points), x, y + 20)
        self._show_special(state, event)

    def _show_special(self, state: State, event: Event) -> None:
        name, x, y, _ = event
        if name == "coin":
            self.particles.add(sheet("twinkle"), x, y, 18)
        elif name == "fire":
            self._puff(x, y, 0)
        elif name == "break":
            self._scatter(f"{state.layout.world}/rubble", x, y)
        elif name == "die":
            self._burst_tick = self._tick + BURST_TICKS
        elif name == "win":
            self._effects.flash(p.LEMON)

    def _toss_coins(self, events: Sequence[Event]) -> None:
        """A coin that comes out of a block hops up, spinning."""
        for name, x, y, _ in events:
            if name == "coin":
                self.particles.add(sheet("coin") * 2, x, y, 26, vy=6.5, gravity=0.42)

    def _puff(self, x: float, y: float, vx: float) -> None:
        self.particles.add(sheet("dust"), x, y, 18, vx, vy=0.35)

    def _scatter(self, name: str, x: float, y: float) -> None:
        """Each frame of the sheet flies off as one piece."""
        pieces = sheet(name)
        for index, piece in enumerate(pieces):
            vx = 6 * index / (len(pieces) - 1) - 3
            self.particles.add([piece], x, y, 60, vx, self._rng.between(4, 9), gravity=0.45)

    def _trail(self, state: State) -> None:
        player = state.player
        if self._tick == self._burst_tick:
            self._scatter("pip/parts", middle(player), max(0, player.y + player.height / 2))
        if state.phase != "alive":
            return
        if player.dashing and player.vx and self._tick % 2:
            behind = middle(player) - 30 * player.facing
            self.particles.add(_afterimage(player.facing), behind, player.y + 30, 15)
        if player.wall_sliding and self._tick % 4 == 0:
            SCRAPE.throw(self.particles, middle(player) + 11 * player.wall, player.y + 6, life=14)
        hurrying = player.on_ground and abs(player.vx) > RUNNING and self._tick % 7 == 0
        if hurrying or (player.skidding and self._tick % 2 == 0):
            self._puff(middle(player), player.y + 4, player.vx * (0.4 if player.skidding else -0.1))
        elif player.whirling and self._tick % 6 == 0:
            self.particles.add(sheet("twinkle"), middle(player), player.y, 20, vy=-1)

    def _finale(self, state: State) -> None:
        """The Baron goes up in smoke, and a lit beacon sends up fireworks."""
        boss, goal, between = state.boss, state.layout.goal, self._rng.between
        if boss and boss.mode == "dying" and self._tick % 5 == 0:
            x, y = middle(boss) + between(-50, 50), boss.y + between(10, 100)
            self.particles.add(sheet("blast"), x, y, 24, vy=0.6)
            self.particles.add([self._rng.pick(sheet("coin"))], x, y, 50, between(-4, 4), 7, 0.4)
            self._effects.shake(4)
        if boss and boss.mode == "gone" and boss.age == 0:
            self._effects.flash(p.LEMON)
            self.particles.burst(middle(boss), boss.y + boss.height / 2, LIGHT, 60, 9, 60, size=10)
        if state.phase == "winning" and self._tick % 12 == 0:
            x, y = middle(goal) + between(-130, 130), goal.y + LANTERN_HEIGHT + between(0, 120)
            self.particles.add(sheet("pop"), x, y, 16)
            self.particles.burst(
                x, y, (self._rng.pick(CONFETTI), p.WHITE), 18, 3.5, 40, gravity=0.06
            )
