"""Bytes as a token: one word of text that is safe in a link, a file or a chat message.

A token reads `loopcade-KIND-VERSION.DATA`, where DATA is zlib in URL-safe base64. zlib's checksum
tells a damaged token from a whole one.
"""

import binascii
import re
import zlib
from collections.abc import Generator
from typing import NamedTuple

from game.engine.errors import BadInput

MAX_UNPACKED_BYTES = 40_000_000  # holds the longest replay, with a pointer that never rests
MAX_LINK_CHARACTERS = 8000  # chat and mail programs cut longer ones
BYTES_A_FRAME = 16_000
MAX_COPIES = 8  # of one token in one text, as in a much-quoted mail
PREFIX_LETTERS = 16  # a broken token that starts as a whole one does is a shortened copy of it

_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = bytes.maketrans(b"-_", b"+/")
_FOREIGN = bytes(b for b in range(256) if not (bytes([b]).isalnum() or b in b"-_."))
# What word processors and mail editors make of hyphens and dots.
_TYPOGRAPHY = {"\u2026": "...", "\u2010": "-", "\u2011": "-", "\u2013": "--", "\u2014": "--"}


class Token(NamedTuple):
    version: int
    data: bytes


def _decompress(letters: bytes, kind: str) -> bytes:
    """A token's DATA as bytes. Whatever follows the data is passed over."""
    letters = letters.translate(_FROM_URL, b".")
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
    return _token(kind, version, zlib.compress(data, 9))


def pack_in_parts(kind: str, version: int, data: bytes) -> Generator[None, None, str]:
    """A token that is less tightly packed, for work that must not hold up a frame."""
    deflater, parts = zlib.compressobj(), []
    for start in range(0, len(data), BYTES_A_FRAME):
        parts.append(deflater.compress(data[start : start + BYTES_A_FRAME]))
        yield
    return _token(kind, version, b"".join(parts) + deflater.flush())


def _token(kind: str, version: int, compressed: bytes) -> str:
    letters = binascii.b2a_base64(compressed, newline=False).translate(_TO_URL).rstrip(b"=")
    token = f"loopcade-{kind}-{version}.{letters.decode()}"
    return token if token[-1].isalnum() else token + "A"  # chat leaves a last - or _ out of a link


def kinds_in(text: str) -> set[str]:
    """The kind of every token in the text, even a damaged one."""
    found = re.findall(rb"(?i)loopcade-([a-z]{1,20})-[0-9]{1,6}\.", _token_letters(text))
    return {kind.decode().lower() for kind in found}


def unpack(kind: str, newest_version: int, text: str) -> Token:
    """Read the token in `text`, which may be a link, a file with a title, or a whole mail."""
    pattern = rb"(?i)loopcade-%b-([0-9]{1,6})\." % kind.encode()
    _, *parts = re.split(pattern, _token_letters(text), maxsplit=MAX_COPIES + 1)
    versions, copies = [int(version) for version in parts[::2]], parts[1::2]
    if not copies:
        raise BadInput(f"This is not a Loopcade {kind}.")
    if max(versions) > newest_version:
        raise BadInput(f"This {kind} was made by a newer Loopcade. Update to open it.")
    whole: dict[Token, bytes] = {}
    broken: dict[bytes, BadInput] = {}
    for version, letters in zip(versions, copies, strict=True):
        start = letters.partition(b".")[0][:PREFIX_LETTERS]
        try:
            whole[Token(version, _decompress(letters, kind))] = start
        except BadInput as error:
            broken[start] = error
    if not whole:
        raise next(iter(broken.values()))
    (token, start), *others = whole.items()
    if others or len(copies) > MAX_COPIES or not all(map(start.startswith, broken)):
        raise BadInput(f"This holds more than one {kind}. Open one at a time.")
    return token


def _token_letters(text: str) -> bytes:
    """Without what mail and chat put into a link: escapes, tags, quote marks and line breaks."""
    data = re.sub(
        rb"%(?:25)*([0-9A-Fa-f]{2})",  # a link inside another link is escaped twice
        lambda escape: binascii.a2b_hex(escape[1]),
        text.encode(errors="replace"),
    )
    data = re.sub(rb"(?i)<w?br ?/?>|&#?\w{2,8};", b"", data)
    for sign, plain in _TYPOGRAPHY.items():
        data = data.replace(sign.encode(), plain.encode())
    return data.translate(None, _FOREIGN)
