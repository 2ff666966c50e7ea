"""The buttons and words that the menus about a run have in common."""

from functools import partial

from game.engine.documents import SharedLevel
from game.engine.replay import Replay
from game.engine.rules import CUSTOM
from game.shell.play import Play
from game.shell.requests import TOO_LONG, Download, OpenMenu, Remix, ReplayUse, Share, UseReplay
from game.shell.screens.screen import Button
from game.shell.table import GAMES, OPENS_LEVELS

REPLAY_LABELS = {
    "watch": "Watch replay",
    "race": "Race this run",
    "share": "Share this run",
    "save": "Save replay",
}


def replay_buttons(replay: Replay, *uses: ReplayUse) -> list[Button]:
    return [Button(REPLAY_LABELS[use], UseReplay(use, replay)) for use in uses]


def share_level(text: str, proof: Replay | None = None) -> Share | Download:
    level = SharedLevel(text, proof)
    token = level.to_link()
    return Share(token) if token else Download("level.txt", level.to_file().rstrip(), TOO_LONG)


def level_buttons(play: Play) -> list[Button]:
    level = play.setup.level
    remix = [Button("Remix", Remix(level))] if play.name == OPENS_LEVELS else []
    if level.id != CUSTOM:
        return [Button(GAMES[play.name].levels_label, OpenMenu(play.name)), *remix]
    return [Button("Share this level", partial(share_level, level.text, play.proof)), *remix]


def caveats(replay: Replay) -> str:
    slowed = f"Played at {replay.speed_percent}% speed. " if replay.speed_percent < 100 else ""
    practice = "Practice: endless lives. " if replay.level.practice else ""
    return slowed + practice + ("Debug tools were used: no record. " if replay.debugged else "")
