"""Dust, shards, floating scores, shake and flashes: the answer to each event."""

from collections.abc import Sequence

from game.engine.rng import Rng
from game.engine.rules import Event
from game.graphics import palette as p
from game.graphics.effects import Effects
from game.graphics.palette import Colour
from game.graphics.particles import Burst, Particles
from game.graphics.text import render_text
from game.runner.art import sheet
from game.runner.rules import State

DUST = (p.WHITE, p.SAND)
BURSTS = {
    "jump": Burst(DUST, 5, 2.5, 0.05, (60, 170)),
    "land": Burst(DUST, 6, 3, 0.1, (10, 170)),
    "thump": Burst(DUST, 14, 6, 0.2, (5, 175), 10),
    "letter": Burst((p.WHITE, p.LEMON), 4, 3),
    "gem": Burst((p.PINK, p.BLUSH, p.WHITE), 14, 6, size=8),
    "smash": Burst((p.WHITE, p.SKY, p.GOLD, p.CLAY), 16, 15, 0.4, (5, 75), 12),
    "dash": Burst((p.GOLD, p.LEMON, p.WHITE), 20, 12, size=10),
    "gust": Burst((p.WHITE, p.LEMON), 24, 36, 0, (0, 25), 12),
    "gate": Burst((p.RED, p.GOLD, p.MINT, p.WHITE), 40, 24, 0.4, (20, 65), 14),
    "crash": Burst((p.WHITE, p.GOLD), 14, 7, size=10),
}
SHAKES = {"thump": 3, "smash": 6, "dash": 4, "gust": 7, "crash": 11}
FLASHES = {"dash": p.LEMON, "crash": p.WHITE}
WORDS = {
    "gem": ("Gem +{}", p.BLUSH),
    "close": ("Close! +{}", p.MINT),
    "smash": ("Smash +{}", p.GOLD),
    "streak": ("Streak ×{}", p.LEMON),
    "miss": ("Missed", p.MIST),
}
WORD_TICKS = 36
WORD_LINES = 3  # words take turns among these heights, so that two at once can both be read
SPILLED_LETTERS = 7


class Feedback:
    def __init__(self, effects: Effects) -> None:
        self.particles = Particles()
        self._effects = effects
        self._rng = Rng(0)
        self._words = 0

    def update(self, state: State, events: Sequence[Event], tick: int) -> None:
        self.particles.update()
        hero = state.player
        if hero.y == 0 and hero.vx and tick % (2 if hero.ducked else 7) == 0:
            self.particles.burst(hero.x, 4, DUST, 1 + hero.ducked, 2, 18, 8, 0, (50, 130))
        for event in events:
            self._show(event, state)

    def _show(self, event: Event, state: State) -> None:
        name, x, y, value = event
        if name in BURSTS:
            BURSTS[name].throw(self.particles, x, y, life=30)
        if name in SHAKES:
            self._effects.shake(SHAKES[name])
        if name in FLASHES:
            self._effects.flash(FLASHES[name])
        if name in WORDS:
            self._say(WORDS[name][0].format(value), WORDS[name][1], state)
        if name == "crash":
            self._spill(x, y, min(SPILLED_LETTERS, state.satchel))

    def _say(self, text: str, colour: Colour, state: State) -> None:
        """Words keep pace with the hero, above the height of any jump."""
        self._words += 1
        word, hero = render_text(text, colour, 3, p.INK), state.player
        y = 200 + 28 * (self._words % WORD_LINES)
        self.particles.add([word], hero.x + 60, y, WORD_TICKS, hero.vx, 1.2, 0.03)

    def _spill(self, x: float, y: float, count: int) -> None:
        frames = sheet("letter") * 2
        for _ in range(count):
            vx, vy = self._rng.between(-2, 5), self._rng.between(4, 9)
            self.particles.add(frames, x, y, 56, vx, vy, 0.24)
