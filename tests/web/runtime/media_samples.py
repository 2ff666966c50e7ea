"""A small file of each kind that desktop pygame-ce loads, made here."""

import io
import struct
import zlib
from pathlib import Path

import mido
import numpy as np
import pygame
import soundfile
from PIL import Image

FONT = Path(pygame.__file__).with_name("freesansbold.ttf").read_bytes()
SVG = b"""<?xml version="1.0"?>\n<!-- a > b -->\n<svg width="9" height="7">
<circle cx="4" cy="3" r="3" fill="#f80"/></svg>"""
XPM = b'/* XPM */\nchar *x[] = {\n"2 2 2 1",\n"a c #FF0000",\n". c None",\n"a.",\n".a"};\n'
BDF = b"""STARTFONT 2.1\nFONT x\nSIZE 20 72 72\nFONTBOUNDINGBOX 8 2 0 0\nSTARTPROPERTIES 5
PIXEL_SIZE 20\nFONT_ASCENT 18\nFONT_DESCENT 2\nCHARSET_REGISTRY "ISO10646"\nCHARSET_ENCODING "1"
ENDPROPERTIES\nCHARS 1\nSTARTCHAR A\nENCODING 65\nSWIDTH 400 0\nDWIDTH 8 0\nBBX 8 2 0 0\nBITMAP
F0\n0F\nENDCHAR\nENDFONT\n"""


def picture(mode, kind, size=(7, 9), **options):
    noise = np.random.default_rng(1).integers(256, size=(*size, 4), dtype=np.uint8)
    noise[0, 0] = 1, 2, 3, 4
    image, file = Image.fromarray(noise), io.BytesIO()
    image = image.convert("RGB").quantize(5) if mode == "P" else image.convert(mode)
    image.save(file, kind, **options)
    return file.getvalue()


def png(depth, colour_type, rows, interlaced=False):
    """One pixel wide and two high, which interlacing leaves in the same order."""
    header = struct.pack(">IIBBBBB", 1, 2, depth, colour_type, 0, 0, interlaced)
    chunks = b"IHDR" + header, b"IDAT" + zlib.compress(b"\0" + b"\0".join(rows)), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(each) - 4).to_bytes(4) + each + zlib.crc32(each).to_bytes(4) for each in chunks
    )


def lbm():
    header = struct.pack(">HHhhBBBBHBBhh", 16, 1, 0, 0, 8, 0, 0, 0, 0, 1, 1, 16, 1)
    chunks = {b"BMHD": header, b"CMAP": bytes(range(48)), b"BODY": bytes(range(16))}
    body = b"PBM " + b"".join(name + len(data).to_bytes(4) + data for name, data in chunks.items())
    return b"FORM" + len(body).to_bytes(4) + body


def sound(kind, subtype=None, rate=48000):
    file = io.BytesIO()
    soundfile.write(file, np.sin(np.arange(rate // 4) / 9) / 2, rate, subtype, format=kind)
    return file.getvalue()


def module():
    """ProTracker's format: one square wave, one note, and a jump to the song's end."""
    instruments = (bytes(22) + struct.pack(">HBBHH", 16, 0, 64, 0, 16)).ljust(31 * 30, b"\0")
    pattern = (b"\x01\xac\x10\0".ljust(32, b"\0") + b"\0\0\x0d\0").ljust(1024, b"\0")
    wave = b"\x60" * 16 + b"\xa0" * 16
    return bytes(20) + instruments + b"\1\0" + bytes(128) + b"M.K." + pattern + wave


def midi(seconds):
    notes = [mido.Message("note_on"), mido.Message("note_off", time=int(seconds * 960))]
    file = io.BytesIO()
    mido.MidiFile(tracks=[mido.MidiTrack(notes)]).save(file=file)
    return file.getvalue()


def woff():
    count = int.from_bytes(FONT[4:6])
    listing, tables, start = b"", b"", 44 + 20 * count
    for tag, checksum, at, size in struct.iter_unpack(">4sIII", FONT[12 : 12 + 16 * count]):
        packed = min(FONT[at : at + size], zlib.compress(FONT[at : at + size]), key=len)
        listing += struct.pack(">4sIIII", tag, start + len(tables), len(packed), size, checksum)
        tables += packed + bytes(-len(packed) % 4)
    sizes = (size for *_, size in struct.iter_unpack(">4sIII", FONT[12 : 12 + 16 * count]))
    whole = 12 + 16 * count + sum(size + -size % 4 for size in sizes)
    header = struct.pack(">4s4sIHHI", b"wOFF", FONT[:4], start + len(tables), count, 0, whole)
    return header.ljust(44, b"\0") + listing + tables


COMMON = {
    **{f"{mode}.png": picture(mode, "png") for mode in ("RGB", "RGBA", "P", "L", "LA", "1")},
    "keyed.png": picture("RGB", "png", transparency=(1, 2, 3)),
    "keyed-palette.png": picture("P", "png", transparency=2),
    "clear-palette.png": picture("P", "png", transparency=b"\0\x80"),
    "deep.png": png(16, 2, [b"abcdef", b"ghijkl"]),
    "interlaced.png": png(8, 2, [b"abc", b"def"], interlaced=True),
    "really-png.jpg": picture("RGBA", "png"),
    "a.gif": picture("P", "gif", transparency=1),
    "a.bmp": picture("P", "bmp"),
    "a.tga": picture("RGBA", "tga"),
    "a.ico": picture("P", "ico", (32, 32), sizes=[(32, 32)], bitmap_format="bmp"),
    "a.tif": picture("RGBA", "tiff", compression="tiff_lzw"),
    "a.jpg": picture("RGB", "jpeg", subsampling=0),
    "grey.jpg": picture("L", "jpeg"),
    "progressive.jpg": picture("RGB", "jpeg", progressive=True, subsampling=0),
    **{
        f"{subtype}.wav": sound("WAV", subtype)
        for subtype in ("PCM_U8", "PCM_24", "FLOAT", "ULAW", "MS_ADPCM", "IMA_ADPCM")
    },
    "a.aiff": sound("AIFF"),
    "a.ogg": sound("OGG"),
    "a.mp3": sound("MP3"),
    "a.ttf": FONT,
    "a.woff": woff(),
}
RARER = {
    "a.webp": picture("RGBA", "webp", lossless=True),
    "really-webp.png": picture("RGB", "webp"),
    "a.svg": SVG,
    "a.pcx": picture("P", "pcx"),
    "a.ppm": picture("RGB", "ppm"),
    "a.qoi": picture("RGBA", "qoi"),
    "a.xpm": XPM,
    "a.lbm": lbm(),
    "a.flac": sound("FLAC"),
    "a.opus": sound("OGG", "OPUS"),
    "a.mod": module(),
    "a.bdf": BDF,
}
