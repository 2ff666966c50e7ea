"""A game's late files: those that may arrive after it has started. web/player/late/ fetches them.

They are laid end to end, with the likeliest to be opened first, and cut into small pieces. So a
game that waits for one file waits for little else, on any host, and an update fetches little.
"""

import re
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import ceil
from posixpath import commonpath, dirname

from ..analyse.game import Game
from ..analyse.mentions import Mentions
from ..reuse import reused

LEAST_BYTES = 300_000  # Less than this arrives while Python starts.
LONG_BYTES = 1_000_000  # Most often music, which would hold up many pictures.
PIECE_BYTES = 2**16  # The least limit on a piece of several files.
LOCAL_PIECE_BYTES = 2**21  # For `serve`, where a request costs more than its bytes.
SLICE_BYTES = 2**18  # The least limit on a piece of one file.
MAX_PIECES = 600  # Each costs a request, and is one of the 1,000 files that itch.io takes.
FEW_PIECES = 16
MARK = b"\n"  # Each piece starts with it, so that an unpacked one never looks gzipped.
FOR_READERS = re.compile(r"screen.?shot|readme|licen[cs]e|(^|/)docs?/|\.(md|rst|pdf)$", re.I)


@dataclass(frozen=True)
class Late:
    sizes: dict[str, int]  # Of the files, in the order in which they lie in the pieces.
    pieces: list[bytes]


NOTHING_LATE = Late({}, [])


def late_files(game: Game, limit: int = PIECE_BYTES) -> Late:
    packaged, every = game.packages.files, {**game.files, **game.packages.files}
    files = {name: data for name, data in every.items() if data and not name.endswith(".py")}
    if (total := sum(map(len, files.values()))) < LEAST_BYTES:
        return NOTHING_LATE
    mentions = Mentions(game.program)

    def rank(name: str) -> int:
        if name in packaged:
            return 3
        if mentions.of_file(name):
            return 0
        return 4 if FOR_READERS.search(name) else 1 if mentions.has_folder_of(name) else 2

    ranked = sorted(((rank(name), len(files[name]) > LONG_BYTES), name) for name in files)
    ranks = [[name for _, name in each] for _, each in groupby(ranked, key=lambda pair: pair[0])]
    # A file in static/ is one of the site's files too.
    most = max(MAX_PIECES - sum(name.startswith("static/") for name in game.files), FEW_PIECES)
    while True:
        step = max(2 * limit, SLICE_BYTES)
        if total <= most * step:
            runs = [run for names in ranks for run in _runs(names, files, limit)]
            if sum(ceil(len(files[run[0]]) / step) for run in runs) <= most:
                break
        limit *= 2  # A power of two seldom changes.
    return Late(
        {name: len(files[name]) for run in runs for name in run},
        [piece for run in runs for piece in _pieces(step, *(files[name] for name in run))],
    )


@reused
def _pieces(step: int, *contents: bytes) -> list[bytes]:
    data = b"".join(contents)
    return [MARK + data[start : start + step] for start in range(0, len(data), step)]


def _runs(names: Sequence[str], files: Mapping[str, bytes], limit: int) -> Iterator[Sequence[str]]:
    """Neighbours that fit in a piece. A longer run is cut between folders if it can be, at a place
    that depends only on the names there. So a change to one file leaves the other cuts alone."""
    sizes = [len(files[name]) for name in names]
    cuts = [_cost_of_cut(before, name) for before, name in pairwise(names)]
    waiting = [(0, len(names))]
    while waiting:
        start, end = waiting.pop()
        if end - start == 1 or sum(sizes[start:end]) <= limit:
            yield names[start:end]
        else:
            cut = min(range(start, end - 1), key=cuts.__getitem__) + 1
            waiting += (cut, end), (start, cut)


def _cost_of_cut(before: str, name: str) -> tuple[int, bool, int]:
    """The fewer folders that the two share, the less."""
    shared, is_beside = commonpath([before, name]), dirname(before) == dirname(name)
    return len(shared), is_beside, zlib.crc32(name.encode(errors="replace"))
