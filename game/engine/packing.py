"""Bytes as a token: one word of text that is safe in a link, a file or a chat message.

A token reads `loopcade-KIND-VERSION.DATA`, where DATA is zlib in URL-safe base64. zlib's checksum
tells a damaged token from a whole one.
"""

import binascii
import re
import zlib

from game.engine.errors import BadInput

MAX_UNPACKED_BYTES = 8_000_000

_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = bytes.maketrans(b"-_", b"+/")


def squeeze(data: bytes) -> str:
    encoded = binascii.b2a_base64(zlib.compress(data, 9), newline=False)
    return encoded.translate(_TO_URL).rstrip(b"=").decode()


def unsqueeze(text: str, kind: str) -> bytes:
    """Undo `squeeze`. Line breaks, and whatever follows the data, are passed over."""
    letters = re.sub(r"[^\w-]", "", text, flags=re.ASCII).encode().translate(_FROM_URL)
    inflater = zlib.decompressobj()
    try:
        packed = binascii.a2b_base64(letters + b"A" * (-len(letters) % 4))
        data = inflater.decompress(packed, MAX_UNPACKED_BYTES + 1)
    except zlib.error:
        raise damaged(kind) from None
    if len(data) > MAX_UNPACKED_BYTES:
        raise BadInput(f"This {kind} is too large: the limit is {MAX_UNPACKED_BYTES:,} bytes.")
    if not inflater.eof:
        raise damaged(kind)
    return data


def damaged(kind: str) -> BadInput:
    return BadInput(f"This {kind} is damaged or cut short. Ask for a new copy.")


def pack(kind: str, version: int, data: bytes) -> str:
    return f"loopcade-{kind}-{version}.{squeeze(data)}"


def holds(kind: str, text: str) -> bool:
    return f"loopcade-{kind}-" in text


def unpack(kind: str, version: int, text: str) -> bytes:
    """Read the token in `text`, which may be a whole link or a file with a title above it."""
    found = list(re.finditer(rf"loopcade-{kind}-([0-9]{{1,6}})\.", text))
    if not found:
        raise damaged(kind) if holds(kind, text) else BadInput(f"This is not a Loopcade {kind}.")
    if len(found) > 1:
        raise BadInput(f"This holds {len(found)} {kind}s. Open one at a time.")
    if int(found[0][1]) > version:
        raise BadInput(f"This {kind} was made by a newer Loopcade. Update to open it.")
    return unsqueeze(text[found[0].end() :], kind)
