"""Every third-party input of the runtime, by version and checksum."""

import hashlib
from dataclasses import dataclass, replace
from pathlib import Path

# The compiler is pinned too, so that the same source gives the same bytes. Its Python makes the
# page's bytecode, so it is of the same series as PYTHON below.
TOOLCHAIN_CHANNEL = "conda-forge"
TOOLCHAIN = ("emscripten=4.0.9", "python=3.13.2", "clang=21.1.8", "lld=21.1.8", "nodejs=26")
NUMPY_TOOLS = ("cython=3.1.6", "ninja=1.13", "pkg-config=0.29.2")


@dataclass(frozen=True)
class Address:
    """One way to get an archive. Debian repacks archives, so each address has its own checksum."""

    kind: str  # "pypi", "npm", "debian" (a path under a mirror's pool/main/), "url" or "folder"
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


def _debian_and_maker(
    name: str, version: str, home: str, sha256: str, debian: str, url: str
) -> Source:
    """`{0}` in an address stands for the version."""
    return Source(name, version, home, _same(sha256, *(a.format(version) for a in (debian, url))))


HARFBUZZ = _debian_and_maker(
    "HarfBuzz",
    "10.2.0",
    "https://harfbuzz.github.io",
    "620e3468faec2ea8685d32c46a58469b850ef63040b3565cde05959825b48227",
    "h/harfbuzz/harfbuzz_{0}.orig.tar.xz",
    "https://github.com/harfbuzz/harfbuzz/releases/download/{0}/harfbuzz-{0}.tar.xz",
)
BROTLI = _debian_and_maker(
    "Brotli",
    "1.1.0",
    "https://github.com/google/brotli",
    "10973f4b4199eafa1d5735ef661ddb2ec2f97319ee9fd1824d4aabe08cff5265",
    "b/brotli/brotli_{0}.orig.tar.gz",
    "https://github.com/google/brotli/tarball/v{0}",
)
XZ = _debian_and_maker(
    "XZ Utils",
    "5.8.1",
    "https://tukaani.org/xz",
    "0b54f79df85912504de0b14aec7971e3f964491af1812d83447005807513cd9e",
    "x/xz-utils/xz-utils_{0}.orig.tar.xz",
    "https://github.com/tukaani-project/xz/releases/download/v{0}/xz-{0}.tar.xz",
)
WEBP = _debian_and_maker(
    "libwebp",
    "1.5.0",
    "https://developers.google.com/speed/webp",
    "7d6fab70cf844bf6769077bd5d7a74893f8ffd4dfb42861745750c63c2a5c92c",
    "libw/libwebp/libwebp_{0}.orig.tar.gz",
    "https://storage.googleapis.com/downloads.webmproject.org/releases/webp/libwebp-{0}.tar.gz",
)
XMP = _debian_and_maker(
    "libxmp",
    "4.6.2",
    "https://xmp.sourceforge.net",
    "acac1705be2c4fb4d2d70dc05759853ba6aab747a83de576b082784d46f5a4b9",
    "libx/libxmp/libxmp_{0}.orig.tar.gz",
    "https://github.com/libxmp/libxmp/releases/download/libxmp-{0}/libxmp-{0}.tar.gz",
)
OGG = _debian_and_maker(
    "libogg",
    "1.3.5",
    "https://xiph.org/ogg",
    "c4d91be36fc8e54deae7575241e03f4211eb102afb3fc0775fbbc1b740016705",
    "libo/libogg/libogg_{0}.orig.tar.xz",
    "https://downloads.xiph.org/releases/ogg/libogg-{0}.tar.xz",
)
OPUS = _debian_and_maker(
    "Opus",
    "1.5.2",
    "https://opus-codec.org",
    "65c1d2f78b9f2fb20082c38cbe47c951ad5839345876e46941612ee87f9a7ce1",
    "o/opus/opus_{0}.orig.tar.gz",
    "https://downloads.xiph.org/releases/opus/opus-{0}.tar.gz",
)
OPUSFILE = _debian_and_maker(
    "opusfile",
    "0.12",
    "https://opus-codec.org",
    "118d8601c12dd6a44f52423e68ca9083cc9f2bfe72da7a8c1acb22a80ae3550b",
    "o/opusfile/opusfile_{0}.orig.tar.gz",
    "https://downloads.xiph.org/releases/opus/opusfile-{0}.tar.gz",
)
WAVPACK = _debian_and_maker(
    "WavPack",
    "5.8.1",
    "https://www.wavpack.com",
    "07067c7bd77ded4a836481e392962e9b779c6689b8ee5dcd1664f226496c8312",
    "w/wavpack/wavpack_{0}.orig.tar.xz",
    "https://github.com/dbry/WavPack/releases/download/{0}/wavpack-{0}.tar.xz",
)


def _font(name: str, version: str, sha256: str) -> Source:
    """A family from Google Fonts, as Expo packages it: a TrueType file for each style."""
    package = f"@expo-google-fonts/{name.lower().replace(' ', '-')}@{version}"
    home = f"https://fonts.google.com/specimen/{name.replace(' ', '+')}"
    return Source(name, version, home, (Address("npm", package, sha256),))


ARIMO = _font("Arimo", "0.4.3", "5058cb6ac604e7cbb63354abc464f09c4b6e02089a3c896ee02fa38eba23ae34")
TINOS = _font("Tinos", "0.4.2", "5ebc8f9f3ee14e9425b1a14391c713f8228be49a9127a21f60b06c482f4a844a")
COUSINE = _font(
    "Cousine", "0.4.3", "572f7f4282b3d972e21d4a976789c56d523b31b15bb972592083389f92151385"
)
COMIC_RELIEF = _font(
    "Comic Relief", "0.4.0", "381bc1274761ce72aad6d16b279cdb10b45f0a051355c26c068a57fad87aacd0"
)
CARLITO = _font(
    "Carlito", "0.4.1", "399854d489b5c6bc0560461fccb634cd1e07caa4f8483b32018b4925619996d0"
)
GELASIO = _font(
    "Gelasio", "0.4.1", "5335095e80bb23872f8e553e40dbe5a2d570286ad3af49b9675fd68c8a7d9d91"
)
