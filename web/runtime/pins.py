"""Every third-party input of the runtime, by version and checksum."""

from dataclasses import dataclass

# Pyodide 0.29.5 is Python 3.13.2 built with emscripten 4.0.9, and an extension must match both.
# The compiler is pinned too, so that the same source gives the same bytes.
TOOLCHAIN_CHANNEL = "conda-forge"
TOOLCHAIN = ("emscripten=4.0.9", "python=3.13.2", "clang=21.1.8", "lld=21.1.8", "nodejs=26")


@dataclass(frozen=True)
class Address:
    """One way to get an archive. Debian repacks archives, so each address has its own checksum."""

    kind: str  # "npm", "pypi", "debian" (a path under pool/main/ of a mirror) or "url"
    where: str
    sha256: str


@dataclass(frozen=True)
class Source:
    name: str
    version: str
    home: str
    addresses: tuple[Address, ...]
    licences: tuple[str, ...] = ("LICENSE.txt",)

    def __str__(self) -> str:
        return f"{self.name} {self.version}"


def _sdl(name: str, version: str, debian_sha256: str, maker_sha256: str) -> Source:
    home = "https://github.com/libsdl-org/" + name.replace("SDL2", "SDL")
    package = "lib" + name.lower().replace("_", "-")
    debian = f"libs/{package}/{package}_{version}+dfsg.orig.tar.gz"
    release = f"{home}/releases/download/release-{version}/{name}-{version}.tar.gz"
    addresses = Address("debian", debian, debian_sha256), Address("url", release, maker_sha256)
    return Source(name, version, home, addresses)


PYODIDE = Source(
    "Pyodide",
    "0.29.5",
    "https://github.com/pyodide/pyodide",
    (
        Address(
            "npm",
            "pyodide@0.29.5",
            "6749b10ee515a1458ecea36d860c8ce2a48366e85b3f92d749ad1840e4aff181",
        ),
    ),
    licences=(),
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
    licences=("docs/LGPL.txt", "docs/licenses/LICENSE.sdl_gfx.txt"),
)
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
        Address(
            "url",
            "https://download.savannah.gnu.org/releases/freetype/freetype-2.13.3.tar.xz",
            "0550350666d427c74daeb85d5ac7bb353acba5f76956395995311a9c6f063289",
        ),
    ),
    licences=("docs/FTL.TXT",),
)

SOURCES = (PYODIDE, PYGAME, SDL, SDL_IMAGE, SDL_MIXER, SDL_TTF, FREETYPE)
