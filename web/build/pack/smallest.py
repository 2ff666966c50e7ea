"""Packs code with LZMA, which makes it a fifth smaller than gzip does.

Pictures, sounds and data stay gzipped: LZMA gains little on them, and is slower both ways.
"""

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from pathlib import Path

from ...runtime import Download, ensure_toolchain, lzma_decoder, pins
from ...runtime.notices import notices_of
from ...runtime.pack import LZMA_SETTINGS, SMALLEST
from ...runtime.runtime import NOTICES
from ..files import digest
from ..prebuilt import remembered, step

DECODER = "decoder"
# The first two may be fetched in the middle of an import, and Python itself then unpacks them.
# The others gain nothing.
GZIPPED = ("deferred", "library", "glue")
WORTH_BYTES, WORTH_SHARE = 20_000, 0.8  # It is at least so large, and gzip has shrunk it so much.
VERSIONS_KEPT = 16  # Of the parts with one name.


def smallest_parts(parts: Mapping[str, Download]) -> dict[str, Download]:
    def pack(name: str) -> Download:
        part = parts[name]
        is_worth = WORTH_BYTES < len(part.packed) < part.size * WORTH_SHARE
        return smallest(name, part) if is_worth and not name.startswith(GZIPPED) else part

    if not find_spec("_lzma"):  # Some Pythons are compiled without it.
        return dict(parts)
    with ThreadPoolExecutor() as pool:
        return dict(zip(parts, pool.map(pack, parts), strict=True))


def smallest(name: str, part: Download) -> Download:
    if part.ending == "lzma":
        return part
    keys = {name: digest(repr(LZMA_SETTINGS).encode() + part.packed)}
    made = remembered(f"lzma-{name}", keys, lambda _: {name: part.as_lzma().packed}, VERSIONS_KEPT)
    return Download(part.kind, made[name])


def decoder() -> tuple[Download, str]:
    """The part that unpacks the others, and its licence."""

    def build(out: Path) -> None:
        module = lzma_decoder.compile_decoder(ensure_toolchain())
        (out / DECODER).write_bytes(Download.of("wasm", module, SMALLEST).packed)
        (out / NOTICES).write_text(notices_of([pins.XZ]), "utf-8")

    folder = step("lzma-decoder", lzma_decoder.INPUTS, build)
    return Download("wasm", (folder / DECODER).read_bytes()), (folder / NOTICES).read_text("utf-8")
