"""A replay made on other rules: its stored result, its ghost, and a way to keep it."""

from game.engine.clock import clock_text
from game.engine.replay import Replay
from game.shell import flow, replays
from game.shell.arcade import Arcade
from game.shell.screens.button import Button
from game.shell.screens.results import marks
from game.shell.screens.sheet import Contents, Sheet


def build(arcade: Arcade, replay: Replay) -> Sheet:
    facts = [
        ("Run", f"{replay.game[:14]} {replay.level.id[:10]}"),
        ("Score", f"{replay.score:,}"),
        ("Time", clock_text(replay.tape.ticks)),
        ("Ending", replays.ENDINGS[replay.outcome]),
    ]
    words = marks(replay) + "It was made on other rules, so it cannot be played back here."
    buttons = [Button("Save replay", flow.action(arcade, replays.save, replay))]
    if replay.ghost.xs and (ticket := replays.ticket_for(replay)):
        buttons.insert(
            0, Button("Race its ghost", flow.action(arcade, replays.race, replay, ticket))
        )
    return Sheet(arcade, "Stored result", lambda: Contents(buttons, words, facts, width=520))
