"""A replay made on other rules: its stored result, its ghost, and a way to keep it."""

from game.engine.clock import clock_text
from game.engine.replay import Replay
from game.shell.address import link_address
from game.shell.requests import UseReplay
from game.shell.screens.dialog import Contents, Dialog, Stat
from game.shell.screens.run_options import caveats, replay_buttons
from game.shell.screens.screen import Button
from game.shell.table import GAMES

ENDINGS = {"playing": "unfinished", "won": "won", "lost": "lost"}


class StoredResult(Dialog):
    title = "Stored result"

    def __init__(self, replay: Replay, can_race: bool) -> None:
        super().__init__()
        self.replay, self.can_race = replay, can_race
        self.address = link_address(replay.to_link())

    def contents(self) -> Contents:
        replay = self.replay
        game = GAMES[replay.game].title if replay.game in GAMES else replay.game[:14]
        stats = [
            Stat("Run", f"{game} {replay.level.id[:10]}"),
            Stat("Score", f"{replay.score:,}"),
            Stat("Time", clock_text(replay.tape.ticks)),
            Stat("Ending", ENDINGS[replay.outcome]),
        ]
        words = caveats(replay) + "It was made on other rules, so it cannot be played back here."
        race = Button("Race its ghost", UseReplay("race", replay)) if self.can_race else None
        return Contents(replay_buttons(replay, "save"), words, stats, main=race, width=520)
