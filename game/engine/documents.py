"""The files and links that players bring: telling which kind one is, and levels as links."""

import re
from typing import TYPE_CHECKING, Literal, NamedTuple

from game.engine import packing
from game.engine.errors import BadInput

if TYPE_CHECKING:  # not imported at the start, to keep that short
    from game.engine.replay import Replay

Kind = Literal["save", "replay", "level"]

MAX_FILE_CHARACTERS = 64_000_000  # above the longest replay, and no save may grow past it
MAX_LEVEL_CHARACTERS = 10_000_000
SAVE_FORMAT = "loopcade-save"
PLAIN_LEVEL_VERSION = 1  # the token holds the level's text
PROVED_LEVEL_VERSION = 2  # it holds a replay, which has the text in it


def kind_of(text: str) -> Kind:
    """Judged by its contents. Levels are free text, so anything unknown is taken for a level."""
    if len(text) > MAX_FILE_CHARACTERS:
        raise BadInput(f"This file is too large: the limit is {MAX_FILE_CHARACTERS:,} characters.")
    if not text or text.isspace():
        raise BadInput("This file is empty.")
    if "\0" in text:
        raise BadInput("This is not UTF-8 text. Open a level, a replay or a save, saved as UTF-8.")
    text = _without_words(text)
    if f'"{SAVE_FORMAT}"' in text:
        return "save"
    kinds = packing.kinds_in(text)
    if {"replay", "level"} <= kinds:
        raise BadInput("This holds both a level and a replay. Open one at a time.")
    if "replay" in kinds:
        return "replay"
    if "level" not in kinds and re.search(r"(?i)#loopcade|^\s*loopcade-(replay|level)", text):
        raise packing.damaged("link")
    return "level"


def _without_words(text: str) -> str:
    """Without a level's title and signs, which may say anything but are too short for a token."""
    return re.sub(r"(?im)^[ \t]*(title|sign):.{0,124}$", "", text)


def expect(wanted: Kind, text: str) -> None:
    """Raise unless the text may be of this kind."""
    kind = kind_of(text)
    if kind == wanted:
        return
    if kind == "level" and "level" not in packing.kinds_in(_without_words(text)):
        raise BadInput(f"That file is not a Loopcade {wanted}.")
    raise BadInput(f'That is a {kind}, not a {wanted}. "Open file" opens it.')


class SharedLevel(NamedTuple):
    text: str
    proof: "Replay | None" = None  # its maker's win, to be believed only after a `rerun`
    shared: bool = False  # it was read from a token: see Level.shared

    def to_link(self) -> str | None:
        """A token short enough for a link, or None."""
        if self.proof:
            if self.proof.level.text != self.text:
                raise ValueError("the proof is a run on another level")
            return self.proof.to_link("level", PROVED_LEVEL_VERSION)
        token = packing.pack("level", PLAIN_LEVEL_VERSION, self.text.encode())
        return token if len(token) <= packing.MAX_LINK_CHARACTERS else None

    def to_file(self) -> str:
        """The plain text, or a token if there is a proof to carry."""
        if not self.proof:
            return self.text + "\n"
        data = self.proof.to_bytes(with_ghost=True)
        return packing.pack("level", PROVED_LEVEL_VERSION, data) + "\n"

    @classmethod
    def from_text(cls, text: str) -> "SharedLevel":
        """From a link or a file."""
        from game.engine.replay import Replay

        proof, shared = None, "level" in packing.kinds_in(_without_words(text))
        if shared:
            version, data = packing.unpack("level", PROVED_LEVEL_VERSION, text)
            proof = Replay.from_bytes(data) if version == PROVED_LEVEL_VERSION else None
            text = proof.level.text if proof else data.decode(errors="replace")
        if len(text) > MAX_LEVEL_CHARACTERS:
            limit = f"{MAX_LEVEL_CHARACTERS:,} characters"
            raise BadInput(f"This level is too large: the limit is {limit}.")
        # However the file was saved, it is the same level, with the same records.
        return cls("\n".join(line.rstrip() for line in text.rstrip().splitlines()), proof, shared)
