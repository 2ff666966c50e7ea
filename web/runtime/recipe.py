"""What is compiled for the browser, and with which flags. variants.py says what goes together."""

from dataclasses import dataclass, field, replace

from . import c_patches, drawing_patches, media_patches, pins
from .edits import Edit, own_file


@dataclass(frozen=True)
class Headers:
    source: pins.Source
    folder: str = "include"
    edits: tuple[Edit, ...] = ()


@dataclass(frozen=True)
class Library:
    name: str
    source: pins.Source
    files: tuple[str, ...]  # glob patterns
    flags: tuple[str, ...]
    edits: tuple[Edit, ...] = ()
    hot: tuple[str, ...] = ()  # The files that run every frame.
    uses: tuple[Headers, ...] = ()
    # How often each branch and call was taken in training. See pgo.py.
    profile: str = field(default="", repr=False)


@dataclass(frozen=True)
class Flags:
    hot: tuple[str, ...]
    cold: tuple[str, ...]


_ALWAYS = ("-sSUPPORT_LONGJMP=wasm", "-DDECLSPEC=", "-w")
TUNED = Flags(hot=("-O2", "-msimd128", "-msse2", *_ALWAYS), cold=("-Oz", *_ALWAYS))


def _c_files(folder: str, names: str) -> tuple[str, ...]:
    return tuple(f"{folder}/{name}.c" for name in names.split())


def _defined(names: str) -> tuple[str, ...]:
    return tuple(f"-D{name}" for name in names.split())


PYTHON_HEADERS = Headers(pins.PYTHON, "Include", c_patches.PYTHON_HEADERS)
PYTHON_FLAGS = (
    *("-std=c11", "-fwrapv", "-DNDEBUG", "-D_GNU_SOURCE", "-DPy_BUILD_CORE_BUILTIN"),
    *('-DPLATFORM="emscripten"', '-DABIFLAGS=""', '-D_PYTHONFRAMEWORK=""'),
    *('-DDATE="Jan  1 1970"', '-DTIME="00:00:00"'),  # The same source gives the same bytes.
)
_EVALUATOR = (
    *_c_files("Python", "bltinmodule ceval frame gc getargs marshal"),
    *_c_files(
        "Objects",
        """abstract call descrobject dictobject enumobject floatobject funcobject genobject
        listobject longobject methodobject object obmalloc rangeobject setobject tupleobject
        typeobject""",
    ),
)
_OFTEN_CALLED = (
    *_c_files("Python", "dtoa errors formatter_unicode modsupport pyhash pystate pystrtod"),
    *_c_files(
        "Objects",
        """boolobject cellobject classobject iterobject moduleobject sliceobject unicodeobject
        weakrefobject""",
    ),
    *_c_files("Modules", "_heapqmodule _json _operator _randommodule mathmodule"),
)
PYTHON_EVALUATOR = Library(
    "Python's evaluator",
    pins.PYTHON,
    (*_EVALUATOR, *_OFTEN_CALLED),
    (*PYTHON_FLAGS, "-fno-vectorize", "-fno-slp-vectorize"),
    c_patches.PYTHON_EVALUATOR,
    hot=_EVALUATOR,
    uses=(PYTHON_HEADERS,),
    profile=own_file("evaluator.profile"),
)
PYTHON_CORE = Library(
    "Python's core",
    pins.PYTHON,
    (
        *_c_files("Parser", "* lexer/* tokenizer/*"),
        *_c_files(
            "Objects",
            """byte* capsule codeobject complexobject exceptions fileobject frameobject
            genericaliasobject memoryobject namespaceobject odictobject picklebufobject structseq
            typevarobject unicodectype unionobject""",
        ),
        *_c_files(
            "Python",
            """Python-* _warnings asdl assemble ast* bootstrap_hash ceval_gil codecs compile context
            critical_section crossinterp dynload_stub fileutils flowgraph future gc_gil getco*
            getopt getplatform getversion hamt hashtable import* initconfig instr* interpconfig
            intrinsics legacy_tracing lock my* object_stack parking_lot pathconfig perf_* preconfig
            py[acflmt]* pystrcmp pystrhex qsbr specialize structmember suggestions symtable
            sysmodule thread trace*""",
        ),
        *_c_files("Modules", "gcmodule getbuildinfo"),
    ),
    PYTHON_FLAGS,
    uses=(PYTHON_HEADERS,),
)

ZLIB = Library(
    "zlib",
    pins.ZLIB,
    _c_files(".", "adler32 crc32 deflate inffast inflate inftrees trees zutil"),
    _defined("DYNAMIC_CRC_TABLE BUILDFIXED"),
    hot=("inffast.c",),
)
BZIP2 = Library(
    "bzip2",
    pins.BZIP2,
    _c_files(".", "blocksort bzlib compress crctable decompress huffman randtable"),
    (),
)
PYTHON_MODULES = Library(
    "Python's modules",
    pins.PYTHON,
    _c_files(
        "Modules",
        """_abc _asynciomodule _bisectmodule _blake2/* _bz2module _codecsmodule _collectionsmodule
        _contextvarsmodule _csv _datetimemodule _decimal/_decimal _decimal/libmpdec/[cdfinst]*
        _decimal/libmpdec/basearith _decimal/libmpdec/mp[ad]* _elementtree _functoolsmodule _hacl/*
        _io/[!w]* _localemodule _lsprof _opcode _pickle _queuemodule
        _sre/sre _stat _statisticsmodule _struct _suggestions _sysconfig _threadmodule
        _tracemalloc _typingmodule _weakref _zoneinfo arraymodule atexitmodule binascii cjkcodecs/*
        cmathmodule errnomodule expat/xmlparse expat/xmlrole expat/xmltok faulthandler
        itertoolsmodule md5module mmapmodule posixmodule pyexpat rotatingtree
        selectmodule sha?module signalmodule socketmodule symtablemodule timemodule unicodedata
        zlibmodule""",
    ),
    (
        *PYTHON_FLAGS,
        *_defined("ANSI CONFIG_32 USE_ZLIB_CRC32"),
        *("-IModules/_decimal/libmpdec", "-IModules/_hacl/include", "-IModules/expat"),
    ),
    uses=(PYTHON_HEADERS, Headers(pins.ZLIB, ""), Headers(pins.BZIP2, "")),
)

# Back ends for other systems compile to nothing, so whole folders can be named.
SDL = Library(
    "SDL2",
    pins.SDL,
    _c_files(
        "src",
        """* atomic/* audio/* audio/dummy/* audio/disk/* cpuinfo/* events/* file/* haptic/*
        haptic/dummy/* joystick/* loadso/dlopen/* locale/* misc/* power/* render/*
        render/opengles2/* render/software/* sensor/* sensor/dummy/* stdlib/* thread/*
        thread/generic/* timer/* timer/unix/* video/* video/dummy/* video/yuv2rgb/yuv_rgb_std
        */emscripten/*""",
    ),
    # The dummy lets it run under node. pygame shows no video, which is all that YUV is for.
    ("-Iinclude", "-fwrapv-pointer", *_defined("SDL_VIDEO_DRIVER_DUMMY=1 SDL_HAVE_YUV=0")),
    hot=_c_files(
        "src",
        """audio/SDL_audiocvt audio/SDL_audiotypecvt audio/SDL_mixer video/SDL_RLEaccel
        video/SDL_blit video/SDL_blit_1 video/SDL_blit_A video/SDL_blit_N video/SDL_blit_copy
        video/SDL_fillrect video/SDL_rect video/SDL_stretch video/SDL_surface video/simd_blit
        video/emscripten/present""",
    ),
    edits=c_patches.SDL,
)


def _freetype_modules(drivers: str) -> Edit:
    """`drivers` are the kinds of font file, tried in this order."""
    kinds = {
        "Driver_ClassRec": [f"{name}_driver" for name in drivers.split()],
        "Module_Class": [
            f"{name}_module" for name in ("autofit", "psaux", "pshinter", "psnames", "sfnt")
        ],
        "Renderer_Class": ["ft_smooth_renderer", "ft_raster1_renderer"],
    }
    lines = (f"FT_USE_MODULE(FT_{kind}, {name}_class)\n" for kind in kinds for name in kinds[kind])
    return Edit("include/modules.h", "", "".join(lines))


FREETYPE = Library(
    "FreeType",
    pins.FREETYPE,
    _c_files(
        "src",
        """base/ftsystem base/ftbase base/ftinit base/ftdebug base/ftbbox base/ftbitmap base/ftglyph
        base/ftstroke base/ftmm autofit/autofit cache/ftcache cff/cff gzip/ftgzip psaux/psaux
        pshinter/pshinter psnames/psnames raster/raster sfnt/sfnt smooth/smooth
        truetype/truetype""",
    ),
    ("-Iinclude", "-DFT2_BUILD_LIBRARY", "-DFT_CONFIG_MODULES_H=<modules.h>"),
    edits=(_freetype_modules("tt cff"), *media_patches.FREETYPE),
)
HARFBUZZ = Library(
    "HarfBuzz",
    pins.HARFBUZZ,
    ("src/harfbuzz.cc",),
    (
        *("-fno-exceptions", "-fno-rtti", "-fno-threadsafe-statics"),
        *_defined("HAVE_CONFIG_OVERRIDE_H HAVE_FREETYPE HB_NO_OT_FONT HB_TINY"),
    ),
    # Its smallest form leaves out older fonts' kerning, hinted kerning and vertical text.
    edits=(
        Edit(
            "src/config-override.h",
            "",
            "#undef HB_NO_LEGACY\n#undef HB_NO_HINTING\n#undef HB_NO_VERTICAL\n",
        ),
    ),
    uses=(Headers(pins.FREETYPE),),
)

MPG123 = Library(
    "mpg123",
    pins.MPG123,
    (
        *_c_files("src/compat", "compat compat_str"),
        *_c_files(
            "src/libmpg123",
            """dct64 equalizer format frame id3 index layer[123] lfs_wrap libmpg123 optimize parse
            readers synth tabinit""",
        ),
    ),
    (
        *("-Isrc", "-Isrc/compat", "-Isrc/include"),
        *_defined(
            """OPT_GENERIC REAL_IS_FLOAT IEEE_FLOAT ACCURATE_ROUNDING GAPLESS FRAME_INDEX
            INDEX_SIZE=1000 RUNTIME_TABLES SIZEOF_OFF_T=8 HAVE_INTTYPES_H HAVE_STDINT_H HAVE_STDIO_H
            HAVE_STDLIB_H HAVE_STRERROR HAVE_STRING_H HAVE_STRINGS_H HAVE_SYS_STAT_H
            HAVE_DIRENT_H HAVE_SYS_TYPES_H HAVE_UNISTD_H NO_8BIT NO_32BIT NO_DOWNSAMPLE
            NO_EQUALIZER NO_ERETURN NO_ERRORMSG NO_FEEDER NO_ICY NO_ID3V2 NO_MOREINFO NO_NTOM
            NO_REAL NO_STRING NO_WARNING"""
        ),
    ),
    edits=(Edit("src/config.h", "", "/* The settings are given as flags. */\n"),),
)

SDL_IMAGE = Library(
    "SDL2_image",
    pins.SDL_IMAGE,
    ("src/IMG*.c",),
    ("-Iinclude", *_defined("USE_STBIMAGE LOAD_PNG LOAD_JPG LOAD_BMP LOAD_GIF LOAD_TGA")),
    edits=(*media_patches.SDL_IMAGE, *drawing_patches.SDL_IMAGE),
    hot=("src/IMG_stb.c",),
    uses=(Headers(pins.SDL),),
)
SDL_MIXER = Library(
    "SDL2_mixer",
    pins.SDL_MIXER,
    _c_files("src", "* codecs/*"),
    (
        *("-Iinclude", "-Isrc", "-Isrc/codecs"),
        *_defined("MUSIC_WAV MUSIC_OGG OGG_USE_STB MUSIC_MP3_MPG123"),
    ),
    edits=media_patches.SDL_MIXER,
    hot=_c_files("src", "codecs/music_ogg_stb"),
    uses=(Headers(pins.SDL), Headers(pins.MPG123, "src/include")),
)
SDL_TTF = Library(
    "SDL2_ttf",
    pins.SDL_TTF,
    ("SDL_ttf.c",),
    _defined("TTF_USE_HARFBUZZ=1"),
    uses=(Headers(pins.SDL), Headers(pins.FREETYPE), Headers(pins.HARFBUZZ, "src")),
)

_MAJOR, _MINOR, _PATCH = pins.PYGAME.version.split(".")
PYGAME = Library(
    "pygame-ce",
    pins.PYGAME,
    # base.c includes all the rest.
    _c_files("src_c", "base bitmask rotozoom SDL_gfx/SDL_gfxPrimitives simd_surface_fill_*"),
    (
        *("-Isrc_c", "-DBUILD_STATIC=1", "-DNO_SDL2", "-DNDEBUG", '-DPG_VERSION_TAG=""'),
        f"-DPG_MAJOR_VERSION={_MAJOR}",
        f"-DPG_MINOR_VERSION={_MINOR}",
        f"-DPG_PATCH_VERSION={_PATCH}",
    ),
    edits=c_patches.PYGAME,
    hot=_c_files("src_c", "base bitmask rotozoom simd_surface_fill_sse2"),
    uses=(
        PYTHON_HEADERS,
        *map(Headers, (pins.SDL, pins.FREETYPE, pins.SDL_IMAGE, pins.SDL_MIXER)),
        Headers(pins.SDL_TTF, ""),
    ),
)

# The first three each have a step that takes longer than most libraries.
LIBRARIES = (
    *(PYTHON_EVALUATOR, PYGAME, HARFBUZZ, PYTHON_CORE, PYTHON_MODULES, ZLIB, BZIP2),
    *(SDL, SDL_IMAGE, SDL_MIXER, SDL_TTF, FREETYPE, MPG123),
)

_PICTURES = "LBM PCX PNM QOI SVG WEBP XCF XPM XV"
_OGG_TYPES = "#include <stdint.h>\n" + "".join(
    f"typedef {sign}int{bits}_t ogg_{sign}int{bits}_t;\n"
    for sign in ("", "u")
    for bits in (16, 32, 64)
)
_OGG_HEADERS = Headers(pins.OGG, edits=(Edit("include/ogg/config_types.h", "", _OGG_TYPES),))
# The rarer kinds of picture, sound and font. The first three are files of the libraries above,
# compiled again with more formats: a linker takes a file from the first archive that has it.
DECODERS = (
    replace(
        SDL_IMAGE,
        name="SDL2_image's rarer formats",
        files=_c_files("src", " ".join(f"IMG_{name}" for name in _PICTURES.lower().split())),
        flags=("-Iinclude", *(f"-DLOAD_{name}" for name in _PICTURES.split())),
        edits=(),
        hot=(),
        uses=(*SDL_IMAGE.uses, Headers(pins.WEBP, "src")),
    ),
    replace(
        SDL_MIXER,
        name="SDL2_mixer's rarer formats",
        files=_c_files(
            "src",
            "music codecs/music_drflac codecs/music_opus codecs/music_wavpack codecs/music_xmp",
        ),
        flags=(
            *SDL_MIXER.flags,
            *_defined(
                """MUSIC_FLAC_DRFLAC MUSIC_MOD_XMP MUSIC_OPUS MUSIC_WAVPACK
                OPUSFILE_HEADER=<opusfile.h> WAVPACK_HEADER=<wavpack.h>"""
            ),
        ),
        hot=(),
        uses=(
            *SDL_MIXER.uses,
            _OGG_HEADERS,
            *map(Headers, (pins.OPUS, pins.OPUSFILE, pins.WAVPACK, pins.XMP)),
        ),
    ),
    replace(
        FREETYPE,
        name="FreeType's rarer formats",
        files=_c_files(
            "src",
            """base/ftinit bdf/bdf cid/type1cid lzw/ftlzw pcf/pcf pfr/pfr sfnt/sfnt type1/type1
            type42/type42 winfonts/winfnt""",
        ),
        flags=(*FREETYPE.flags, "-DFT_CONFIG_OPTION_USE_BROTLI"),
        edits=(_freetype_modules("tt t1 cff t1cid pfr t42 winfnt pcf bdf"),),
        uses=(Headers(pins.BROTLI, "c/include"),),
    ),
    Library("Brotli", pins.BROTLI, _c_files("c", "common/* dec/*"), ("-Ic/include",)),
    Library(
        "libwebp",
        pins.WEBP,
        _c_files(
            "src",
            """dec/* demux/* dsp/alpha_processing dsp/cpu dsp/dec dsp/dec_clip_tables dsp/filters
            dsp/lossless dsp/rescaler dsp/upsampling dsp/yuv utils/*""",
        ),
        ("-I.",),
    ),
    Library(
        "libxmp",
        pins.XMP,
        _c_files("src", "* loaders/*"),
        ("-Iinclude", *_defined("LIBXMP_NO_DEPACKERS LIBXMP_NO_PROWIZARD LIBXMP_STATIC")),
        hot=("src/mix_all.c",),
    ),
    Library("libogg", pins.OGG, ("src/framing.c",), (), uses=(_OGG_HEADERS,)),
    Library(
        "Opus",
        pins.OPUS,
        (
            *_c_files(
                "celt",
                """bands celt celt_decoder celt_lpc cwrs ent* kiss_fft laplace mathops mdct modes
                pitch quant_bands rate vq""",
            ),
            *_c_files(
                "silk",
                """CNG LPC_* NLSF2A NLSF_decode NLSF_stabilize NLSF_unpack PLC bwexpander*
                code_signs dec* gain_quant init_decoder lin2log log2lin pitch_est_tables resampler*
                shell_coder sort stereo_MS_to_LR stereo_decode_pred sum_sqr_shift table*""",
            ),
            *_c_files("src", "extensions opus opus_decoder opus_multistream opus_multistream_dec*"),
        ),
        ("-Iinclude", "-Icelt", "-Isilk", *_defined("HAVE_LRINTF OPUS_BUILD VAR_ARRAYS")),
    ),
    Library(
        "opusfile",
        pins.OPUSFILE,
        _c_files("src", "info internal opusfile stream"),
        ("-Iinclude",),
        uses=(_OGG_HEADERS, Headers(pins.OPUS)),
    ),
    Library(
        "WavPack",
        pins.WAVPACK,
        _c_files(
            "src",
            """common_utils decorr_utils entropy_utils open_legacy open_utils read_words tag* unpack
            unpack_floats unpack_seek unpack_utils""",
        ),
        ("-Iinclude",),
    ),
)
