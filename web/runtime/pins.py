"""Every third-party input of the runtime, by version and checksum."""

import hashlib
from dataclasses import dataclass, replace
from pathlib import Path

# The compiler is pinned too, so that the same source gives the same bytes. Its Python makes the
# page's bytecode, so it is of the same series as PYTHON below.
TOOLCHAIN_CHANNEL = "conda-forge"
TOOLCHAIN = ("emscripten=4.0.9", "python=3.13.2", "clang=21.1.8", "lld=21.1.8", "nodejs=26")
NUMPY_TOOLS = ("python=3.13.2", "cython=3.1.6", "ninja=1.13", "pkg-config=0.29.2")


@dataclass(frozen=True)
class Address:
    """One way to get an archive. Debian repacks archives, so each address has its own checksum."""

    kind: str  # "pypi", "debian" (a path under pool/main/ of a mirror), "url" or "folder"
    where: str
    sha256: str


@dataclass(frozen=True)
class Source:
    name: str
    version: str
    home: str
    addresses: tuple[Address, ...]

    def __str__(self) -> str:
        return f"{self.name} {self.version}"

    @property
    def folder(self) -> str:
        return f"{self.name}-{self.version}"


def _own_copy(source: Source) -> Source:
    """The published source has a folder of it beside this package, which its user may change."""
    folder = Path(__file__).resolve().parents[1] / source.folder
    if not folder.is_dir():
        return source
    files = [(path, path.read_bytes()) for path in sorted(folder.rglob("*")) if path.is_file()]
    sha256 = hashlib.sha256(repr(files).encode()).hexdigest()
    return replace(source, addresses=(Address("folder", str(folder), sha256),))


def _sdl(name: str, version: str, debian_sha256: str, maker_sha256: str) -> Source:
    home = "https://github.com/libsdl-org/" + name.replace("SDL2", "SDL")
    package = "lib" + name.lower().replace("_", "-")
    debian = f"libs/{package}/{package}_{version}+dfsg.orig.tar.gz"
    release = f"{home}/releases/download/release-{version}/{name}-{version}.tar.gz"
    addresses = Address("debian", debian, debian_sha256), Address("url", release, maker_sha256)
    return Source(name, version, home, addresses)


def _same(sha256: str, debian: str, *urls: str) -> tuple[Address, ...]:
    """An archive that Debian keeps as its makers published it."""
    return Address("debian", debian, sha256), *(Address("url", url, sha256) for url in urls)


PYTHON = Source(
    "Python",
    "3.13.5",
    "https://www.python.org",
    _same(
        "93e583f243454e6e9e4588ca2c2662206ad961659863277afcdb96801647d640",
        "p/python3.13/python3.13_3.13.5.orig.tar.xz",
        "https://www.python.org/ftp/python/3.13.5/Python-3.13.5.tar.xz",
    ),
)
ZLIB = Source(
    "zlib",
    "1.3.1",
    "https://zlib.net",
    (
        Address(
            "debian",
            "z/zlib/zlib_1.3.dfsg+really1.3.1.orig.tar.gz",
            "60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb",
        ),
        Address(
            "url",
            "https://github.com/madler/zlib/releases/download/v1.3.1/zlib-1.3.1.tar.gz",
            "9a93b2b7dfdac77ceba5a558a580e74667dd6fede4585b91eefb60f03b72df23",
        ),
    ),
)
BZIP2 = Source(
    "bzip2",
    "1.0.8",
    "https://sourceware.org/bzip2",
    _same(
        "ab5a03176ee106d3f0fa90e381da478ddae405918153cca248e682cd0c4a2269",
        "b/bzip2/bzip2_1.0.8.orig.tar.gz",
        "https://sourceware.org/pub/bzip2/bzip2-1.0.8.tar.gz",
    ),
)
MPG123 = Source(
    "mpg123",
    "1.32.10",
    "https://www.mpg123.de",
    (
        Address(
            "debian",
            "m/mpg123/mpg123_1.32.10.orig.tar.xz",
            "98867a796fa1eeb161847d211734d585ff61c56712fbc333de416fea7b59de29",
        ),
        Address(
            "url",
            "https://downloads.sourceforge.net/project/mpg123/mpg123/1.32.10/mpg123-1.32.10.tar.bz2",
            "87b2c17fe0c979d3ef38eeceff6362b35b28ac8589fbf1854b5be75c9ab6557c",
        ),
    ),
)
PYGAME = Source(
    "pygame-ce",
    "2.5.9",
    "https://github.com/pygame-community/pygame-ce",
    (
        Address(
            "pypi",
            "pygame-ce==2.5.9",
            "3c5fc2def54d7efa57cdbfb8ab00db8f36625d3fc24240aa25798bdaab04b1d0",
        ),
    ),
)
NUMPY = Source(
    "NumPy",
    "2.3.5",
    "https://numpy.org",
    (
        Address(
            "pypi",
            "numpy==2.3.5",
            "784db1dcdab56bf0517743e746dfb0f885fc68d948aba86eeec2cba234bdf1c0",
        ),
    ),
)
MPG123, PYGAME = _own_copy(MPG123), _own_copy(PYGAME)
SDL = _sdl(
    "SDL2",
    "2.32.4",
    "d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277",
    "f15b478253e1ff6dac62257ded225ff4e7d0c5230204ac3450f1144ee806f934",
)
SDL_IMAGE = _sdl(
    "SDL2_image",
    "2.8.8",
    "3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759",
    "2213b56fdaff2220d0e38c8e420cbe1a83c87374190cba8c70af2156097ce30a",
)
SDL_MIXER = _sdl(
    "SDL2_mixer",
    "2.8.1",
    "8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4",
    "cb760211b056bfe44f4a1e180cc7cb201137e4d1572f2002cc1be728efd22660",
)
SDL_TTF = _sdl(
    "SDL2_ttf",
    "2.24.0",
    "13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8",
    "0b2bf1e7b6568adbdbc9bb924643f79d9dedafe061fa1ed687d1d9ac4e453bfd",
)
FREETYPE = Source(
    "FreeType",
    "2.13.3",
    "https://freetype.org",
    (
        Address(
            "debian",
            "f/freetype/freetype_2.13.3+dfsg.orig.tar.xz",
            "686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de",
        ),
        *(
            Address(
                "url",
                f"{folder}/freetype-2.13.3.tar.xz",
                "0550350666d427c74daeb85d5ac7bb353acba5f76956395995311a9c6f063289",
            )
            for folder in (
                "https://download.savannah.gnu.org/releases/freetype",
                "https://downloads.sourceforge.net/project/freetype/freetype2/2.13.3",
            )
        ),
    ),
)
