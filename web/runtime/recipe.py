"""What is compiled into pygame-ce for the browser, and with which flags."""

from dataclasses import dataclass

from . import c_patches, pins
from .edits import Edit

# What Pyodide asks of every extension.
ABI_FLAGS = ("-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")


@dataclass(frozen=True)
class Library:
    source: pins.Source
    files: tuple[str, ...]  # glob patterns
    flags: tuple[str, ...]
    edits: tuple[Edit, ...] = ()
    hot: tuple[str, ...] = ()  # The files that run every frame.
    include: str = "include"  # The folder of headers that it offers.
    uses: tuple[pins.Source, ...] = ()  # Whose headers it needs.


@dataclass(frozen=True)
class Recipe:
    libraries: tuple[Library, ...]
    hot_flags: tuple[str, ...]
    cold_flags: tuple[str, ...]


def _c_files(folder: str, names: str) -> tuple[str, ...]:
    return tuple(f"{folder}/{name}.c" for name in names.split())


# Back ends for other systems compile to nothing, so whole folders can be named.
SDL = Library(
    pins.SDL,
    _c_files(
        "src",
        """* atomic/* audio/* audio/dummy/* audio/disk/* cpuinfo/* events/* file/* haptic/*
        haptic/dummy/* joystick/* loadso/dlopen/* locale/* misc/* power/* render/*
        render/opengles2/* render/software/* sensor/* sensor/dummy/* stdlib/* thread/*
        thread/generic/* timer/* timer/unix/* video/* video/dummy/* video/yuv2rgb/yuv_rgb_std
        */emscripten/*""",
    ),
    ("-fwrapv-pointer", "-DSDL_VIDEO_DRIVER_DUMMY=1"),  # The dummy lets it run under node.
    hot=_c_files(
        "src",
        """audio/SDL_audiocvt audio/SDL_audiotypecvt audio/SDL_mixer video/SDL_RLEaccel
        video/SDL_blit video/SDL_blit_A video/SDL_blit_copy video/SDL_fillrect video/SDL_rect
        video/SDL_stretch video/SDL_surface video/emscripten/present""",
    ),
    edits=c_patches.SDL,
)

FREETYPE_MODULES = Edit(
    "include/modules.h",
    "",
    "FT_USE_MODULE(FT_Driver_ClassRec, tt_driver_class)\n"
    "FT_USE_MODULE(FT_Module_Class, psnames_module_class)\n"
    "FT_USE_MODULE(FT_Module_Class, sfnt_module_class)\n"
    "FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)\n"
    "FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)\n",
)
FREETYPE = Library(
    pins.FREETYPE,
    _c_files(
        "src",
        """base/ftsystem base/ftbase base/ftinit base/ftdebug base/ftbbox base/ftbitmap base/ftglyph
        base/ftstroke base/ftmm cache/ftcache gzip/ftgzip psnames/psnames raster/raster sfnt/sfnt
        smooth/smooth truetype/truetype""",
    ),
    ("-DFT2_BUILD_LIBRARY", "-DFT_CONFIG_MODULES_H=<modules.h>"),
    edits=(FREETYPE_MODULES,),
)

SDL_IMAGE = Library(
    pins.SDL_IMAGE,
    ("src/IMG*.c",),
    ("-DUSE_STBIMAGE", "-DLOAD_PNG", "-DLOAD_JPG", "-DLOAD_BMP", "-DLOAD_GIF", "-DLOAD_TGA"),
    hot=("src/IMG_stb.c",),
    uses=(pins.SDL,),
)
SDL_MIXER = Library(
    pins.SDL_MIXER,
    _c_files("src", "* codecs/*"),
    ("-DMUSIC_WAV", "-DMUSIC_OGG", "-DOGG_USE_STB", "-Isrc", "-Isrc/codecs"),
    hot=_c_files("src", "codecs/music_ogg_stb"),
    uses=(pins.SDL,),
)
SDL_TTF = Library(pins.SDL_TTF, ("SDL_ttf.c",), (), include=".", uses=(pins.SDL, pins.FREETYPE))

_MAJOR, _MINOR, _PATCH = pins.PYGAME.version.split(".")
PYGAME = Library(
    pins.PYGAME,
    # base.c includes all the rest.
    _c_files("src_c", "base bitmask rotozoom SDL_gfx/SDL_gfxPrimitives simd_surface_fill_*"),
    (
        *("-DBUILD_STATIC=1", "-DNO_SDL2", "-DNDEBUG", '-DPG_VERSION_TAG=""'),
        f"-DPG_MAJOR_VERSION={_MAJOR}",
        f"-DPG_MINOR_VERSION={_MINOR}",
        f"-DPG_PATCH_VERSION={_PATCH}",
    ),
    edits=c_patches.PYGAME,
    hot=_c_files("src_c", "base bitmask simd_surface_fill_sse2"),
    include="src_c",
    uses=(pins.SDL, pins.FREETYPE, pins.SDL_IMAGE, pins.SDL_MIXER, pins.SDL_TTF),
)

# Hidden symbols call each other directly instead of through a table that is filled at start-up.
_TUNING = ("-fvisibility=hidden", "-DDECLSPEC=", "-w")
TUNED = Recipe(
    (SDL, FREETYPE, SDL_IMAGE, SDL_MIXER, SDL_TTF, PYGAME),
    hot_flags=("-O2", "-msimd128", "-msse2", *_TUNING),
    cold_flags=("-Oz", *_TUNING),
)
