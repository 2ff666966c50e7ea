"""The jobs that lead to a run: from a setup, a replay, or a file or link."""

from game.engine import documents
from game.engine.documents import SharedLevel
from game.engine.errors import BadInput
from game.engine.replay import Replay
from game.engine.rules import CUSTOM
from game.engine.run import rerun
from game.host.files import read_file
from game.shell import loading, progress, replays
from game.shell.arcade import Arcade
from game.shell.jobs import Job, Work
from game.shell.play import Play, Watch
from game.shell.requests import OpenFile, Remix, RunSetup, UseReplay
from game.shell.screens.cleared import ClearedLevel
from game.shell.screens.messages import Message
from game.shell.screens.stored_result import StoredResult
from game.shell.table import EDITOR, OPENS_LEVELS


def job_for(request: RunSetup | UseReplay | OpenFile, arcade: Arcade) -> Job:
    match request:
        case RunSetup():
            return _start(request, arcade)
        case OpenFile():
            return _open_file(request, arcade)
        case UseReplay("watch", replay):
            return _watch(replay, arcade)
        case UseReplay(how, replay):
            return {"race": replays.race, "save": replays.save, "share": replays.share}[how](replay)


def _start(setup: RunSetup, arcade: Arcade) -> Work[Play]:
    arcade.save_progress()  # of the run being left, which may be the one to beat
    game = yield from loading.game_named(setup.game)
    setup = setup._replace(level=progress.as_played(game, setup.level, arcade.settings))
    play = Play(
        _with_known_proof(setup, arcade),
        game,
        arcade.settings,
        arcade.saves.records,
        arcade.controls,
    )
    if setup.level.id != CUSTOM and setup.seed is None:
        arcade.change_settings({f"last {setup.game}": setup.level.id})
    return (yield from _with_view(play, arcade))


def _watch(replay: Replay, arcade: Arcade) -> Job:
    """A replay made on other rules is tried unseen, and plays if it still ends as recorded."""
    if found := (yield from replays.load(replay)):
        game, setup = found
        if replays.is_current(replay) or (yield from rerun(replay, game.rules, setup.level)):
            setup = _with_known_proof(setup, arcade)
            watch = Watch(
                setup, game, arcade.settings, arcade.saves.records, arcade.controls, replay
            )
            return (yield from _with_view(watch, arcade))
    if arcade.host.options.headless:
        raise BadInput(replays.stored_result_text(replay))
    return StoredResult(replay, can_race=bool(found and replay.ghost.xs))


def _with_known_proof(setup: RunSetup, arcade: Arcade) -> RunSetup:
    """A level stays cleared from one run, race or replay of it to the next."""
    left = arcade.play
    same = left and (left.name, left.setup.level.text) == (setup.game, setup.level.text)
    return setup._replace(proof=left.proof) if left and same and not setup.proof else setup


def _with_view(play: Play, arcade: Arcade) -> Work[Play]:
    options = arcade.host.options
    if not options.headless or options.screenshot:
        yield None
        play.open_view()
        yield None
    return play


def _open_file(request: OpenFile, arcade: Arcade) -> Job:
    """A save, a replay or a level. All are data, never code."""
    source, wanted, seed = request
    text = source if isinstance(source, str) else read_file(source)
    if wanted:
        documents.expect(wanted, text)
    match documents.kind_of(text):
        case "save":
            arcade.saves.import_text(text)
            arcade.load_settings()
            return Message("Save imported", "Where you had a better record, it is kept.")
        case "replay":
            replay = Replay.from_text(text)
            yield None
            return UseReplay("watch", replay)
        case "level":
            opened = SharedLevel.from_text(text)
            yield None
            level = progress.custom_level(opened.text, opened.shared)
            setup = RunSetup(OPENS_LEVELS, level, seed)
            if opened.proof:
                return (yield from _open_cleared_level(setup, opened.proof, arcade))
            return (
                Remix(level, keep=True) if _is_making_levels(arcade) and not level.shared else setup
            )


def _is_making_levels(arcade: Arcade) -> bool:
    in_my_levels = any(screen.address == f"?menu={EDITOR}" for screen in arcade.screens)
    return in_my_levels or arcade.scene.name == EDITOR


def _open_cleared_level(setup: RunSetup, proof: Replay, arcade: Arcade) -> Job:
    """Nothing that a link says of its maker's run is believed until it has been run here."""
    win = yield from replays.checked_win(setup, proof)
    setup = setup._replace(proof=win, rival=win)
    play = yield from _start(setup, arcade)
    if win:
        return [play, ClearedLevel(play.setup, win)]
    arcade.notify("Not cleared: the run in this link does not win the level.")
    return play
