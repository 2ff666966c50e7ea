"""One run of a game: its rules stepped tick by tick, and recorded as they go."""

from collections.abc import Sequence
from typing import Generic

from game.engine.inputs import Input
from game.engine.replay import Replay, layout_sum
from game.engine.rules import Event, Level, Rules, S


class Run(Generic[S]):
    def __init__(self, game: str, rules: Rules[S], level: Level, seed: int) -> None:
        self.rules = rules
        self.state = rules.start(seed, level)
        self.replay = Replay(game, rules.VERSION, level, layout_sum(level), seed)
        self.replay.ghost.record(0, self.state.player)

    @property
    def ticks(self) -> int:
        return self.replay.tape.ticks

    @property
    def over(self) -> bool:
        return self.state.outcome != "playing"

    def step(self, held: Input) -> Sequence[Event]:
        if self.over:
            return ()
        state, replay = self.state, self.replay
        events = self.rules.step(state, held)
        replay.tape.record(held)
        replay.ghost.record(replay.tape.ticks, state.player)
        replay.score, replay.outcome = state.score, state.outcome
        return events
