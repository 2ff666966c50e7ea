"""Our changes to pygame-ce and SDL that make drawing quicker. The pixels are as on a desktop."""

from .edits import Edit, own_file

_NOT_IN_BROWSER = "#if !defined(__EMSCRIPTEN__)"
_SSE2_CHECK = "SDL_HasSSE2()"
_ALPHABLIT, _TRANSFORM = "src_c/alphablit.c", "src_c/transform.c"


def _added(folder: str, *names: str) -> tuple[Edit, ...]:
    return tuple(Edit(f"{folder}/{name}", "", own_file(name)) for name in names)


def _including(file: str, header: str, after: str) -> Edit:
    return Edit(file, f"#include {after}\n", f'#include {after}\n#include "{header}"\n')


PYGAME = (
    *_added("src_c", "simd_blit.h", "pygame_blit.h", "sort_crossings.h"),
    _including(_ALPHABLIT, "pygame_blit.h", after='"simd_blitters.h"'),
    Edit(
        _ALPHABLIT,
        "            switch (blend_flags) {",
        "            if (!blit_with_simd(src, dst, &info, blend_flags)) switch (blend_flags) {",
    ),
    *(
        Edit(
            _TRANSFORM,
            f"(__EMSCRIPTEN__)\n    {name}_non",
            f"(__EMSCRIPTEN__)\n    if (!filter_with_simd(src, newsurf, {formula})) {name}_non",
        )
        for name, formula in (("grayscale", "SIMD_GRAYSCALE"), ("invert", "SIMD_INVERT"))
    ),
    # pygame-ce leaves its SSE2 code out of browser builds, but emscripten can translate it to
    # WebAssembly SIMD. A browser without SIMD refuses the whole module, so nothing need be checked.
    Edit(_ALPHABLIT, f"checks\n{_NOT_IN_BROWSER}", "checks\n#if 1"),  # premul_alpha
    *(Edit(file, _NOT_IN_BROWSER, "#if 1") for file in ("src_c/surface_fill.c", _TRANSFORM)),
    *(
        Edit(file, _SSE2_CHECK, "1")
        for file in (_ALPHABLIT, _TRANSFORM, "src_c/simd_surface_fill_sse2.c")
    ),
    Edit("src_c/base.c", '"scale2x.c"', '"scale2x.c"\n#include "simd_transform_sse2.c"'),
    Edit("src_c/simd_transform_sse2.c", "_but_uncompiled", "_again"),  # The blitters have these.
    # WebAssembly cannot jump into a loop, so Duff's device is both slower and larger than none.
    Edit(
        "src_c/surface.h",
        "#define LOOP_UNROLLED4(",
        "#define LOOP_UNROLLED4(code, n, width) for (n = width; n > 0; n--) { code; }\n"
        "#define REPLACED(",
    ),
    # The compiler can flip four pixels at a time once it knows that the width stays the same.
    Edit(_TRANSFORM, "(loopx = 0; loopx < surf->w; ++loopx)", "(loopx = surf->w; loopx--;)"),
    _including("src_c/draw.c", "sort_crossings.h", after="<float.h>"),
    _including("src_c/SDL_gfx/SDL_gfxPrimitives.c", "sort_crossings.h", after="<string.h>"),
    *(
        Edit(f"src_c/{file}.c", " qsort(", " sort_crossings(")
        for file in ("draw", "SDL_gfx/SDL_gfxPrimitives")
    ),
    Edit(
        "src_c/bitmask.c", "BITMASK_W n)\n{\n", "BITMASK_W n)\n{\nreturn __builtin_popcountl(n);\n"
    ),
)

_BLIT, _COPY, _RLE = (f"src/video/SDL_{name}.c" for name in ("blit", "blit_copy", "RLEaccel"))
SDL = (
    *_added("src/video", "simd_blit.h", "simd_blit.c", "sdl_blit.h", "copy_run.h"),
    _including(_BLIT, "sdl_blit.h", after='"SDL_pixels_c.h"'),
    Edit(_BLIT, "RunBlit(info);", "run_blit(RunBlit, src, dst);"),
    Edit("src/video/SDL_blit.h", "#define USE_DUFFS_LOOP", ""),
    Edit("src/video/SDL_fillrect.c", "SDL_HasSSE()", "1"),
    # Sprites are drawn as many short runs of pixels, and a call to memcpy costs more than a run.
    _including(_COPY, "copy_run.h", after='"SDL_blit_copy.h"'),
    Edit(_COPY, "SDL_memcpy(dst, src, w);", "copy_run(dst, src, w);"),
    Edit(_RLE, "#define PIXEL_COPY(", '#include "copy_run.h"\n#define PIXEL_COPY('),
    Edit(_RLE, "SDL_memcpy(to, from, (size_t)(len) * (bpp))", "copy_run(to, from, (len) * (bpp))"),
    # In an enlarged picture, most rows are the same as the one above. A short one, as in a
    # raycaster's columns, is quicker to scale again than to copy.
    Edit(
        "src/video/SDL_stretch.c",
        "        SDL_SCALE_NEAREST__HEIGHT\n",
        "        SDL_SCALE_NEAREST__HEIGHT\n"
        "        if (i && n > 32 && srcy == (posy - 2 * incy) >> 16) {\n"
        "            SDL_memcpy(dst, (Uint8 *)dst - dst_pitch, n * bpp);\n"
        "            dst = (Uint32 *)((Uint8 *)dst + dst_pitch);\n"
        "            continue;\n        }\n#pragma unroll 4\n",
    ),
)

SDL_IMAGE = (Edit("src/stb_image.h", "defined(__x86_64__)", "defined(__SSE2__)"),)  # For JPEG.
