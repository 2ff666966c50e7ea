"""The ways in which the compiled code is linked. A page loads the smallest that will do."""

from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Variant:
    name: str
    modules: tuple[str, ...]  # The built-in ones. The linker drops code that none of them uses.
    has_help: bool = False  # The docstrings of built-in functions and types.
    asyncify: bool = field(default=False, repr=False)  # See asyncify.py.
    # Beyond what every variant has. The archives are keys of linker.EXTRA_ARCHIVES.
    archives: tuple[str, ...] = field(default=(), repr=False)
    link_flags: tuple[str, ...] = field(default=(), repr=False)


LEAN = Variant(
    "lean",
    tuple(
        """_abc _ast _bisect _codecs _collections _contextvars _fibers _functools _heapq _imp _io
        _json _locale _opcode _operator _page _random _sha2 _signal _sre _stat _string _struct
        _suggestions _sysconfig _thread _tokenize _typing _warnings _weakref array atexit binascii
        builtins errno gc itertools marshal math posix sys time zlib pygame.base""".split()  # noqa: SIM905
    ),
)
GAME = Variant(
    "game",
    (
        *LEAN.modules,
        *"""_asyncio _blake2 _csv _datetime _elementtree _md5 _pickle _queue _sha1 _sha3 _socket
        _statistics cmath pyexpat select pygame._freetype pygame.font pygame.geometry pygame.gfxdraw
        pygame.system""".split(),  # noqa: SIM905
    ),
)
FULL = Variant(
    "full",
    (
        *GAME.modules,
        *"""_bz2 _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw _decimal
        _lsprof _multibytecodec _symtable _tracemalloc _zoneinfo faulthandler mmap unicodedata
        pygame._render pygame._sdl2.controller pygame._sdl2.touch
        pygame.newbuffer""".split(),  # noqa: SIM905
    ),
    has_help=True,
)
VARIANTS = (LEAN, GAME, FULL)  # The first build links these.
DECODERS_MODULE = (
    "_decoders"  # An empty one, which stands for recipe.DECODERS in what a game needs.
)
MEDIA = Variant("media", (*FULL.modules, DECODERS_MODULE), has_help=True)
NUMPY_MODULES = (
    *("numpy._core._multiarray_umath", "numpy.fft._pocketfft_umath", "numpy.linalg._umath_linalg"),
    *(
        f"numpy.random.{name}"
        for name in """_bounded_integers _common _generator _mt19937 _pcg64 _philox _sfc64
        bit_generator mtrand""".split()  # noqa: SIM905
    ),
)
NUMPY = Variant(
    "numpy",
    (*FULL.modules, *NUMPY_MODULES),
    has_help=True,
    archives=("NumPy",),
    link_flags=("-sDEFAULT_TO_CXX=1",),  # Adds libc++.
)
NUMPY_MEDIA = replace(NUMPY, name="numpy-media", modules=(*MEDIA.modules, *NUMPY_MODULES))
ASYNCIFIED = tuple(
    replace(each, name=f"{each.name}-asyncify", has_help=False, asyncify=True)
    for each in (MEDIA, NUMPY_MEDIA)
)
# A checkout makes each of these when a game first needs it. The wheel carries them too.
ON_DEMAND: tuple[Variant, ...] = (MEDIA, NUMPY, NUMPY_MEDIA, *ASYNCIFIED)
BY_NAME = {variant.name: variant for variant in (*VARIANTS, *ON_DEMAND)}
