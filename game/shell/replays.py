"""Watching, racing, saving and sharing a replay."""

from typing import Any

from game.cabinet import Game
from game.engine.clock import clock_text
from game.engine.errors import BadInput
from game.engine.replay import Replay, layout_sum
from game.engine.rules import CUSTOM, Level
from game.engine.run import Run
from game.shell import flow
from game.shell.arcade import Arcade, Job
from game.shell.play import Ticket, Watch
from game.shell.table import GAMES, load_game

MAX_LINK_CHARACTERS = 8000  # chat and mail programs cut longer ones
TICKS_A_FRAME = 60  # while making a ghost
ENDINGS = {"playing": "unfinished", "won": "won", "lost": "lost"}


def level_of(replay: Replay, game: Game[Any]) -> Level | None:
    if replay.level.id == CUSTOM:
        return custom_level(replay.level.text)
    return next((level for level in game.levels if level.id == replay.level.id), None)


def custom_level(text: str) -> Level:
    return Level(CUSTOM, "Your level", text, seed="fixed")


def ticket_for(replay: Replay) -> Ticket | None:
    """What starts the replay's run, if its game and level are here."""
    level = level_of(replay, load_game(replay.game)) if replay.game in GAMES else None
    return Ticket(replay.game, level, replay.seed) if level else None


def plays_out(replay: Replay) -> bool:
    """Whether it was made on these rules and this layout."""
    ticket = ticket_for(replay)
    return (
        ticket is not None
        and replay.rules_version == load_game(replay.game).rules.VERSION
        and replay.layout_sum == layout_sum(ticket.level)
    )


def describe(replay: Replay) -> str:
    return f"score {replay.score:,} in {clock_text(replay.tape.ticks)}, {ENDINGS[replay.outcome]}"


def watch(arcade: Arcade, replay: Replay) -> Job:
    ticket = ticket_for(replay)
    yield
    if ticket and plays_out(replay):
        scene = Watch(ticket, load_game(replay.game), replay, arcade.controls)
        yield from flow.enter_play(arcade, scene)
    elif arcade.host.options.headless:
        raise BadInput(f"This replay was made on other rules. Its result: {describe(replay)}.")
    else:
        flow.show(arcade, "old_replay", replay)


def complete_ghost(replay: Replay) -> Job:
    """A replay from a link has no ghost until its inputs have been run."""
    ticket = ticket_for(replay)
    if ticket and not replay.ghost.xs and plays_out(replay):
        run = Run(replay.game, load_game(replay.game).rules, ticket.level, replay.seed)
        for tick, held in enumerate(replay.tape):
            if tick % TICKS_A_FRAME == 0:
                yield
            run.step(held)
            if run.over:
                break
        replay.ghost = run.replay.ghost


def race(arcade: Arcade, replay: Replay, ticket: Ticket) -> Job:
    yield from complete_ghost(replay)
    yield from flow.start_run(arcade, ticket._replace(rival=replay.ghost))


def save(arcade: Arcade, replay: Replay, reason: str = "") -> Job:
    yield from complete_ghost(replay)
    game = replay.game if replay.game in GAMES else "loopcade"  # a replay may name anything
    where = arcade.host.offer_file(f"{game}-{replay.score}.replay", replay.to_text() + "\n")
    arcade.say(reason + where)


def share(arcade: Arcade, replay: Replay) -> None:
    token = replay.to_text(with_ghost=False)
    if len(token) <= MAX_LINK_CHARACTERS:
        arcade.host.share(token)
    else:
        flow.begin(arcade, save(arcade, replay, "Too long for a link. "))
