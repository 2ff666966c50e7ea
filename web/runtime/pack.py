"""Many files as one download."""

import json
from collections.abc import Mapping
from dataclasses import dataclass

import deflate

QUICK, SMALLEST = 9, 12  # libdeflate's levels.
LZMA_SETTINGS = {"preset": 6, "pb": 0, "dict_size": 2**22}
LZMA_FIRST_BYTE = 3  # It follows from those. web/player/loading/downloads.js looks for it too.
LZMA_SIZE = slice(5, 13)  # The end of its header.


@dataclass(frozen=True)
class Download:
    """It is published compressed, so it is as small on a host that compresses nothing."""

    kind: str  # Its file ending, before `ending`.
    packed: bytes

    @classmethod
    def of(cls, kind: str, data: bytes, level: int = QUICK) -> "Download":
        return cls(kind, bytes(deflate.gzip_compress(data, level)))

    def as_lzma(self) -> "Download":
        import lzma

        filters = [{"id": lzma.FILTER_LZMA1, **LZMA_SETTINGS}]
        packed = bytearray(lzma.compress(self.data, lzma.FORMAT_ALONE, filters=filters))
        packed[LZMA_SIZE] = self.size.to_bytes(8, "little")  # Python leaves it unknown.
        return Download(self.kind, bytes(packed))

    @property
    def ending(self) -> str:
        return "lzma" if self.packed[0] == LZMA_FIRST_BYTE else "gz"

    @property
    def size(self) -> int:
        """Once unpacked. gzip ends with this number."""
        place = LZMA_SIZE if self.ending == "lzma" else slice(-4, None)
        return int.from_bytes(self.packed[place], "little")

    @property
    def data(self) -> bytes:
        if self.ending == "gz":
            return bytes(deflate.gzip_decompress(self.packed))
        import lzma

        packed = bytearray(self.packed)
        packed[LZMA_SIZE] = b"\xff" * 8  # Older versions refuse both a size and a mark at the end.
        return lzma.decompress(packed)


def join_files(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each file's name and size, then the files. boot.js reads this without
    the Python modules that a zip would need."""
    names = sorted(files)
    listing = json.dumps([[name, len(files[name])] for name in names], separators=(",", ":"))
    return b"".join([listing.encode(), b"\n", *(files[name] for name in names)])


def split_files(pack: bytes) -> dict[str, bytes]:
    end = pack.index(b"\n") + 1
    files = {}
    for name, size in json.loads(pack[:end]):
        end += size
        files[name] = pack[end - size : end]
    return files
