"""One run of a game: its rules stepped tick by tick, and recorded as they go."""

from collections.abc import Generator, Sequence
from typing import Generic

from game.engine.errors import BadInput
from game.engine.inputs import Input
from game.engine.replay import MAX_TICKS, Replay
from game.engine.rules import Event, Level, Rules, S, layout_sum

TICKS_A_FRAME = 60  # of a rerun


class Run(Generic[S]):
    def __init__(self, game: str, rules: Rules[S], level: Level, seed: int) -> None:
        self.rules = rules
        self._uses_pointer = getattr(rules, "USES_POINTER", False)
        self.state = rules.start(seed, level)
        self.replay = Replay(game, rules.VERSION, level, layout_sum(level), seed)
        self.replay.ghost.record(0, self.state.player)

    @property
    def ticks(self) -> int:
        return self.replay.tape.ticks

    @property
    def over(self) -> bool:
        """Whether it is won or lost, or has reached a replay's time limit."""
        return self.state.outcome != "playing" or self.replay.tape.ticks >= MAX_TICKS

    def step(self, held: Input) -> Sequence[Event]:
        if self.over:
            return ()
        if (held.pointer_x or held.pointer_y) and not self._uses_pointer:
            held = held._replace(pointer_x=0, pointer_y=0)  # every move would lengthen the replay
        state, replay = self.state, self.replay
        events = self.rules.step(state, held)
        replay.tape.record(held)
        replay.ghost.record(replay.tape.ticks, state.player)
        replay.score, replay.outcome = state.score, state.outcome
        return events


def rerun(replay: Replay, rules: Rules[S], level: Level) -> Generator[None, None, Run[S] | None]:
    """Play a replay's inputs under today's rules, unseen, yielding now and then to let a frame by.

    Returns the run if it ends exactly as the replay says, and otherwise None.
    """
    try:
        run = Run(replay.game, rules, level, replay.seed)
    except BadInput:
        return None
    for held in replay.tape:
        if run.over:
            return None
        if run.ticks % TICKS_A_FRAME == 0:
            yield
        run.step(held)
    again = run.replay
    same_result = (again.score, again.outcome) == (replay.score, replay.outcome)
    same_place = not replay.ghost.xs or again.ghost.end() == replay.ghost.end()
    return run if same_result and same_place else None
