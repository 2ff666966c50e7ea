"""Files and links that players bring: levels, replays and saves. All are data, never code."""

from game.engine import packing
from game.engine.errors import BadInput
from game.engine.replay import Replay
from game.host.events import MAX_FILE_CHARACTERS
from game.shell import flow, replays, save_format
from game.shell.arcade import Arcade, Job
from game.shell.play import Ticket
from game.shell.table import OPENS_LEVELS

LEVEL_LINK_VERSION = 1


def open_text(arcade: Arcade, text: str) -> Job:
    """Tell by its contents what it is."""
    _check(text)
    if save_format.FORMAT in text:
        import_save(arcade, text)
    elif packing.holds("replay", text):
        yield from open_replay(arcade, text)
    elif text.startswith("#loopcade-") and not packing.holds("level", text):
        raise packing.damaged("link")
    else:
        yield from open_level(arcade, text)


def open_replay(arcade: Arcade, text: str) -> Job:
    _check(text)
    replay = Replay.from_text(text)
    yield
    yield from replays.watch(arcade, replay)


def open_level(arcade: Arcade, text: str, seed: int | None = None) -> Job:
    _check(text)
    if packing.holds("level", text):
        text = packing.unpack("level", LEVEL_LINK_VERSION, text).decode(errors="replace")
    # However the file was saved, it is the same level, with the same records.
    text = "\n".join(line.rstrip() for line in text.rstrip().splitlines())
    yield from flow.start_run(arcade, Ticket(OPENS_LEVELS, replays.custom_level(text), seed))


def share_level(arcade: Arcade, text: str) -> None:
    token = packing.pack("level", LEVEL_LINK_VERSION, text.encode())
    if len(token) <= replays.MAX_LINK_CHARACTERS:
        arcade.host.share(token)
    else:
        arcade.say("Too long for a link. " + arcade.host.offer_file("level.txt", text + "\n"))


def import_save(arcade: Arcade, text: str) -> None:
    save = save_format.read_save(text)
    unset = dict.fromkeys(arcade.saves.settings)  # what the file leaves out is at its default
    arcade.saves.update(unset | save.settings, save.records)
    arcade.change()
    flow.show(arcade, "message", "Save imported", "Where you had a better record, it is kept.")


def pick_file(arcade: Arcade) -> None:
    if arcade.host.has_page:
        arcade.host.pick_file()
    else:
        flow.show(arcade, "files")


def _check(text: str) -> None:
    if len(text) > MAX_FILE_CHARACTERS:
        raise BadInput(f"This file is too large: the limit is {MAX_FILE_CHARACTERS:,} characters.")
    if "\0" in text:
        raise BadInput("This is not UTF-8 text. Open a level, a replay or a save, saved as UTF-8.")
