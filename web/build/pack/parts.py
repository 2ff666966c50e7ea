"""Chooses what the game needs of the runtime, and compresses that and the packs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import deflate

from ...runtime import Download, Libraries, Runtime, pack_libraries
from ...runtime.pack import QUICK, join_files
from ...runtime.variants import FULL
from ..analyse.game import Game
from ..analyse.needs import needs_of
from ..analyse.outline import outlines_of
from ..options import Options, Pack
from ..reuse import recall, reused
from .late import LOCAL_PIECE_BYTES, NOTHING_LATE, PIECE_BYTES, late_files
from .packs import PLAYER_PACKAGE, as_shipped, packs_of, player_files
from .smallest import DECODER, decoder, smallest_parts

QUICKEST = 1  # Of libdeflate's levels.
SAMPLES, SAMPLE_BYTES = 8, 1024
WORTH_SQUEEZING = 0.9  # Of its size, after the quickest level.


@dataclass(frozen=True)
class Parts:
    downloads: dict[str, Download]  # By name: the runtime's, then one for each pack.
    packs: list[Pack]
    needing_deferred: set[str]  # The packs that import from the runtime's part "deferred".
    late_sizes: dict[str, int]  # See late.py for these two.
    late_pieces: list[Download]
    notices: str  # The licences of what this stage adds.


def pack(game: Game, options: Options, runtime: Runtime) -> Parts:
    limit = LOCAL_PIECE_BYTES if options.is_for_development else PIECE_BYTES
    late = NOTHING_LATE if options.split else late_files(game, limit)
    packs = packs_of(game, options, late.sizes)
    on_full = set(filter(options.needs_full_variant or (lambda path: False), game.needs))
    needs = {each.name: _needs(game, each.files.keys() - on_full) for each in packs}
    player, after_error = player_needs(options)
    first = player.union(*(needs[each.name] for each in packs if each.at_start))
    later = after_error.union(*(needs[each.name] for each in packs if not each.at_start))
    libraries = _libraries(runtime, first, later)

    downloads = dict(libraries.parts)
    if options.needs_full_variant:
        core = _libraries(runtime, first | later | _needs(game, on_full)).parts["core"]
        full = runtime.variant_parts(FULL.name) | {"core": core}
        downloads |= {f"{name}-{FULL.name}": part for name, part in full.items()}
    if game.may_block:
        slower = _libraries(runtime, first, later, asyncify=True).parts
        downloads |= {f"{name}-asyncify": slower[name] for name in slower if name != "library"}
    downloads |= {each.name: compressed(each.files) for each in as_shipped(packs, options)}
    waiting = {name for name in needs if needs[name] & libraries.deferred}
    more = options.more_parts(runtime, downloads)
    if not options.is_for_development:
        downloads = smallest_parts(downloads)
    notices = ""
    if any(part.ending == "lzma" for part in downloads.values()):
        downloads[DECODER], notices = decoder()
    pieces = [_piece(data) for data in late.pieces]
    return Parts({**downloads, **more}, packs, waiting, late.sizes, pieces, notices)


def compressed(files: Mapping[str, bytes]) -> Download:
    return recall(("pack", *files.items()), lambda: Download.of("pack", join_files(files)))


def _libraries(
    runtime: Runtime, first: set[str], later: Iterable[str] = (), asyncify: bool = False
) -> Libraries:
    key = "libraries", runtime, frozenset(first), frozenset(later), asyncify
    return recall(key, lambda: pack_libraries(runtime, first, later, asyncify))


@reused
def _piece(data: bytes) -> Download:
    """Pictures and sounds are most often compressed already, and trying hard only costs time."""
    starts = range(0, len(data), len(data) // SAMPLES + 1)
    sample = b"".join(data[start : start + SAMPLE_BYTES] for start in starts)
    shrinks = len(deflate.gzip_compress(sample, QUICKEST)) < len(sample) * WORTH_SQUEEZING
    return Download.of("piece", data, QUICK if shrinks else QUICKEST)


def _needs(game: Game, files: Iterable[str]) -> set[str]:
    return {name for file in files for name in game.needs.get(file, ())}


def player_needs(options: Options) -> tuple[set[str], set[str]]:
    """For the first frame, and to report an error."""
    outlines = outlines_of(player_files(options.checkout))
    after_error = needs_of([outlines.pop(f"{PLAYER_PACKAGE}/errors.py")])
    del outlines[f"{PLAYER_PACKAGE}/event_loop.py"]  # It runs only once the game has used asyncio.
    return needs_of(outlines.values()), after_error
