"""Jobs for a replay: finding its game and level, checking it, racing, saving and sharing it."""

from typing import Any

from game.cabinet import Game
from game.engine.clock import clock_text
from game.engine.replay import Replay
from game.engine.rules import CUSTOM, layout_sum
from game.engine.run import rerun
from game.shell.jobs import Job, Work
from game.shell.loading import game_named
from game.shell.progress import custom_level
from game.shell.requests import TOO_LONG, Download, RunSetup, Share
from game.shell.screens.stored_result import ENDINGS, StoredResult
from game.shell.table import GAMES, load_game


def setup_for(replay: Replay) -> RunSetup | None:
    """What starts the replay's run, if its game and level are here."""
    if replay.game not in GAMES:
        return None
    levels = load_game(replay.game).levels
    if replay.level.id == CUSTOM:
        levels = [custom_level(replay.level.text, shared=True)]
    level = next((level for level in levels if level.id == replay.level.id), None)
    if level is None:
        return None
    return RunSetup(replay.game, level._replace(practice=replay.level.practice), replay.seed)


def is_current(replay: Replay) -> bool:
    """Whether it was made on these rules and this layout."""
    setup = setup_for(replay)
    return (
        setup is not None
        and replay.rules_version == load_game(replay.game).rules.VERSION
        and replay.layout_sum == layout_sum(setup.level)
    )


def stored_result_text(replay: Replay) -> str:
    result = f"score {replay.score:,} in {clock_text(replay.tape.ticks)}, {ENDINGS[replay.outcome]}"
    return f"This replay was made on other rules. Its result: {result}."


def load(replay: Replay) -> Work[tuple[Game[Any], RunSetup] | None]:
    if replay.game not in GAMES:
        return None
    game = yield from game_named(replay.game)
    setup = setup_for(replay)
    return setup and (game, setup)


def _complete_ghost(replay: Replay) -> Work[None]:
    """A link with no room for the ghost has none until its inputs have been run."""
    found = None if replay.ghost.xs else (yield from load(replay))
    if found and (run := (yield from rerun(replay, found[0].rules, found[1].level))):
        replay.ghost = run.replay.ghost


def checked_win(setup: RunSetup, claim: Replay) -> Work[Replay | None]:
    """The run that the claim's inputs really make on that level, if it is the claimed win."""
    game = yield from game_named(setup.game)
    if (claim.game, claim.outcome) != (setup.game, "won"):
        return None
    run = yield from rerun(claim, game.rules, setup.level)
    if run is None:
        return None
    run.replay.speed_percent, run.replay.debugged = claim.speed_percent, claim.debugged
    return run.replay


def race(replay: Replay) -> Job:
    found = yield from load(replay)
    yield from _complete_ghost(replay)
    return found[1]._replace(rival=replay) if found else StoredResult(replay, can_race=False)


def save(replay: Replay, reason: str = "") -> Job:
    yield from _complete_ghost(replay)
    game = replay.game if replay.game in GAMES else "loopcade"  # a replay may name anything
    return Download(f"{game}-{replay.score}.replay", replay.to_text(), reason)


def share(replay: Replay) -> Job:
    token = replay.to_link()
    return Share(token) if token else (yield from save(replay, TOO_LONG))
