"""The licence notices of all that the recipe compiles, and the source that the LGPL asks for."""

import io
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from . import pins
from .cache import cached, step_folder
from .download import unpacked
from .errors import BuildError
from .recipe import LIBRARIES
from .runtime import NOTICES, PUBLISHED, licence_section
from .toolchain import Toolchain

CHANGES, COPYLEFT_ARCHIVE = PUBLISHED
FIRST_COMMENT = r"/\*.*?\*/"
STB_LICENCE = r"This software is available under 2 licenses.*?(?=\*/)"


@dataclass(frozen=True)
class Notice:
    file: str
    covers: str = ""  # If not the source as a whole.
    excerpt: str = ".*"  # A pattern for the part of the file that is the notice.


LICENCES = {
    pins.PYTHON: (
        Notice("LICENSE"),
        Notice(
            "Doc/license.rst",
            "software within it, such as expat, libmpdec, dtoa, SipHash and the Mersenne Twister",
            "Licenses and Acknowledgements for Incorporated Software.*",
        ),
        Notice("Modules/_hacl/Hacl_Hash_SHA2.c", "HACL*", FIRST_COMMENT),
        Notice("Modules/_blake2/impl/blake2b-ref.c", "BLAKE2", FIRST_COMMENT),
    ),
    pins.ZLIB: (Notice("LICENSE"),),
    pins.BZIP2: (Notice("LICENSE"),),
    pins.PYGAME: (
        Notice("docs/LGPL.txt"),
        Notice("docs/licenses/LICENSE.sdl_gfx.txt", "SDL_gfx"),
        Notice("src_c/bitmask.c", "the bitmask library", FIRST_COMMENT),
    ),
    pins.SDL: (Notice("LICENSE.txt"), Notice("src/libm/k_tan.c", "its libm", FIRST_COMMENT)),
    pins.SDL_IMAGE: (
        Notice("LICENSE.txt"),
        Notice("src/stb_image.h", "stb_image", STB_LICENCE),
        Notice("src/miniz.h", "miniz", r"This is free and unencumbered.*?(?=\*/)"),
        Notice("src/tiny_jpeg.h", "tiny_jpeg", FIRST_COMMENT),
        Notice("src/nanosvg.h", "NanoSVG", FIRST_COMMENT),
        Notice("src/qoi.h", "QOI", r"QOI - The.*?(?=-- About)"),
    ),
    pins.SDL_MIXER: (
        Notice("LICENSE.txt"),
        Notice("src/codecs/stb_vorbis/stb_vorbis.h", "stb_vorbis", STB_LICENCE),
        Notice("src/codecs/dr_libs/LICENSE", "dr_flac"),
    ),
    pins.SDL_TTF: (Notice("LICENSE.txt"),),
    pins.FREETYPE: (
        Notice("docs/FTL.TXT"),
        Notice("docs/GPLv2.TXT", "a copy of the GNU GPL, which here covers only freesansbold.ttf"),
    ),
    pins.HARFBUZZ: (Notice("COPYING"), Notice("src/ms-use/COPYING", "its tables of scripts")),
    pins.MPG123: (Notice("COPYING"),),
    pins.BROTLI: (Notice("LICENSE"),),
    pins.XZ: (Notice("COPYING.0BSD", "its LZMA decoder"),),
    pins.WEBP: (Notice("COPYING"), Notice("PATENTS")),
    pins.XMP: (Notice("docs/COPYING"), Notice("docs/CREDITS")),
    **dict.fromkeys((pins.OGG, pins.OPUS, pins.OPUSFILE, pins.WAVPACK), (Notice("COPYING"),)),
    **dict.fromkeys(
        (pins.ARIMO, pins.CARLITO, pins.COMIC_RELIEF, pins.COUSINE, pins.GELASIO, pins.TINOS),
        (Notice("LICENSE_FONT", "a font"),),
    ),
    pins.NUMPY: (
        Notice("LICENSE.txt"),
        Notice("numpy/_core/include/numpy/libdivide/LICENSE.txt", "libdivide"),
        Notice("numpy/_core/src/common/pythoncapi-compat/COPYING", "pythoncapi-compat"),
        Notice("numpy/_core/src/highway/LICENSE-BSD3", "Highway"),
        Notice("numpy/_core/src/multiarray/dragon4.c", "Dragon4", FIRST_COMMENT),
        Notice("numpy/fft/pocketfft/LICENSE.md", "pocketfft"),
        Notice("numpy/linalg/lapack_lite/LICENSE.txt", "LAPACK"),
        Notice("numpy/ma/LICENSE", "numpy.ma"),
        Notice("numpy/random/LICENSE.md", "numpy.random"),
        *(
            Notice(f"numpy/random/src/{name}/LICENSE.md", name)
            for name in ("distributions", "mt19937", "pcg64", "philox", "sfc64")
        ),
    ),
}
IN_EMSCRIPTEN = {
    "Emscripten": "LICENSE",
    "musl": "system/lib/libc/musl/COPYRIGHT",
    "compiler-rt": "system/lib/compiler-rt/LICENSE.TXT",
}
# What we compile and ship of each library that is under the LGPL.
COPYLEFT = {
    pins.PYGAME: ("src_c/", "src_py/"),
    pins.MPG123: ("src/common/", "src/compat/", "src/include/", "src/libmpg123/", "src/version.h"),
}
RECIPE_ENDINGS = (".c", ".h", ".js", ".mjs", ".profile", ".py", ".txt")
SOURCES = tuple(dict.fromkeys(library.source for library in LIBRARIES))

PREAMBLE = f"""\
This site carries the following third-party software.

{chr(10).join(f"  {source} ({source.home})" for source in SOURCES)}

{" and ".join(map(str, COPYLEFT))} are under the GNU LGPL 2.1. {COPYLEFT_ARCHIVE}, beside this
file, holds the source of theirs that we built from, our own C files, and the recipe that compiles
and links them. Its README.txt says how to relink this site with versions of your own.
{CHANGES} shows every change that we made to them and to the others.

pygame-ce's default font, freesansbold.ttf, is Free Sans Bold: copyright 2002 Free Software
Foundation, under the GNU General Public License. It is in that archive too.

Python's Unicode tables are made from the Unicode Character Database, copyright Unicode, Inc.
(https://www.unicode.org/license.txt).

Portions of this software are copyright The FreeType Project ({pins.FREETYPE.home}).
All rights reserved.
"""


def notices_folder() -> Path:
    return step_folder("notices", (SOURCES, _recipe()))


def ensure_notices(toolchain: Toolchain) -> Path:
    """The folder with NOTICES and COPYLEFT_ARCHIVE."""

    def build(out: Path) -> None:
        sections = [PREAMBLE, *(section for source in SOURCES for section in _sections(source))]
        for title, file in IN_EMSCRIPTEN.items():
            sections.append(
                licence_section(title, (toolchain.emscripten / file).read_text("utf-8"))
            )
        (out / NOTICES).write_text("".join(sections), "utf-8")
        _write_copyleft(out / COPYLEFT_ARCHIVE)

    return cached(notices_folder(), build)


def notices_of(sources: Iterable[pins.Source]) -> str:
    """For what only some sites carry, and so NOTICES leaves out."""
    return "".join(
        each for source in sources if source not in SOURCES for each in _sections(source)
    )


def numpy_notices(toolchain: Toolchain) -> str:
    """What a site with NumPy adds to NOTICES. It alone links the C++ library."""
    cpp_licence = (toolchain.emscripten / "system/lib/libcxx/LICENSE.TXT").read_text("utf-8")
    return notices_of([pins.NUMPY]) + licence_section("libc++ and libc++abi", cpp_licence)


def _sections(source: pins.Source) -> list[str]:
    if source not in LICENCES:
        raise BuildError(f"The recipe compiles {source}, but notices.py has no licence for it.")
    sections = []
    with unpacked(source, tuple(notice.file for notice in LICENCES[source])) as tree:
        for notice in LICENCES[source]:
            text = (tree / notice.file).read_text("utf-8", errors="replace")
            if not (found := re.search(notice.excerpt, text, re.DOTALL)):
                raise BuildError(f"{notice.file} of {source} no longer has its licence.")
            sections.append(licence_section(f"{source}: {notice.covers or notice.file}", found[0]))
    return sections


def _write_copyleft(out: Path) -> None:
    import tarfile

    files = _recipe()
    files["README.txt"] = files["runtime/relinking.txt"]
    for source, kept in COPYLEFT.items():
        with unpacked(source, (*kept, *(notice.file for notice in LICENCES[source]))) as tree:
            files |= _files_in(tree, source.folder)
    with tarfile.open(out, "w:xz") as archive:
        for name, data in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))


def _recipe() -> dict[str, bytes]:
    """This package, which is all that compiling and linking need."""
    return _files_in(Path(__file__).parent, "runtime", RECIPE_ENDINGS)


def _files_in(folder: Path, name: str, endings: tuple[str, ...] = ("",)) -> dict[str, bytes]:
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name.endswith(endings))
    return {f"{name}/{p.relative_to(folder).as_posix()}": p.read_bytes() for p in sorted(paths)}
