"""A race against a ghost: what there is to beat, and who won."""

from typing import NamedTuple

from game.engine.clock import clock_text
from game.engine.replay import Replay


class Verdict(NamedTuple):
    mine: str  # the result, such as "0:21.30" or "4,200"
    ghosts: str
    lead: int  # 1 if the player won, -1 if the ghost did, 0 for a dead heat
    margin: str  # "" where a finish has beaten a run that did not get there

    @property
    def words(self) -> str:
        if not self.lead:
            return "Dead heat"
        winner = "You win" if self.lead > 0 else "Ghost wins"
        return f"{winner} by {self.margin}" if self.margin else winner


def _is_timed(run: Replay, best_by: str) -> bool:
    return best_by == "time" and run.outcome == "won"


def result_text(run: Replay, best_by: str) -> str:
    return clock_text(run.tape.ticks) if _is_timed(run, best_by) else f"{run.score:,}"


def verdict(mine: Replay, ghosts: Replay, best_by: str) -> Verdict:
    """In a timed game the first to finish wins. If neither does, or in other games, the score."""
    finished = [_is_timed(run, best_by) for run in (mine, ghosts)]
    results = [result_text(run, best_by) for run in (mine, ghosts)]
    if all(finished):
        ahead = ghosts.tape.ticks - mine.tape.ticks
        margin = clock_text(abs(ahead))
    elif any(finished):
        ahead, margin = finished[0] - finished[1], ""
        results[finished.index(False)] = "No finish"
    else:
        ahead = mine.score - ghosts.score
        margin = f"{abs(ahead):,}"
    return Verdict(results[0], results[1], (ahead > 0) - (ahead < 0), margin)


def news(ghosts: Replay, best_by: str) -> str:
    """What to tell a player who is still going when the ghost's run ends."""
    result = result_text(ghosts, best_by)
    if _is_timed(ghosts, best_by):
        return f"finished in {result}"
    return f"{'is out' if ghosts.outcome == 'lost' else 'stopped'} with {result}"
