"""Tells from a file's first bytes what the page needs in order to load it."""

import io
import os
import re
import wave
from pathlib import PurePosixPath

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
import pygame

HEAD_BYTES = 4096
# How each of the formats of runtime/recipe.py's DECODERS starts.
RARER_FORMATS = {
    "LBM": rb"FORM....(ILBM|PBM )",
    "PCX": rb"\x0a\x05[\x00\x01]",
    "PNM": rb"P[1-7]\s",
    "QOI": rb"qoif",
    "SVG": rb"(\xef\xbb\xbf)?\s*(<[?!][^>]*>[^<]*)*(<!--.*)?<svg",
    "WebP": rb"RIFF....WEBP",
    "XCF": rb"gimp xcf ",
    "XPM": rb"/\* XPM \*/",
    "FLAC": rb"fLaC|OggS.{24}\x7fFLAC",
    "Opus": rb"OggS.{24}OpusHead",
    "WavPack": rb"wvpk",
    "tracker music": rb"Extended Module: |IMPM|.{44}SCRM|.{1080}(M[.!]K[.!]|\dCHN|\d\dCH)",
    "BDF and PCF": rb"STARTFONT|\x01fcp",
    "Type 1": rb"(\x80\x01....)?%!(PS-AdobeFont|PS-TrueTypeFont|FontType)",
    "Windows font": rb"\x00[\x02\x03]..[\x00-\x0f]\x00.{60}[\x00\x01]",
    "WOFF 2": rb"wOF2",
}
RARER_START = re.compile(b"|".join(RARER_FORMATS.values()), re.DOTALL)
# These have no sure start: Windows and X11 fonts, and the other trackers that pygame knows.
RARER_ENDINGS = tuple(
    """.fon .pcf.gz .pfr .669 .amf .dbm .far .gdm .mdl .med .mod .mtm .nst .okt .ptm .stm .ult .umx
    .wow""".split()  # noqa: SIM905
)
TIFF = b"II*\0", b"MM\0*"
JPEG, JPEG_SCAN, JPEG_ARITHMETIC = b"\xff\xd8", 0xDA, (0xC9, 0xCA)
SILENCE_HERTZ = 4000
SILENCE_SECONDS, MAX_SILENCE_SECONDS = 60, 3600  # The first is for a tune of unknown length.


def needs_decoders(name: str, data: bytes) -> bool:
    by_ending = "".join(PurePosixPath(name.lower()).suffixes).endswith(RARER_ENDINGS)
    return by_ending or bool(RARER_START.match(data[:HEAD_BYTES]))


def is_midi(data: bytes) -> bool:
    return data.startswith(b"MThd") or (data[:4], data[8:12]) == (b"RIFF", b"RMID")


def silence_for(midi: bytes) -> bytes:
    """A WAV that lasts as long, so that a game which waits for the tune's end keeps its pace."""
    try:
        import mido  # type: ignore[import-untyped]

        seconds = mido.MidiFile(file=io.BytesIO(midi[midi.find(b"MThd") :]), clip=True).length
    except Exception:  # mido is stricter than players are, and the Lab does not have it.
        seconds = SILENCE_SECONDS
    file = io.BytesIO()
    with wave.open(file, "wb") as sound:
        sound.setparams((1, 1, SILENCE_HERTZ, 0, "NONE", ""))
        sound.writeframes(b"\x80" * (1 + int(min(seconds, MAX_SILENCE_SECONDS) * SILENCE_HERTZ)))
    return file.getvalue()


def is_desktop_only(data: bytes) -> bool:
    """Whether it is a picture that only desktop pygame decodes."""
    return data.startswith(TIFF) or _is_arithmetic_jpeg(data)


def as_png(data: bytes) -> bytes | None:
    """It loads with the same pixels and format."""
    file = io.BytesIO()
    try:
        pygame.image.save(pygame.image.load(io.BytesIO(data)), file, "png")
    except pygame.error:
        return None
    return file.getvalue()


def _is_arithmetic_jpeg(data: bytes) -> bool:
    """Each segment is 0xFF, its kind, and its length in two bytes."""
    at = len(JPEG) if data.startswith(JPEG) else len(data)
    while at + 1 < len(data) and data[at + 1] != JPEG_SCAN:
        if data[at + 1] in JPEG_ARITHMETIC:
            return True
        at += 2 + int.from_bytes(data[at + 2 : at + 4])
    return False
